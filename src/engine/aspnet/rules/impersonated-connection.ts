import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const impersonatedConnection = defineRule({
  id: 'impersonated-connection',
  checklist: 32,
  severity: 'warning',
  symptoms: [],
  conditions: [
    '**Warning** if the mode is SQLServer with integrated security and `useHostingIdentity` is false.',
  ],
  texts: {
    name: { en: 'Store reached as each visitor', ja: '利用者の資格情報による保存先への接続' },
    title: {
      en: 'The session database is opened under the identity of each request.',
      ja: 'セッションのデータベースに、リクエストごとの資格情報で接続します。',
    },
    reason: {
      en: 'With impersonation, every user then needs access to the database, and so can read and alter the sessions of others.',
      ja: '偽装を使っている場合は全ユーザにデータベースの権限が必要になり、他人のセッションの参照や変更もできてしまいます。',
    },
    remedy: {
      en: 'Set useHostingIdentity to true, so that only the application’s account needs access.',
      ja: 'useHostingIdentity を true にして、アプリケーションのアカウントだけに権限を与えてください。',
    },
    found: {
      en: 'useHostingIdentity is false, with integrated security.',
      ja: '統合認証で、useHostingIdentity が false です。',
    },
  },
  check: (study, say) =>
    inConfig(study, {
      reads: ['connectionStrings'],
      concerns: ({ mode }) => mode.value === 'SQLServer',
      find: ({ sql, usesHostingIdentity }) =>
        sql?.value.login === 'integrated' &&
        !usesHostingIdentity.value &&
        at(usesHostingIdentity, say.found(), '<sessionState useHostingIdentity="true" />'),
    }),
});
