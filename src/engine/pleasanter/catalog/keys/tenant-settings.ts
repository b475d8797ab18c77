import { defineMessages } from '../../../model/message.ts';
import { secret } from '../../../model/tagged.ts';
import { defineKey } from '../define-key.ts';
import { countOf, readableIf } from '../values/decoders.ts';
import { isObject, parseObject } from '../values/json.ts';
import { decoded, unreadable } from '../values/wording.ts';

const say = defineMessages('tenant-settings-value', {
  summary: {
    en: 'Draft of tenant settings (background server scripts: {scripts})',
    ja: 'テナントの管理の編集内容（バックグラウンドサーバスクリプト {scripts}）',
  },
});

export const tenantSettings = defineKey({
  id: 'tenant-settings',
  pattern: 'TenantSettings',
  category: 'editor',
  sensitivity: 'secret',
  since: '1.3.50.0',
  symptoms: ['settings-lost'],
  texts: {
    title: { en: 'Tenant settings being edited', ja: 'テナントの管理の編集内容' },
    purpose: {
      en: 'Unsaved background server scripts, with their bodies.',
      ja: 'まだ更新していないバックグラウンドサーバスクリプトです。スクリプトの本文を含みます。',
    },
    writer: {
      en: 'Written on opening Manage Tenant and by each change to a script. Read by Update.',
      ja: '「テナントの管理」を開いたときと、スクリプトを変更したときに書き込まれます。「更新」が読み出します。',
    },
    trouble: {
      en: 'Edits to background server scripts are lost or reverted.',
      ja: 'バックグラウンドサーバスクリプトの変更が消えたり、元に戻ったりします。',
    },
  },
  derive: readableIf(parseObject),
  decode(text) {
    const settings = parseObject(text);
    if (!settings) return unreadable(text);
    const scripts = settings.BackgroundServerScripts;
    return decoded(
      say.summary({ scripts: countOf(isObject(scripts) ? scripts.Scripts : scripts) }),
      secret(text),
    );
  },
});
