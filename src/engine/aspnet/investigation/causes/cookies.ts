import { cookieCauses } from '../../../case/recordings/cookie-causes.ts';
import { isExplained, lossEvidence } from '../../../case/recordings/cookie-losses.ts';
import { defineMessages } from '../../../model/message.ts';
import type { SameSite, Stated } from '../../site/stated.ts';
import { defineCause, type Cause } from '../cause.ts';
import type { Inquiry } from '../inquiry.ts';
import { awaiting, inBrowser, logged, shown } from '../recorded-signs.ts';
import { absent, byCookie, inConfig, possible, settingLine, usual } from '../signs.ts';

const ask = defineMessages('aspnet.cause.ask', {
  'plain-http': {
    en: 'Is the session cookie marked Secure, while the browser opens some page by http://?',
    ja: 'セッションの Cookie に Secure 属性が付いていて、ブラウザが http:// で開くページがありますか？',
  },
  samesite: {
    en: 'Does it happen on coming from another site, such as a payment or login page, or inside another site’s frame?',
    ja: '発生するのは、決済やログインなど他のサイトから戻ったとき、または他のサイトのフレーム内ですか？',
  },
  'host-change': {
    en: 'Does the host name in the address bar change when it happens, as from example.com to www.example.com?',
    ja: '発生時に、アドレスバーのホスト名が変わりますか？（example.com から www.example.com など）',
  },
  'unshared-keys': {
    en: 'Does the log say “Error unprotecting the session cookie”?',
    ja: 'ログに「Error unprotecting the session cookie」と出ていますか？',
  },
});

const more = defineMessages('aspnet.cause.remedy', {
  samesite: {
    en: '{remedy} In ASP.NET Core these are Cookie.SameSite and Cookie.SecurePolicy in AddSession; in web.config, cookieSameSite on sessionState and requireSSL on httpCookies.',
    ja: '{remedy}ASP.NET Core では AddSession の Cookie.SameSite と Cookie.SecurePolicy、web.config では sessionState の cookieSameSite と httpCookies の requireSSL で設定します。',
  },
  keys: {
    en: '{remedy} Call AddDataProtection() with SetApplicationName and PersistKeysToFileSystem (on a volume) or PersistKeysToStackExchangeRedis.',
    ja: '{remedy}AddDataProtection() に SetApplicationName と、PersistKeysToFileSystem（ボリューム上）または PersistKeysToStackExchangeRedis を指定します。',
  },
});

const asking = (id: keyof typeof ask) => ({ id, question: ask[id]() });

const isSeen = ({ browser }: Inquiry, reason: string) =>
  browser.losses.some((loss) => loss.reason === reason);

export const plainHttp: Cause = {
  ...cookieCauses['secure-cookie'],
  id: 'secure-cookie',
  checklist: ['lost-cookie'],
  question: asking('plain-http'),
  examine(inquiry) {
    const { core, system, browser } = inquiry;
    if (system !== 'framework') {
      const { value = null } = core?.secure ?? {};
      const setting = core && value ? [settingLine(core.secure, `SecurePolicy = ${value}`)] : [];
      return inBrowser(inquiry, 'secure-cookie', value === null ? undefined : value !== 'None', setting);
    }
    if (browser.isTelling || isSeen(inquiry, 'secure-cookie'))
      return inBrowser(inquiry, 'secure-cookie', undefined);
    const required = inConfig(
      inquiry,
      ({ requiresSsl }) => requiresSsl.value && [requiresSsl, 'requireSSL="true"'],
      'httpCookies',
    );
    return byCookie(inquiry, usual(required));
  },
};

const sameSiteOf = ({ core, configs }: Inquiry): Stated<SameSite | null> | undefined =>
  core?.sameSite ?? configs.find(({ isRoot }) => isRoot)?.sameSite;

