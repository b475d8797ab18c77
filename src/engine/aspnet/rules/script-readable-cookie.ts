import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const scriptReadableCookie = defineRule({
  id: 'script-readable-cookie',
  checklist: 24,
  severity: 'warning',
  advice: true,
  symptoms: ['wrong-session'],
  conditions: [
    '**Warning** if `<httpCookies httpOnlyCookies>` is not true and there is a custom id manager.',
    '**Info** with the built-in id manager, which always sets HttpOnly.',
  ],
  texts: {
    name: { en: 'Cookies that scripts can read', ja: 'スクリプトから読み取れる Cookie' },
    title: { en: 'Cookies are not HttpOnly by default.', ja: 'Cookie に既定で HttpOnly 属性が付きません。' },
    reason: {
      en: 'An injected script can steal a cookie that lacks HttpOnly. The built-in id manager always sets it on the session cookie; a custom one may not.',
      ja: 'HttpOnly 属性のない Cookie は、埋め込まれたスクリプトに盗まれるおそれがあります。標準の ID マネージャはセッションの Cookie に必ずこの属性を付けますが、独自の ID マネージャでは付かないことがあります。',
    },
    remedy: { en: 'Set httpOnlyCookies to true.', ja: 'httpOnlyCookies を true にしてください。' },
    found: { en: 'httpOnlyCookies is not true.', ja: 'httpOnlyCookies が true ではありません。' },
  },
  check: (study, say) =>
    inConfig(study, {
      reads: ['httpCookies'],
      find: ({ httpOnly, hasIdManager }) =>
        !httpOnly.value && {
          ...at(httpOnly, say.found(), '<httpCookies httpOnlyCookies="true" />'),
          severity: hasIdManager.value ? 'warning' : 'info',
        },
    }),
});
