import { bytes, defineMessages } from '../../../model/message.ts';
import { secret } from '../../../model/tagged.ts';
import { digestOf } from '../../digest.ts';
import { marks } from '../../facts.ts';
import { defineKey } from '../define-key.ts';
import { pageOf } from '../routes.ts';
import { parseObject } from '../values/json.ts';
import { decoded, field, unreadable } from '../values/wording.ts';

const say = defineMessages('site-settings-value', {
  summary: { en: 'Draft of table settings ({size})', ja: 'テーブルの管理の編集内容（{size}）' },
  compared: { en: 'Compared with the saved settings', ja: '保存済みの設定との比較' },
  same: { en: 'Identical', ja: '同じです' },
  differs: { en: 'Different', ja: '異なります' },
  blank: { en: 'Pleasanter uses blank settings instead.', ja: 'プリザンターは代わりに空の設定を使います。' },
});

export const siteSettings = defineKey({
  id: 'site-settings',
  pattern: 'SiteSettings',
  category: 'editor',
  sensitivity: 'secret',
  since: '1.3.0.0',
  symptoms: ['settings-lost'],
  phrases: 'テーブルの管理, サイト設定, manage table',
  texts: {
    title: { en: 'Table settings being edited', ja: 'テーブルの管理の編集内容' },
    purpose: {
      en: 'Unsaved changes in Manage Table. It may hold notification tokens, webhook URLs and scripts.',
      ja: '「テーブルの管理」でまだ更新していない内容です。通知のトークン、Webhook の URL、スクリプトを含むことがあります。',
    },
    writer: {
      en: "Written by each change in Manage Table, and by the API's createsite and updatesite. Read by the next change and by Update.",
      ja: '「テーブルの管理」での変更と、API の createsite、updatesite で書き込まれます。次の変更と「更新」が読み出します。',
    },
    trouble: {
      en: "If lost, edits vanish on Update. If stale, discarded edits return, or another administrator's are reverted.",
      ja: '失われると、「更新」しても変更が反映されません。古い値が残ると、破棄した変更が復活したり、ほかの管理者の変更が元に戻ったりします。',
    },
  },
  derive(facts, buffer, start, end) {
    facts.details = { digest: digestOf(buffer.subarray(start, end)) };
    if (!parseObject(buffer.toString('utf8', start, end))) facts.marks |= marks.unreadable;
  },
  decode(text, entry, { directory }) {
    if (!parseObject(text)) return unreadable(text, say.blank());
    const { siteId } = pageOf(entry.page);
    const saved = siteId === null ? null : directory.site(siteId)?.settingsDigest;
    const fields = saved
      ? [field(say.compared(), saved === entry.details?.digest ? say.same() : say.differs())]
      : [];
    return decoded(say.summary({ size: bytes(entry.size) }), secret(text), fields);
  },
});
