import { defineMessage } from '../../../model/message.ts';
import { defineCause } from '../cause.ts';
import * as replays from '../replays.ts';
import {
  absent,
  byCookie,
  certain,
  inConfig,
  inFindings,
  inMode,
  possible,
  urlIds,
  usual,
} from '../signs.ts';

export const sessionsOff = defineCause('sessions-off', {
  outcome: 'not-saved',
  name: { en: 'Sessions are turned off', ja: 'セッションが無効' },
  why: {
    en: 'Sessions are turned off in web.config (mode="Off"), so no session is kept and no id is issued.',
    ja: 'web.config でセッションが無効（mode="Off"）になっているため、セッションは保存されず、ID も発行されません。',
  },
  remedy: {
    en: 'In web.config, set the mode of sessionState to another value, such as InProc or SQLServer.',
    ja: 'web.config の sessionState の mode を、InProc や SQLServer などに変更してください。',
  },
  ask: {
    en: 'Does it happen in the part of the site where sessions are turned off (mode="Off")?',
    ja: '発生するのは、セッションを無効（mode="Off"）にしているフォルダのページですか？',
  },
  examine: (inquiry) =>
    certain(
      inMode(inquiry, 'Off'),
      inquiry.configs.every(({ mode }) => mode.value === 'Off'),
    ),
});

export const nothingStored = defineCause('nothing-stored', {
  outcome: 'not-saved',
  isCommon: true,
  replay: replays.emptySession,
  name: { en: 'Nothing has been stored yet', ja: 'セッションに値が未保存' },
  why: {
    en: 'The session cookie is sent only once the session holds something. Until then each request gets a new id, by design.',
    ja: 'Cookie は、セッションに何かを保存して初めて送られます。それまでリクエストごとに ID が変わるのは仕様です。',
  },
  remedy: {
    en: 'Store a value on the first request. In the .NET Framework, even an empty Session_Start in Global.asax is enough.',
    ja: '最初のリクエストで値を保存してください。.NET Framework では、Global.asax に空の Session_Start を置くだけでも固定されます。',
  },
  ask: {
    en: 'Does the session id stop changing once a value is stored, as after logging in?',
    ja: 'ログイン後など、値を保存した後は ID が変わらなくなりますか？',
  },
  // A cookie that was issued shows that something was stored.
  examine: (inquiry) =>
    inquiry.browser.isTelling || inquiry.browser.losses.length > 0 ? absent : byCookie(inquiry, possible),
});

export const droppedUrlId = defineCause('dropped-url-id', {
  outcome: 'other-owner',
  checklist: [9, 25],
  replay: replays.idInUrl({ bareUrl: true }),
  userRemedy: defineMessage('aspnet.cause.dropped-url-id.user', {
    en: 'Please log in again. Until the site is corrected, avoid bookmarks and the link that led to this.',
    ja: 'ログインし直してください。サイトが修正されるまでは、ブックマークや該当のリンクからの移動を避けてください。',
  })(),
  name: { en: 'A link drops the id from the URL', ja: 'リンクでの移動によるセッション ID の欠落' },
  why: {
    en: 'The site passes the session id in the URL. An absolute link or a bookmark leaves it out, and a new session begins.',
    ja: 'セッション ID を URL で渡しています。絶対パスのリンクやブックマークから開くと ID が引き継がれず、新しいセッションが始まります。',
  },
  remedy: {
    en: 'Use cookies, or build such links with Response.ApplyAppPathModifier.',
    ja: 'Cookie を使うか、リンクを Response.ApplyAppPathModifier で生成してください。',
  },
  ask: {
    en: 'Does the (S(…)) part of the address change when it happens?',
    ja: '発生時に、アドレスの (S(…)) の部分が変わりますか？',
  },
  examine: urlIds,
});

export const ownIdManager = defineCause('own-id-manager', {
  outcome: 'other-owner',
  checklist: [9],
  name: { en: 'A custom id manager', ja: '独自の ID マネージャ' },
  why: {
    en: 'The site makes and reads session ids with a class of its own, which may reject a good id or give one id twice.',
    ja: '独自のクラスで ID の発行と読み取りを行っています。正しい ID を拒否したり、同じ ID を重複して発行したりする可能性があります。',
  },
  remedy: {
    en: 'Check that CreateSessionID is random, and that GetSessionID and Validate accept what it makes.',
    ja: 'CreateSessionID が乱数で ID を作ること、その ID を GetSessionID と Validate が受け付けることを確認してください。',
  },
  ask: {
    en: 'Does the trouble stop with the built-in id manager?',
    ja: '標準の ID マネージャに戻すと発生しなくなりますか？',
  },
  examine: (inquiry) =>
    usual(
      inConfig(inquiry, ({ hasIdManager }) => hasIdManager.value && [hasIdManager, 'sessionIDManagerType']),
    ),
});

export const unsavedFirstWrite = defineCause('unsaved-first-write', {
  outcome: 'not-saved',
  checklist: [7],
  name: { en: 'The first write is on a ReadOnly page', ja: '最初の書き込みが ReadOnly のページ' },
  why: {
    en: 'A ReadOnly page does not store a new session, so what it writes does not keep the id.',
    ja: 'ReadOnly のページは新しいセッションを保存しないため、値を書き込んでも ID は固定されません。',
  },
  remedy: {
    en: 'Set EnableSessionState to True on that page.',
    ja: '該当ページの EnableSessionState を True にしてください。',
  },
  asksAboutPlaces: true,
  ask: {
    en: 'Is one of the pages listed the first to store a value in the session?',
    ja: '最初に値を保存するのは、ここに挙げたページですか？',
  },
  examine: (inquiry) => inFindings(inquiry, [7], 'source'),
});
