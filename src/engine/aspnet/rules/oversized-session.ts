import { bytes } from '../../model/message.ts';
import { defineRule } from './support/define-rule.ts';
import { fromSessions, inStore } from './support/in-store.ts';

export const oversizedSession = defineRule({
  id: 'oversized-session',
  checklist: 10,
  severity: 'warning',
  symptoms: ['requests-slow', 'database-grows'],
  conditions: ['**Warning** for each session over 7,000 bytes, uncompressed.'],
  texts: {
    name: { en: 'Large session', ja: 'サイズの大きいセッション' },
    title: {
      en: '{count, plural, one {# session is} other {# sessions are}} over 7,000 bytes.',
      ja: '7,000 バイトを超えるセッションが {count, number} 件あります。',
    },
    reason: {
      en: 'The whole session is fetched for each request that has access to it. SQL Server also moves a blob over 7,000 bytes out of its row, which is slower.',
      ja: 'セッションを使うリクエストのたびに、セッション全体が転送されます。SQL Server では 7,000 バイトを超えると行の外に格納されるため、さらに遅くなります。',
    },
    remedy: {
      en: 'Keep small keys in the session, and rebuild the rest for each request.',
      ja: 'セッションには ID などのキーだけを保存し、残りはリクエストごとに取得し直してください。',
    },
    found: {
      en: '{session} is {size}, in {items, plural, one {# item} other {# items}}.',
      ja: '{session} は {size}（{items, number} 項目）です。',
    },
  },
  check: (study, say) =>
    inStore(study, () =>
      fromSessions(study, { where: 's.size > 7000', orderBy: 's.size DESC' }, ({ owner, size, items }) =>
        say.found({ session: study.names.owner(owner), size: bytes(size), items }),
      ),
    ),
});
