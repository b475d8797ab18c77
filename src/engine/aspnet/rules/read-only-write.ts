import { defineRule } from './support/define-rule.ts';
import { accessSetting, atUse, inEndpoints } from './support/in-site.ts';

export const readOnlyWrite = defineRule({
  id: 'read-only-write',
  checklist: 7,
  severity: 'error',
  symptoms: ['changes-lost', 'id-changes'],
  conditions: [
    '**Error** for each page, handler or controller with access ReadOnly that assigns to an item, or calls `Add`, `Remove`, `RemoveAt`, `RemoveAll`, `Clear` or `Abandon`.',
    'A write that follows a test of `Session.IsReadOnly` does not count.',
  ],
  texts: {
    name: { en: 'Write to a read-only session', ja: '読み取り専用セッションへの書き込み' },
    title: {
      en: '{count, plural, one {# page or handler writes} other {# pages or handlers write}} to a session that is not saved.',
      ja: '保存されないセッションに書き込むページやハンドラが {count, number} 件あります。',
    },
    reason: {
      en: 'ASP.NET raises no error. InProc the write seems to work, as long as the session already had items; in every other mode it is lost.',
      ja: 'エラーは発生しません。InProc では、セッションにすでに項目があれば動作しているように見えますが、他のモードでは書き込みが失われます。',
    },
    remedy: {
      en: 'Set EnableSessionState to True on a page, use IRequiresSessionState on a handler, and move a controller’s writes to one without [SessionState(SessionStateBehavior.ReadOnly)].',
      ja: 'ページは EnableSessionState を True にし、ハンドラは IRequiresSessionState を実装してください。コントローラは、書き込みを [SessionState(SessionStateBehavior.ReadOnly)] のないコントローラに移してください。',
    },
    found: {
      en: 'Access is ReadOnly, and Session is written {where}.',
      ja: 'アクセス設定は ReadOnly ですが、{where} Session に書き込んでいます。',
    },
  },
  check: (study, say) =>
    inEndpoints(study, {
      access: 'ReadOnly',
      find(endpoint) {
        const { write } = endpoint.uses;
        return write && atUse(endpoint, write, say.found, accessSetting(endpoint.kind, 'True'));
      },
    }),
});
