import { defineMessage } from '../../../model/message.ts';
import { defineCause } from '../cause.ts';
import * as replays from '../replays.ts';
import { absent, certain, inFindings, inMode, possible, timeLimit } from '../signs.ts';

export const awaitFix = defineMessage('aspnet.cause.await-fix', {
  en: 'Trying again will not help. Please wait until the site has been corrected.',
  ja: '操作をやり直しても解消しません。サイトの修正をお待ちください。',
})();

export const readOnlyWrite = defineCause('read-only-write', {
  outcome: 'not-saved',
  checklist: [7],
  replay: replays.deniedWrite('ReadOnly'),
  userRemedy: awaitFix,
  name: { en: 'A ReadOnly page writes', ja: 'ReadOnly のページでの書き込み' },
  why: {
    en: 'A page that is set to only read the session (ReadOnly) writes to it. Where sessions are stored outside the web server’s process, such a change is discarded with no error.',
    ja: 'セッションを読み取り専用（ReadOnly）に設定したページが、セッションに書き込んでいます。セッションを Web サーバのプロセス外に保存する構成では、この変更はエラーにならないまま破棄されます。',
  },
  remedy: {
    en: 'Set EnableSessionState to True on that page, or [SessionState(SessionStateBehavior.Required)] on that controller.',
    ja: '該当ページの EnableSessionState を True に（コントローラは [SessionState(SessionStateBehavior.Required)] に）してください。',
  },
  ask: {
    en: 'In web.config, is the mode of sessionState StateServer, SQLServer or Custom?',
    ja: 'web.config の sessionState の mode は、StateServer、SQLServer、Custom のいずれかですか？',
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
  userRemedy: awaitFix,
  name: { en: 'A page without a session uses it', ja: 'セッションのないページでの使用' },
  why: {
    en: 'A page on which the session is turned off tries to use it, and fails at that line.',
    ja: 'セッションを無効にしたページがセッションを使っており、その行でエラーになります。',
  },
  remedy: {
    en: 'Set EnableSessionState to True on that page, or remove its use of the session.',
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
    en: 'The request that made the change ended in an error. Where sessions are stored outside the web server’s process, nothing is saved after an unhandled error, or when one value cannot be serialized.',
    ja: '変更を行ったリクエストがエラーで終了しました。セッションを Web サーバのプロセス外に保存する構成では、未処理の例外が起きた場合や、シリアル化できない値がある場合、何も保存されません。',
  },
  remedy: {
    en: 'Fix the error that the event log shows, and mark stored classes [Serializable].',
    ja: 'イベントログのエラーを修正し、保存するクラスに [Serializable] を付けてください。',
  },
  ask: {
    en: 'Does the event log show an error for the request that made the change?',
    ja: '変更を行ったときのエラーが、イベントログに記録されていますか？',
  },
  examine: (inquiry) => inMode(inquiry, 'StateServer', 'SQLServer', 'Custom'),
});

export const takenOver = defineCause('taken-over', {
  outcome: 'not-saved',
  replay: replays.takeOver,
  name: { en: 'The lock was taken over', ja: 'ロックの強制解除' },
  why: {
    en: 'The request that made the change ran past the site’s time limit for one request ({limit}). Another request then took over the session, and the change was discarded with no error.',
    ja: '変更を行った処理が、サイトの処理時間の上限（{limit}）を超えました。その間にセッションのロックが別のリクエストに移り、変更はエラーにならないまま破棄されました。',
  },
  remedy: {
    en: 'Move long work out of the request, or raise that limit (executionTimeout under httpRuntime in web.config).',
    ja: '時間のかかる処理をリクエストの外に移すか、上限（web.config の httpRuntime の executionTimeout）を延ばしてください。',
  },
  ask: {
    en: 'Did the operation that made the change take longer than the site’s time limit for one request ({limit})?',
    ja: '変更を行った操作には、サイトの処理時間の上限（{limit}）より長い時間がかかりましたか？',
  },
  quotes: (inquiry) => ({ limit: timeLimit(inquiry) }),
  examine: (inquiry) => inMode(inquiry, 'StateServer', 'SQLServer', 'Custom'),
});

export const lastWriter = defineCause('last-writer', {
  outcome: 'overwritten',
  replay: replays.lastWriter,
  name: { en: 'A parallel request overwrote it', ja: '同時リクエストによる上書き' },
  why: {
    en: 'ASP.NET Core does not lock sessions. Each request that writes replaces the whole session, and undoes what ran beside it.',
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
