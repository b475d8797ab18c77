import { reachableDatabase } from '../../rules/reachable-database.ts';
import { loginRights } from '../../checklist/login-rights.ts';
import { defineCause, fromChecklist } from '../cause.ts';
import * as replays from '../replays.ts';
import { inFindings, inMode, possible, urlIds } from '../signs.ts';

export const sharedLink = defineCause('shared-link', {
  outcome: 'other-owner',
  checklist: [25, 26],
  replay: replays.idInUrl({ browser: 'B', linkFrom: 'A' }),
  name: { en: 'A link carried the id', ja: 'ID を含むリンクの共有' },
  why: {
    en: 'The session id is in the URL, so whoever opens a copied link, a bookmark or a search result enters that session.',
    ja: 'ID が URL に含まれるため、コピーされたリンク、ブックマーク、検索結果を開いた人が、そのセッションを利用できてしまいます。',
  },
  remedy: {
    en: 'Set cookieless="UseCookies" in web.config. Regenerating ids protects only those that have expired.',
    ja: 'web.config で cookieless="UseCookies" にしてください。ID の再生成で防げるのは、期限切れの ID だけです。',
  },
  ask: {
    en: 'Did the user arrive by a link or bookmark that holds (S(…))?',
    ja: 'ユーザは、(S(…)) を含むリンクやブックマークから開きましたか？',
  },
  examine: urlIds,
});

export const sharedBrowser = defineCause('shared-browser', {
  outcome: 'other-owner',
  checklist: [28, 29],
  name: { en: 'A shared browser', ja: 'ブラウザの共用' },
  why: {
    en: 'Every window of a browser sends the same cookie, so the next person gets the session unless logging out ends it.',
    ja: '同じブラウザのウィンドウは同じ Cookie を送ります。ログアウトで破棄しない限り、次に使う人がセッションを引き継ぎます。',
  },
  remedy: {
    en: 'End the session at logout, and issue a new id at login.',
    ja: 'ログアウト時にセッションを破棄し、ログイン時に新しい ID を発行してください。',
  },
  ask: {
    en: 'Did both people use the same browser on the same computer?',
    ja: '該当するお二人は、同じ PC の同じブラウザを使いましたか？',
  },
  examine: () => possible,
});

export const cachedResponse = defineCause('cached-response', {
  outcome: 'not-session',
  name: { en: 'A cache serves one user’s response to another', ja: 'キャッシュによる応答の取り違え' },
  why: {
    en: 'A proxy, CDN or output cache kept a personal page, perhaps with its Set-Cookie header, and served it again.',
    ja: 'プロキシ、CDN、出力キャッシュが個人向けのページを保存し、他のユーザに返しています。Set-Cookie ヘッダを含む場合もあります。',
  },
  remedy: {
    en: 'Send Cache-Control: private, no-store on personal pages, and purge the cache.',
    ja: '個人向けのページに Cache-Control: private, no-store を付け、キャッシュを消去してください。',
  },
  ask: {
    en: 'Did the wrong page come from a cache, as an Age or X-Cache header would show?',
    ja: '問題のページは、キャッシュから返されていましたか？（Age や X-Cache ヘッダで確認できます）',
  },
  examine: () => possible,
});

export const staticField = defineCause('static-field', {
  outcome: 'not-session',
  name: { en: 'A static field holds the data', ja: 'static フィールドへの保存' },
  why: {
    en: 'The data is kept in a static field, Application or Cache, which all users share.',
    ja: 'データが、全ユーザで共有される static フィールド、Application、Cache に置かれています。',
  },
  remedy: {
    en: 'Keep each user’s data in the session or the request.',
    ja: 'ユーザごとのデータは、セッションかリクエストの中に保持してください。',
  },
  ask: {
    en: 'Does the code keep the data that was wrongly shown in a static (Shared) field, Application or Cache?',
    ja: '誤って表示されたデータを、static（Shared）フィールド、Application、Cache に保持していますか？',
  },
  examine: () => possible,
});

export const openDatabase = fromChecklist(reachableDatabase, {
  outcome: 'other-owner',
  isRisk: true,
  why: {
    en: 'Whoever can reach and log in to the database can read ids and alter sessions.',
    ja: 'データベースに接続してログインできれば、ID の読み取りやセッションの改ざんができます。',
  },
  examine: (inquiry) => (inquiry.system === 'framework' ? inMode(inquiry, 'SQLServer', 'Custom') : possible),
});

export const strongLogin = fromChecklist(loginRights, {
  outcome: 'other-owner',
  isRisk: true,
  appliesTo: ({ system }) => system !== 'core',
  why: {
    en: 'A login with rights on the tables can list every session’s id.',
    ja: 'テーブルの権限を持つログインは、全セッションの ID を一覧できます。',
  },
  examine(inquiry) {
    const logins = inquiry.configs.flatMap(({ sql }) => (sql ? [sql.value.login] : []));
    if (logins.length === 0) return inMode(inquiry, 'SQLServer');
    return { is: 'possible', evidence: [], isShown: logins.includes('sa') };
  },
});

export const stolenId = defineCause('stolen-id', {
  outcome: 'other-owner',
  checklist: [24, 27, 30],
  name: { en: 'The cookie was stolen', ja: 'Cookie の盗用' },
  why: {
    en: 'Whoever reads the session cookie, from plain HTTP or with an injected script, can use the session from anywhere.',
    ja: 'HTTP の盗聴やスクリプトの埋め込みで Cookie を入手すれば、どこからでもそのセッションを使えます。',
  },
  remedy: {
    en: 'End the sessions concerned, and see that the cookie is Secure and HttpOnly (requireSSL and httpOnlyCookies; in ASP.NET Core, Cookie.SecurePolicy and Cookie.HttpOnly).',
    ja: '該当のセッションを破棄し、Cookie に Secure 属性と HttpOnly 属性を付けてください（requireSSL と httpOnlyCookies。ASP.NET Core では Cookie.SecurePolicy と Cookie.HttpOnly）。',
  },
  ask: {
    en: 'Does the IIS log show one session id from unrelated addresses or browsers?',
    ja: 'IIS のログで、同じセッション ID が無関係な IP アドレスやブラウザから使われていますか？',
  },
  // Good settings make it harder, but malware or a phishing proxy gets the cookie all the same.
  examine: () => possible,
});

export const openStateServer = defineCause('open-state-server', {
  outcome: 'other-owner',
  checklist: [35],
  isRisk: true,
  name: { en: 'A state server that others can reach', ja: '第三者が接続できるステートサーバ' },
  why: {
    en: 'The state server has no authentication, so whoever reaches its port can read and alter sessions.',
    ja: 'ステートサーバには認証がないため、ポートに接続できればセッションの読み取りや改ざんができます。',
  },
  remedy: {
    en: 'Admit only the web servers to its port, by firewall or IPSec.',
    ja: 'ファイアウォールか IPSec で、Web サーバからの接続だけを許可してください。',
  },
  ask: {
    en: 'Can a machine other than the web servers connect to the state server?',
    ja: 'Web サーバ以外のマシンから、ステートサーバに接続できますか？',
  },
  examine: (inquiry) => inFindings(inquiry, [35], 'config'),
});
