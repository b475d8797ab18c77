import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const insecureCookie = defineRule({
  id: 'insecure-cookie',
  checklist: 30,
  severity: 'warning',
  symptoms: ['wrong-session'],
  conditions: ['**Warning** if `<httpCookies requireSSL>` is not true.'],
  texts: {
    name: { en: 'Cookies sent without TLS', ja: '暗号化されない通信での Cookie の送信' },
    title: {
      en: 'The session cookie is also sent over plain HTTP.',
      ja: 'セッションの Cookie が HTTP でも送信されます。',
    },
    reason: {
      en: 'One plain URL anywhere on the domain shows the cookie to anyone on the network.',
      ja: '同じドメインに HTTP の URL が 1 つでもあると、経路上で Cookie を盗聴されるおそれがあります。',
    },
    remedy: {
      en: 'Serve the whole domain over HTTPS, then set requireSSL to true. Over plain HTTP the browser then withholds the cookie.',
      ja: 'ドメイン全体を HTTPS にしてから、requireSSL を true にしてください。設定後は、HTTP では Cookie が送信されなくなります。',
    },
    found: { en: 'requireSSL is not true.', ja: 'requireSSL が true ではありません。' },
  },
  check: (study, say) =>
    inConfig(study, {
      reads: ['httpCookies'],
      find: ({ requiresSsl }) =>
        !requiresSsl.value && at(requiresSsl, say.found(), '<httpCookies requireSSL="true" />'),
    }),
});
