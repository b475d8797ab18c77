import { defineRule } from './support/define-rule.ts';
import { inCore } from './support/in-core.ts';
import { at, placeText } from './support/in-site.ts';

export const unessentialCookie = defineRule({
  id: 'unessential-cookie',
  severity: 'warning',
  symptoms: ['session-lost', 'id-changes'],
  conditions: [
    '**Warning** if `UseCookiePolicy` runs with `CheckConsentNeeded` true, and the session cookie is not `IsEssential`.',
    '**Error** if, besides, none of the site’s code or views can record consent.',
  ],
  texts: {
    name: { en: 'Session cookie that needs consent', ja: '同意が必要なセッションの Cookie' },
    title: {
      en: 'Visitors get no session cookie until they consent.',
      ja: '同意するまで、セッションの Cookie が発行されません。',
    },
    reason: {
      en: 'The cookie policy drops the cookie without an error, so each request starts a new session and nothing is kept.',
      ja: 'Cookie ポリシーがエラーを出さずに発行を止めるため、リクエストのたびに新しいセッションになり、値が残りません。',
    },
    remedy: {
      en: 'Mark the cookie IsEssential if the site cannot work without it, or ask for consent first.',
      ja: 'サイトの動作に不可欠なら IsEssential を設定し、そうでなければ先に同意を求めてください。',
    },
    found: {
      en: 'IsEssential is not true, and {policy} asks for consent.',
      ja: 'IsEssential が true ではなく、{policy} で同意を必要としています。',
    },
  },
  check: (study, say) =>
    inCore(
      study,
      ({ isEssential, needsConsent }) =>
        isEssential.value || needsConsent.value === false ? [] : [isEssential, needsConsent],
      ({ isEssential, needsConsent, grantsConsent }) =>
        isEssential.value === false &&
        needsConsent.value && {
          ...at(
            isEssential,
            say.found({ policy: placeText(needsConsent) }),
            'options.Cookie.IsEssential = true;',
          ),
          severity: grantsConsent ? 'warning' : 'error',
        },
    ),
});
