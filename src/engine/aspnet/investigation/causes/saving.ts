import { defineCause } from '../cause.ts';
import * as replays from '../replays.ts';
import { absent, certain, inFindings, inMode, possible } from '../signs.ts';

export const readOnlyWrite = defineCause('read-only-write', {
  outcome: 'not-saved',
  checklist: [7],
  replay: replays.deniedWrite('ReadOnly'),
  name: { en: 'A ReadOnly page writes', ja: 'ReadOnly のページでの書き込み' },
  why: {
    en: 'A page whose access is ReadOnly writes to the session. Out of process, that is dropped with no error.',
    ja: 'アクセス設定が ReadOnly のページがセッションに書き込んでいます。プロセス外のモードでは、エラーなしで捨てられます。',
  },
  remedy: {
    en: 'Set that page’s access to True.',
    ja: '該当ページの EnableSessionState を True にしてください。',
  },
  ask: {
    en: 'Is the mode StateServer, SQLServer or Custom?',
    ja: 'モードは StateServer、SQLServer、Custom のいずれかですか？',
  },
  examine(inquiry) {
    const mode = inMode(inquiry, 'StateServer', 'SQLServer', 'Custom');
    const writes = mode.is === 'absent' ? absent : inFindings(inquiry, [7], 'source');
    return certain(writes, mode.is === 'possible');
  },
});

export const noAccess = defineCause('no-access', {
  outcome: 'not-saved',
  checklist: [6],
  replay: replays.deniedWrite('False'),
  name: { en: 'A page without a session uses it', ja: 'セッションのないページでの使用' },
  why: {
    en: 'A page whose access is False uses the session, and fails at that line.',
    ja: 'アクセス設定が False のページがセッションを使っており、その行で失敗します。',
  },
  remedy: {
    en: 'Set that page’s access to True, or remove the use.',
    ja: '該当ページの EnableSessionState を True にするか、セッションを使わないようにしてください。',
  },
  asksAboutPlaces: true,
  ask: {
    en: 'Is the change made on one of the pages listed?',
    ja: '変更しているのは、ここに挙げたページですか？',
  },
  examine: (inquiry) => inFindings(inquiry, [6], 'source'),
});

export const failedRequest = defineCause('failed-request', {
  outcome: 'not-saved',
  replay: replays.failedSave,
  name: { en: 'The request ended in an error', ja: 'エラーで終わったリクエスト' },
  why: {
    en: 'Out of process, nothing is saved after an unhandled error, or when one value cannot be serialized.',
    ja: 'プロセス外のモードでは、未処理の例外が起きた場合や、シリアル化できない値がある場合、何も保存されません。',
  },
  remedy: {
    en: 'Fix the error that the event log shows, and mark stored classes [Serializable].',
    ja: 'イベントログのエラーを修正し、保存するクラスに [Serializable] を付けてください。',
  },
  ask: {
    en: 'Does the event log show an error for the request that made the change?',
    ja: '変更したリクエストのエラーが、イベントログに記録されていますか？',
  },
  examine: (inquiry) => inMode(inquiry, 'StateServer', 'SQLServer', 'Custom'),
});

export const takenOver = defineCause('taken-over', {
  outcome: 'not-saved',
  replay: replays.takeOver,
  name: { en: 'The lock was taken over', ja: 'ロックの横取り' },
  why: {
    en: 'The request ran past executionTimeout. Another took over its lock, and its save was ignored with no error.',
    ja: 'リクエストが executionTimeout を超えました。別のリクエストにロックを奪われ、保存はエラーなしで無視されました。',
  },
  remedy: {
    en: 'Move long work out of the request, or raise executionTimeout.',
    ja: '時間のかかる処理をリクエストの外に移すか、executionTimeout を延ばしてください。',
  },
  ask: {
    en: 'Did the request that made the change run for longer than executionTimeout?',
    ja: '変更したリクエストは、executionTimeout より長くかかりましたか？',
  },
  examine: (inquiry) => inMode(inquiry, 'StateServer', 'SQLServer', 'Custom'),
});

export const lastWriter = defineCause('last-writer', {
  outcome: 'overwritten',
  replay: replays.lastWriter,
  name: { en: 'A parallel request overwrote it', ja: '同時リクエストによる上書き' },
  why: {
    en: 'ASP.NET Core has no locks. Each request that writes replaces the whole session, and undoes what ran beside it.',
    ja: 'ASP.NET Core にはロックがありません。書き込むリクエストはセッション全体を置き換えるため、同時に行われた変更が消えます。',
  },
  remedy: {
    en: 'Write to the session from one request at a time, or keep such values in a database.',
    ja: 'セッションへの書き込みを同時に行わないようにするか、値をデータベースに保存してください。',
  },
  ask: {
    en: 'Does the screen send two requests at once that both write to the session?',
    ja: '画面が、セッションに書き込むリクエストを同時に複数送っていますか？',
  },
  examine: ({ system }) => (system === 'framework' ? absent : possible),
});