export const sameSite: Cause = {
  ...cookieCauses.samesite,
  id: 'samesite',
  remedy: more.samesite({ remedy: cookieCauses.samesite.remedy }),
  checklist: ['restricted-cookie', 'lost-cookie'],
  question: asking('samesite'),
  examine(inquiry) {
    const stated = sameSiteOf(inquiry);
    const setting = stated?.value ? [settingLine(stated, `SameSite = ${stated.value}`)] : [];
    const isRestricted = stated?.value === 'Lax' || stated?.value === 'Strict';
    return byCookie(inquiry, inBrowser(inquiry, 'samesite', isRestricted || undefined, setting));
  },
};

export const hostChange: Cause = {
  ...cookieCauses['host-change'],
  id: 'host-change',
  checklist: ['lost-cookie'],
  question: asking('host-change'),
  examine: (inquiry) => byCookie(inquiry, inBrowser(inquiry, 'host-change', undefined)),
};

/** Rare enough to go unmentioned unless a HAR file shows it. */
const seenOnly = (id: 'cookie-path' | 'cookie-expired'): Cause => ({
  ...cookieCauses[id],
  id,
  appliesTo: (inquiry) => isSeen(inquiry, id),
  examine: (inquiry) => inBrowser(inquiry, id, undefined),
});

export const [cookiePath, cookieExpired] = [seenOnly('cookie-path'), seenOnly('cookie-expired')];

export const cookieWithheld = defineCause('cookie-withheld', {
  outcome: 'other-owner',
  isCommon: true,
  name: { en: 'The browser does not send the cookie', ja: 'ブラウザが Cookie を送らない' },
  why: {
    en: 'The request arrives without the session cookie, as after a change of host name, inside another site’s frame, on a POST from another site, or when the browser blocks or clears cookies.',
    ja: 'リクエストにセッションの Cookie が付いていません。ホスト名が変わったとき、他サイトのフレーム内、他サイトからの POST、ブラウザが Cookie をブロックまたは消去したときに起こります。',
  },
  remedy: {
    en: 'Use one host name. Where requests must come from another site, set SameSite=None and Secure on the cookie. A HAR file of the trouble shows which it is.',
    ja: 'ホスト名を統一してください。他サイトからのリクエストが必要なら、Cookie に SameSite=None と Secure を設定してください。どの場合に該当するかは、発生時の HAR ファイルで確認できます。',
  },
  ask: {
    en: 'In the browser’s network panel, is the session cookie set, and yet missing from the failing request?',
    ja: 'ブラウザの開発者ツールで確認すると、発行済みのセッション Cookie が問題のリクエストに含まれていない状態ですか？',
  },
  // Where the reason is known, the cause that names it takes this one's place.
  appliesTo: ({ browser }, isAnswered) => isAnswered || !browser.losses.some(isExplained),
  examine: (inquiry) =>
    inquiry.browser.losses.some(isExplained)
      ? possible
      : byCookie(inquiry, inBrowser(inquiry, 'unexplained', undefined)),
});

export const unsharedKeys: Cause = {
  ...cookieCauses['lost-keys'],
  id: 'lost-keys',
  remedy: more.keys({ remedy: cookieCauses['lost-keys'].remedy }),
  checklist: ['fleeting-keys'],
  question: asking('unshared-keys'),
  examine(inquiry) {
    const { system, browser, log } = inquiry;
    if (system === 'framework') return absent;
    const errors = log.of('key-missing', 'payload-invalid', 'cookie-unreadable');
    const keys = browser.hars.flatMap((har) => har.keys);
    // A busy site's log has other people's old cookies too.
    const own = errors.filter(({ kind, subject = '' }) =>
      kind === 'key-missing' ? keys.length === 0 || keys.includes(subject) : kind === 'payload-invalid',
    );
    const replaced = browser.losses.filter(({ event }) => event === 'replaced');
    const evidence = [
      ...replaced.slice(0, 3).map(lossEvidence),
      ...logged(inquiry, own.length > 0 ? own : errors),
    ];
    if (own.length > 0 || inBrowser(inquiry, 'lost-keys', undefined).is === 'certain') return shown(evidence);
    // After a loss of keys, pages that only read leave the dead cookie in place, so only the log can rule this out.
    if (evidence.length === 0 && log.showsWarnings && inquiry.hasEveryLog) return absent;
    return awaiting(inquiry, ['log'], evidence);
  },
};
