import { isAssumed } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';
import { defineRule } from './support/define-rule.ts';
import { ofCall } from '../context/requests.ts';
import { nothing, observe, single } from '../queries/evidence.ts';
import { fileNeeds, tableNeeds } from '../queries/needs.ts';

const lastOverHttps = `SELECT time FROM (SELECT time, call FROM requests ORDER BY time DESC LIMIT 20000)
  WHERE ${ofCall('details')} ->> 'https' LIMIT 1`;

export const insecureCookies = defineRule({
  id: 'insecure-cookies',
  symptoms: [],
  keys: [],
  restsOn: ['Security.SecureCookies'],
  stores: () => [],
  withoutStore: () => true,
  conditions: [
    '**Info** if `SecureCookies` is off in Security.json and the site is reached by https: `RequireHttps` is on in Service.json, or one of the last 20,000 logged requests has an https URL, or an https referrer on its own host, as behind a proxy that ends TLS.',
  ],
  texts: {
    name: { en: 'Cookies not limited to https', ja: 'https に限定されていない Cookie' },
    title: {
      en: 'The site is reached by https, but SecureCookies is off.',
      ja: 'サイトは https で利用されていますが、SecureCookies が無効です。',
    },
    reason: {
      en: 'The session cookie lacks the Secure attribute, and so does the login cookie where Pleasanter itself sees http, as behind a proxy. One http link to the site then sends them in the clear, and whoever reads the login cookie can act as that person.',
      ja: 'セッションの Cookie に Secure 属性が付きません。プロキシの背後などでプリザンター自身が http で受けている場合は、ログイン Cookie も同様です。http のリンクを開くだけで Cookie が平文で送られ、盗聴されたログイン Cookie でなりすましが行われるおそれがあります。',
    },
    remedy: {
      en: 'Set SecureCookies to true in Security.json and restart. First make sure that nobody uses the site by http, since they could no longer log in.',
      ja: 'Security.json の SecureCookies を true にして再起動してください。http ではログインできなくなるため、http で利用している人がいないことを先に確認してください。',
    },
    required: { en: 'RequireHttps is on in Service.json.', ja: 'Service.json の RequireHttps が有効です。' },
    logged: { en: 'A request came by https at {time}.', ja: '{time} に https のリクエストがあります。' },
  },
  check({ settings, replica }, say) {
    const secure = settings['Security.SecureCookies'];
    if (isAssumed(secure)) return { observations: [], needs: fileNeeds('Security.json') };
    if (secure.value) return { observations: [] };
    const time = replica.number(lastOverHttps);
    const logged = time === null ? nothing : single(say.logged({ time: plain(wallText(time)) }));
    const found = settings['Service.RequireHttps'].value ? single(say.required()) : logged;
    const isUnknown = found.count === 0 && !replica.table('SysLogs');
    return {
      observations: [observe('info', found, say)],
      needs: isUnknown ? tableNeeds(replica, 'SysLogs') : [],
    };
  },
});
