import { reachableDatabase } from '../../rules/reachable-database.ts';
import { loginRights } from '../../rules/support/login-rights.ts';
import { defineCause, fromChecklist } from '../cause.ts';
import { inMode, possible, urlIds } from '../signs.ts';

export const sharedLink = defineCause('shared-link', {
  outcome: 'other-owner',
  checklist: [25, 26],
  lesson: 'shared-link',
  name: { en: 'A link carried the id', ja: 'ID を含むリンクの共有' },
  why: {
    en: 'The id is in the URL, so whoever opens a copied link, a bookmark or a search result enters that session.',
    ja: 'ID が URL に含まれるため、コピーされたリンク、ブックマーク、検索結果を開いた人は、そのセッションに入れます。',
  },
  remedy: {
    en: 'Set cookieless="UseCookies". Regenerating ids protects only those that have expired.',
    ja: 'cookieless="UseCookies" にしてください。ID の再生成で防げるのは、期限切れの ID だけです。',
  },
  ask: {
    en: 'Did the user arrive by a link or bookmark that holds (S(…))?',
    ja: 'ユーザは、(S(…)) を含むリンクやブックマークから開きましたか？',
  },
  examine: urlIds,
});

export const sharedBrowser = defineCause('shared-browser', {
  outcome: 'other-owner',
  checklist: [29],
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
    ja: '2 人は同じ PC の同じブラウザを使いましたか？',
  },
  examine: () => possible,
});

export const cachedResponse = defineCause('cached-response', {
  outcome: 'not-session',
  name: { en: 'A cache serves one user’s response to another', ja: 'キャッシュによる応答の取り違え' },
  why: {
    en: 'A proxy, CDN or output cache kept a personal page, perhaps with its Set-Cookie header, and served it again.',
    ja: 'プロキシ、CDN、出力キャッシュが個人向けのページを保存し、他のユーザに返しています。Set-Cookie ヘッダーを含む場合もあります。',
  },
  remedy: {
    en: 'Send Cache-Control: private, no-store on personal pages, and purge the cache.',
    ja: '個人向けのページに Cache-Control: private, no-store を付け、キャッシュを消去してください。',
  },
  ask: {
    en: 'Did the wrong page come from a cache, as an Age or X-Cache header would show?',
    ja: '問題のページはキャッシュから返されていましたか（Age や X-Cache ヘッダーで確認できます）？',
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
    en: 'Does the code keep that data in a static (Shared) field, Application or Cache?',
    ja: 'そのデータを static（Shared）フィールド、Application、Cache に保持していますか？',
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
  examine: (inquiry) => inMode(inquiry, 'SQLServer'),
});

export const strongLogin = fromChecklist(loginRights, {
  outcome: 'other-owner',
  isRisk: true,
  why: {
    en: 'A login with rights on the tables can list every session’s id.',
    ja: 'テーブルの権限を持つログインは、全セッションの ID を一覧できます。',
  },
  examine: (inquiry) =>
    loginRights.applies(inquiry.study.replica) ? possible : inMode(inquiry, 'SQLServer'),
});
