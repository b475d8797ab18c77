import type { SameSite, Stated } from '../site/stated.ts';
import { defineRule, type Spot } from './support/define-rule.ts';
import { inCore } from './support/in-core.ts';
import { at, inConfig, isCoreOnly } from './support/in-site.ts';

export const restrictedCookie = defineRule({
  id: 'restricted-cookie',
  severity: 'info',
  symptoms: ['session-lost', 'id-changes'],
  conditions: [
    '**Error** if the session cookie is `SameSite=None` and not Secure: `Cookie.SameSite` in ASP.NET Core, `<sessionState cookieSameSite>` in web.config.',
    '**Info** if it is `Strict`.',
  ],
  texts: {
    name: { en: 'SameSite that loses the cookie', ja: 'Cookie が届かなくなる SameSite の設定' },
    title: {
      en: 'The session cookie’s SameSite setting keeps it from some requests, or from all.',
      ja: 'SameSite の設定により、一部またはすべてのリクエストにセッションの Cookie が付きません。',
    },
    reason: {
      en: 'Chrome and Edge refuse a cookie that is SameSite=None without Secure. A Strict one is not sent when a link in a mail or on another site is followed.',
      ja: 'Chrome と Edge は、Secure 属性のない SameSite=None の Cookie を拒否します。Strict の Cookie は、メールや他サイトのリンクから開いたときに送信されません。',
    },
    remedy: {
      en: 'Use Lax, or None together with Secure where other sites must post to this one.',
      ja: 'Lax にするか、他サイトからの POST が必要なら None と Secure を併せて設定してください。',
    },
    refused: {
      en: 'SameSite is None, and the cookie is not Secure.',
      ja: 'SameSite が None ですが、Secure 属性がありません。',
    },
    strict: { en: 'SameSite is Strict.', ja: 'SameSite が Strict です。' },
  },
  check(study, say) {
    function spot(
      mode: Stated<SameSite | null> | undefined,
      isPlain: boolean,
      secure: string,
      lax: string,
    ): Spot | false {
      if (mode?.value === 'None' && isPlain) return { ...at(mode, say.refused(), secure), severity: 'error' };
      return mode?.value === 'Strict' && at(mode, say.strict(), lax);
    }
    if (isCoreOnly(study))
      return inCore(
        study,
        ({ sameSite, secure }) => (sameSite.value === 'None' ? [secure] : [sameSite]),
        ({ sameSite, secure }) =>
          spot(
            sameSite,
            secure.value === 'None',
            'options.Cookie.SecurePolicy = CookieSecurePolicy.Always;',
            'options.Cookie.SameSite = SameSiteMode.Lax;',
          ),
      );
    return inConfig(study, {
      reads: ['httpCookies'],
      find: ({ sameSite, requiresSsl }) =>
        spot(
          sameSite,
          !requiresSsl.value,
          '<httpCookies requireSSL="true" />',
          '<sessionState cookieSameSite="Lax" />',
        ),
    });
  },
});
