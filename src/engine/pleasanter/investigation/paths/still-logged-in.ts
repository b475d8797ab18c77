import type { Entry } from '../../../model/entry.ts';
import { duration } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { expiryOf, type Login } from '../../history/records.ts';
import { defineCauses, type Fate } from '../causes/define.ts';
import { whyLapsed } from '../causes/index.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Trail } from '../trail.ts';
import { roughly } from '../typed-time.ts';
import { loginsOf, ticketsOf } from './login.ts';

const alive = { outcome: 'readable', explains: true } as const;

const causes = defineCauses('staying', {
  logoutFailed: {
    ...alive,
    label: { en: 'Logout had no effect', ja: 'ログアウトが無効' },
    says: {
      en: '{person} logged out at {at}, but the same browser went on as them from {since} with no new login.',
      ja: '{person} は {at} にログアウトしていますが、{since} 以降も、ログインし直すことなく同じブラウザで操作できています。',
    },
    user: {
      en: 'Please close every browser window after logging out.',
      ja: 'ログアウトした後は、ブラウザをすべて閉じてください。',
    },
    admin: {
      en: '{old, select, true {Upgrade: under a virtual directory this release does not delete the login cookie at a logout.} other {Look for Windows authentication or single sign-on, which logs the browser in again unasked, and for a proxy that changes the path of cookies.}}',
      ja: '{old, select, true {バージョンアップしてください。このバージョンは、仮想ディレクトリに配置するとログアウト時に Cookie が削除されません。} other {自動的に再ログインする Windows 認証やシングルサインオン、Cookie のパスを書き換えるプロキシがないか確認してください。}}',
    },
  },
  persistent: {
    ...alive,
    label: { en: 'Login is remembered', ja: 'ログイン情報を記憶中' },
    says: {
      en: 'The login of {person} is persistent ({saml, select, true {as a SAML login is by default} other {“Remember me” was ticked}}), so closing the browser does not end it. It is valid until {expires}, and each request in the second half of its {retention} renews it.',
      ja: '{person} のログインは記憶されている（{saml, select, true {SAML 認証の既定の動作} other {「ログイン情報を記憶」がオン}}）ため、ブラウザを閉じても終了しません。{expires} まで有効で、有効期間（{retention}）の後半にリクエストがあるたびに延長されます。',
    },
    user: { en: 'Please log out when you have finished.', ja: '作業が終わったらログアウトしてください。' },
    admin: {
      en: '{saml, select, true {Set NotCreatePersistentCookie in Authentication.json (1.4.8.0 or later). } other {}}To end logins sooner, lower RetentionPeriod in Session.json and restart.',
      ja: '{saml, select, true {Authentication.json の NotCreatePersistentCookie を有効にしてください（1.4.8.0 以降）。} other {}}ログインを早く終了させるには、Session.json の RetentionPeriod を小さくして再起動してください。',
    },
  },
  sliding: {
    ...alive,
    label: { en: 'Login is still valid', ja: 'ログインは有効' },
    says: {
      en: 'The login of {person} is valid until {expires}{elsewhere, select, true {: the logout at {at} ended only that of another browser} other {}}. It lasts {retention} from its last renewal, and each request in the second half of that time renews it, so it can last as long as the browser stays open.',
      ja: '{person} のログインは {expires} まで有効です。{elsewhere, select, true {{at} のログアウトで終了したのは、別のブラウザのログインだけです。} other {}}有効期間は最後の更新から {retention}で、その後半にリクエストがあるたびに延長されるため、ブラウザを開いている間は続くことがあります。',
    },
    user: {
      en: 'Please log out in each browser that you use.',
      ja: '利用しているブラウザごとにログアウトしてください。',
    },
    admin: {
      en: 'To end logins sooner, lower RetentionPeriod in Session.json and restart.{stored, select, true {} other { Before 1.3.33.0 a login lives in its cookie alone, and the server cannot end it.}}',
      ja: 'ログインを早く終了させるには、Session.json の RetentionPeriod を小さくして再起動してください。{stored, select, true {} other {1.3.33.0 より前のバージョンでは、ログイン情報が Cookie だけにあるため、サーバ側から終了させることはできません。}}',
    },
  },
  none: {
    outcome: 'absent',
    label: { en: 'Not logged in', ja: 'ログインしていない' },
    basis: 'inferred',
    says: {
      en: 'No login of {person} was valid at {asked}, and no request came after a logout without a new login.',
      ja: '{asked} の時点で {person} の有効なログインはなく、ログアウト後にログインなしで操作された記録もありません。',
    },
  },
});

function fateOf(inquiry: Inquiry, all: Login[], tickets: Entry[]): Fate {
  const { study, ledger, when } = inquiry;
  const time = when ?? inquiry.captured;
  const begun = all.filter(({ since }) => since <= time + roughly);
  const resumed = begun.findLast(({ outlived }) => outlived);
  if (resumed?.outlived) {
    const old = !study.releaseHas('logoutUnderPathBase');
    const params = { since: inquiry.stamp(resumed.since), old: plain(String(old)) };
    return {
      ...causes.logoutFailed(inquiry, resumed.outlived.time, params),
      event: resumed.outlived,
      fixedIn: old ? 'logoutUnderPathBase' : undefined,
    };
  }
  const isLive = (login: Login) =>
    (login.prompt?.visit.time ?? Infinity) > time &&
    whyLapsed({ ledger, login, time, prompt: undefined }).length === 0;
  const login = begun.findLast((each) => isLive(each) && each.remembered) ?? begun.findLast(isLive);
  const live = tickets.filter(
    ({ store, moment }) =>
      store === study.backend && when === null && study.clock.toDatabase(moment ?? 0) > time,
  );
  const ticket = live.find(({ details }) => details?.persistent) ?? live[0];
  if (!login && !ticket)
    return inquiry.hasLog && inquiry.userId !== null ? causes.none(inquiry, time) : inquiry.unlogged;
  const isPersistent = login?.remembered === true || ticket?.details?.persistent === true;
  const saml = login?.visit?.route.action === 'samllogin';
  const logout = begun.findLast(
    (each) => each.logout && each.browser !== login?.browser && each.logout.time > (login?.since ?? Infinity),
  )?.logout;
  const fate = (isPersistent ? causes.persistent : causes.sliding)(inquiry, login?.last.time ?? time, {
    expires: inquiry.stamp(
      login ? expiryOf(login, time).expires : study.clock.toDatabase(ticket?.moment ?? 0),
    ),
    retention: duration(login?.lifetime ?? study.clock.retention),
    saml: plain(String(saml)),
    stored: plain(String(study.releaseHas('ticketsInStore'))),
    elsewhere: plain(String(logout !== undefined)),
    at: inquiry.stamp(logout?.time ?? time),
  });
  const fixedIn = saml && !study.releaseHas('samlCookieOption') ? 'samlCookieOption' : undefined;
  return { ...fate, event: login?.visit, fixedIn, basis: ticket ? 'observed' : 'inferred' };
}

export function stillLoggedIn(inquiry: Inquiry): Trail {
  const [all, tickets] = [loginsOf(inquiry), ticketsOf(inquiry)];
  const fate = fateOf(inquiry, all, tickets);
  return {
    fate,
    kinds: ['ticket'],
    key: 'AuthenticationTicket',
    owner: tickets[0]?.owner,
    entries: tickets.slice(0, 6),
    events: [fate.event, all.at(-1)?.last],
  };
}
