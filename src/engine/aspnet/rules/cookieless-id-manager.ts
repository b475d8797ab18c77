import { code } from '../../model/tagged.ts';
import { defineRule } from './support/define-rule.ts';
import { at, inConfig, isCookieless } from './support/in-site.ts';

export const cookielessIdManager = defineRule({
  id: 'cookieless-id-manager',
  checklist: 9,
  severity: 'warning',
  symptoms: ['session-lost', 'id-changes'],
  conditions: ['**Warning** if `sessionIDManagerType` is set and `cookieless` is anything but UseCookies.'],
  texts: {
    name: { en: 'Custom id manager with ids in URLs', ja: 'URL 方式の ID と独自の ID マネージャの併用' },
    title: {
      en: 'A custom id manager is in use while ids can travel in URLs.',
      ja: 'セッション ID を URL に含める設定で、独自の ID マネージャを使っています。',
    },
    reason: {
      en: 'If it returns null for a request, as those that skip static files do, links and redirects lose the id and the user gets a new session.',
      ja: '静的ファイルを除外する ID マネージャのように null を返すことがあると、リンクやリダイレクトから ID が消え、新しいセッションになります。',
    },
    remedy: {
      en: 'Check that GetSessionID never returns null for a URL that has an id, or use cookies.',
      ja: 'ID を含む URL に対して GetSessionID が null を返さないことを確認するか、Cookie を使ってください。',
    },
    found: {
      en: 'sessionIDManagerType is set, and cookieless is {value}.',
      ja: 'sessionIDManagerType が設定され、cookieless が {value} です。',
    },
  },
  check: (study, say) =>
    inConfig(study, {
      concerns: isCookieless,
      find: ({ hasIdManager, cookieless }) =>
        hasIdManager.value &&
        at(
          hasIdManager,
          say.found({ value: code(cookieless.value) }),
          '<sessionState cookieless="UseCookies" />',
        ),
    }),
});
