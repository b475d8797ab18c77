import { code } from '../../model/tagged.ts';
import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

const encrypted = (section: string) =>
  `<${section} configProtectionProvider="RsaProtectedConfigurationProvider">`;

const holders = {
  sessionState: {
    element: 'sqlConnectionString',
    correction: `<sessionState sqlConnectionString="SessionStore" /> ${encrypted('connectionStrings')}`,
  },
  provider: {
    element: '<providers>',
    correction: `<add … connectionString="SessionStore" /> ${encrypted('connectionStrings')}`,
  },
  connectionStrings: { element: '<connectionStrings>', correction: encrypted('connectionStrings') },
  appSettings: { element: '<appSettings>', correction: encrypted('appSettings') },
};

export const clearPassword = defineRule({
  id: 'clear-password',
  checklist: 33,
  severity: 'warning',
  symptoms: [],
  conditions: [
    '**Warning** for each password in `sqlConnectionString`, in a provider’s `accessKey` or `connectionString`, or in the `<connectionStrings>` or `<appSettings>` entry that one of them names. An empty value or a placeholder such as `${Name}` does not count, nor does the connection string that a provider not in use names.',
  ],
  texts: {
    name: { en: 'Password in clear text', ja: '平文のパスワード' },
    title: {
      en: '{count, plural, one {# password} other {# passwords}} for the session store {count, plural, one {is} other {are}} in clear text.',
      ja: 'セッションの保存先のパスワードが、{count, number} か所に平文で書かれています。',
    },
    reason: {
      en: 'Anyone who can read the file, a backup or the repository can read and alter every session.',
      ja: 'ファイル、バックアップ、リポジトリのいずれかを読める人は、すべてのセッションを参照、変更できます。',
    },
    remedy: {
      en: 'Refer to an entry by name, and encrypt its section with aspnet_regiis -pe. Then change the password.',
      ja: '接続情報は名前で参照し、そのセクションを aspnet_regiis -pe で暗号化してください。その後、パスワードを変更します。',
    },
    found: { en: 'A password is written in {holder}.', ja: '{holder} にパスワードが書かれています。' },
  },
  check: (study, say) =>
    inConfig(study, {
      reads: ['connectionStrings'],
      concerns: ({ mode, passwords }) =>
        passwords.length > 0 || mode.value === 'SQLServer' || mode.value === 'Custom',
      find: ({ passwords }) =>
        passwords.map((password) =>
          at(
            password,
            say.found({ holder: code(holders[password.value].element) }),
            holders[password.value].correction,
          ),
        ),
    }),
});
