import { defineMessages } from '../../../model/message.ts';
import { personal, secret } from '../../../model/tagged.ts';
import { defineKey, standard } from '../define-key.ts';
import { idIn } from '../values/json.ts';
import { decoded } from '../values/wording.ts';

const say = defineMessages('switch-tenant-value', {
  summary: { en: 'A user switch applies even without privilege', ja: '特権ユーザでなくても切り替えが有効' },
});

export const switchTenant = defineKey({
  id: 'switch-tenant',
  pattern: 'SwitchTenantId',
  category: 'browser',
  sensitivity: 'personal',
  since: '1.3.44.0',
  symptoms: ['wrong-user'],
  texts: {
    title: { en: 'Tenant switch', ja: 'テナントの切り替え' },
    purpose: {
      en: 'While it is there, SwitchLoginId applies even to a login without privilege.',
      ja: 'このキーがあると、特権ユーザでなくても SwitchLoginId が適用されます。',
    },
    writer: {
      en: 'Read by every request. Nothing in the public source writes it.',
      ja: 'すべてのリクエストが読み出します。公開されているソースコードに、書き込む処理はありません。',
    },
    trouble: standard.unexpected(),
  },
  decode: (text) => decoded(say.summary(), idIn(text) === null ? secret(text) : personal('text', text)),
});
