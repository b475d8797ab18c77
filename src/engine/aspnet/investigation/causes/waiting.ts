import { duration, type Params } from '../../../model/message.ts';
import { lockSql } from '../../locks.ts';
import { queueEvidence, queuesIn } from '../../recorded/queue.ts';
import { crowdedProcess } from '../../rules/crowded-process.ts';
import { defineCause, fromChecklist } from '../cause.ts';
import { heldLock } from '../held-lock.ts';
import type { Inquiry } from '../inquiry.ts';
import * as replays from '../replays.ts';
import {
  absent,
  certain,
  inFindings,
  inMemory,
  inMode,
  inStore,
  possible,
  timeLimit,
  usual,
} from '../signs.ts';

/** Below this, moving and decoding a session takes a few milliseconds. */
const heavyBytes = 100 * 1024;

const findHolder = {
  en: 'In the IIS and event logs, find the request that was running when the session was locked. Set EnableSessionState to ReadOnly on long-running pages that do not write to the session ([SessionState(SessionStateBehavior.ReadOnly)] on MVC controllers), or move their work out of the request.',
  ja: 'ロックされた時刻のリクエストを IIS のログとイベントログで特定してください。時間のかかるページは、セッションに書き込まないなら EnableSessionState を ReadOnly に（MVC のコントローラは [SessionState(SessionStateBehavior.ReadOnly)] を指定）するか、処理をリクエストの外に移してください。',
};

function aboutLocks(inquiry: Inquiry, condition: string): Params {
  const { study } = inquiry;
  const { since, age } = lockSql(study);
  return {
    limit: timeLimit(inquiry),
    dated: inquiry.count(condition, `count(${since})`),
    since: study.stamp(inquiry.count(condition, `min(${since})`)),
    age: duration(inquiry.count(condition, `max(${age})`)),
  };
}

const heldLong = ({ study }: Inquiry) => lockSql(study).held;

const takesLocks = (inquiry: Inquiry) =>
  inMode(inquiry, 'InProc', 'StateServer', 'SQLServer', 'Custom').is !== 'absent';

export const hungRequest = defineCause('hung-request', {
  outcome: 'readable',
  checklist: [37],
  replay: (inquiry) => heldLock(inquiry) ?? replays.takeOver(inquiry),
  name: { en: 'A request that never released its lock', ja: 'ロックを解放しなかったリクエスト' },
  why: {
    en: 'A request hung, or its process died, while it held the lock on a user’s session.{dated, plural, =0 {} other { {dated, plural, one {The lock} other {The oldest of # such locks}} has been held since {since} UTC, {age} before the data was captured.}} The request’s changes were never saved, and other pages in the same browser had to wait, for up to the site’s time limit for one request ({limit}).',
    ja: 'セッションをロックしたまま、リクエストの処理が止まったか、プロセスが異常終了しました。{dated, plural, =0 {} other {{dated, plural, =1 {ロックは} other {該当するロックは # 件あり、最も古いものは}} {since} UTC（データ取得の {age}前）から解放されていません。}}その処理での変更は保存されず、同じブラウザからの他の操作は、最長でサイトの処理時間の上限（{limit}）まで待たされます。',
  },
  remedy: findHolder,
  ask: {
    en: 'Does the screen hang for some users only, and recover by itself within the site’s time limit for one request ({limit})?',
    ja: '応答が止まるのは一部のユーザだけで、サイトの処理時間の上限（{limit}）以内に自然に復旧しますか？',
  },
  quotes: (inquiry) => aboutLocks(inquiry, inquiry.states.stale),
  examine(inquiry) {
    const stale = inStore(inquiry, inquiry.states.stale, inMemory);
    // A lock whose age cannot be told may be stale.
    if (stale.is === 'absent') return inStore(inquiry, lockSql(inquiry.study).undated);
    return certain(stale, inquiry.owner !== undefined && inquiry.hasStore);
  },
});

export const longRequest = defineCause('long-request', {
  outcome: 'readable',
  checklist: ['held-session-lock'],
  replay: heldLock,
  name: { en: 'A long request holds the lock', ja: '時間のかかるリクエストによるロック' },
  why: {
    en: 'While the lock on a user’s session is held by a long or hung request, or by one whose process died, the same browser’s other pages wait, for up to the site’s time limit for one request ({limit}).{dated, plural, =0 {} other { {dated, plural, one {A lock} other {The oldest of # such locks}} has been held since {since} UTC, {age} before the data was captured.}}',
    ja: '時間のかかるリクエストや、停止・異常終了したリクエストがセッションをロックしている間、同じブラウザからの他の操作は、最長でサイトの処理時間の上限（{limit}）まで待たされます。{dated, plural, =0 {} other {{dated, plural, =1 {ロックは} other {該当するロックは # 件あり、最も古いものは}} {since} UTC（データ取得の {age}前）から続いています。}}',
  },
  remedy: findHolder,
  ask: {
    en: 'Does it hang only while the same user is waiting for a long operation, such as an export, perhaps in another tab?',
    ja: '応答が止まるのは、同じユーザがエクスポートなどの時間のかかる処理を（別のタブなどで）実行している間だけですか？',
  },
  quotes: (inquiry) => aboutLocks(inquiry, heldLong(inquiry)),
  // A lock that was released before the capture left no trace, so only ASP.NET Core, which has none, rules it out.
  examine(inquiry) {
    if (!takesLocks(inquiry)) return absent;
    const held = inStore(inquiry, heldLong(inquiry));
    if (held.is === 'possible') return certain(held, inquiry.owner !== undefined);
    const locked = inStore(inquiry, `locked AND NOT (${inquiry.states.stale})`);
    if (locked.is !== 'possible') return possible;
    return inquiry.owner === undefined ? usual(locked) : locked;
  },
});

export const embeddedWriter = defineCause('embedded-writer', {
  outcome: 'readable',
  checklist: [11],
  replay: replays.embeddedQueue,
  name: { en: 'Frames or images that take the lock', ja: 'セッションをロックするフレームや画像' },
  why: {
    en: 'A page loads a frame, image or script from an address that locks the session, so these requests run one at a time, in steps of 500 ms.',
    ja: 'ページが、セッションをロックするアドレスからフレーム、画像、スクリプトを読み込んでいます。これらのリクエストは 500 ms 刻みで 1 件ずつ処理されます。',
  },
  remedy: {
    en: 'Set EnableSessionState to ReadOnly or False on the pages that are loaded this way, use IReadOnlySessionState on handlers, or serve static files instead.',
    ja: '読み込み先がページなら EnableSessionState を ReadOnly か False に、ハンドラなら IReadOnlySessionState にするか、静的ファイルに置き換えてください。',
  },
  asksAboutPlaces: true,
  ask: {
    en: 'Is the slow screen one of the pages listed?',
    ja: '表示が遅いのは、ここに挙げたページですか？',
  },
  examine: (inquiry) => inFindings(inquiry, [11], 'source'),
});

export const parallelRequests = defineCause('parallel-requests', {
  outcome: 'readable',
  checklist: [1, 2, 3, 4, 5, 'locking-controller', 'queued-requests'],
  isCommon: true,
  replay: replays.queue,
  name: { en: 'Parallel requests queue on the lock', ja: '同時リクエストのロック待ち' },
  why: {
    en: 'Each request that may write to the session locks it. The same browser’s other requests wait and try again every 500 ms, so they finish one by one.',
    ja: 'セッションに書き込める設定のリクエストは、処理中にセッションをロックします。同じブラウザの他のリクエストは 500 ms ごとに再試行するため、1 件ずつしか終わりません。',
  },
  remedy: {
    en: 'Wherever nothing is written, set EnableSessionState to ReadOnly or False on pages, use IReadOnlySessionState on handlers, and mark MVC controllers [SessionState(SessionStateBehavior.ReadOnly)].',
    ja: '書き込みのないページは EnableSessionState を ReadOnly か False に、ハンドラは IReadOnlySessionState にし、MVC のコントローラには [SessionState(SessionStateBehavior.ReadOnly)] を付けてください。',
  },
  ask: {
    en: 'In the browser’s network panel, do parallel requests finish about 500 ms apart?',
    ja: 'ブラウザの開発者ツールで確認すると、同時に送ったリクエストが約 500 ms 間隔で終わっていますか？',
  },
  examine(inquiry) {
    if (!takesLocks(inquiry)) return absent;
    const evidence = inquiry.browser.hars.flatMap(queuesIn).slice(0, 3).map(queueEvidence);
    return certain({ is: 'possible', evidence }, evidence.length > 0 && inquiry.system === 'framework');
  },
});

export const heavySession = defineCause('heavy-session', {
  outcome: 'readable',
  checklist: [10, 12, 13, 14],
  replay: replays.heavyRead,
  name: { en: 'Sessions of over 100 KB', ja: '100 KB を超えるセッション' },
  why: {
    en: 'A session of over 100 KB is fetched whole for each request, and written back whenever one of its objects is read.',
    ja: '100 KB を超えるセッションがあります。リクエストのたびに全体が取得され、オブジェクトを読むだけで書き戻されます。',
  },
  remedy: {
    en: 'Keep only small keys, such as ids, in the session and look the rest up when it is needed, or split the largest item into strings and numbers.',
    ja: 'セッションには ID などのキーだけを保存して残りは必要なときに取得し直すか、最大の項目を基本型の項目に分割してください。',
  },
  ask: {
    en: 'For the users affected, is even a single request to a simple page slow?',
    ja: '該当のユーザでは、単純なページを 1 つ開くだけでも時間がかかりますか？',
  },
  examine: (inquiry) => inStore(inquiry, `size > ${String(heavyBytes)}`, ['StateServer']),
});

export const staticTouches = defineCause('static-touches', {
  outcome: 'readable',
  checklist: [8],
  replay: replays.staticFiles,
  name: { en: 'Static files call the store', ja: '静的ファイルによる保存先の呼び出し' },
  why: {
    en: 'Every image and style sheet passes through the session module, and calls the session store to renew the expiry.',
    ja: '画像やスタイルシートもセッションモジュールを通るため、そのたびに、有効期限を延長するためのアクセスが保存先に発生します。',
  },
  remedy: {
    en: 'Turn off runAllManagedModulesForAllRequests, or register an id manager that returns null for static files.',
    ja: 'runAllManagedModulesForAllRequests を無効にするか、静的ファイルには null を返す ID マネージャを登録してください。',
  },
  ask: {
    en: 'Are images and style sheets also slow to load, while the server that stores sessions is busy?',
    ja: '画像やスタイルシートの読み込みも遅く、セッションの保存先のサーバが高負荷になっていますか？',
  },
  examine: (inquiry) => inFindings(inquiry, [8], 'config'),
});

export const crowded = fromChecklist(crowdedProcess, {
  outcome: 'removed',
  why: {
    en: 'Sessions fill the worker process, so it trims its cache, collects garbage often, and may be recycled with all its sessions.',
    ja: 'セッションがワーカープロセスのメモリを圧迫しています。キャッシュの破棄やガベージコレクションが頻発し、リサイクルで全セッションが消えることもあります。',
  },
  examine: (inquiry) => inMode(inquiry, 'InProc'),
});

export const needlessWork = defineCause('needless-work', {
  outcome: 'readable',
  checklist: [15, 16],
  name: { en: 'Code that loads or saves more than it needs', ja: '不要な読み込みや保存を行うコード' },
  why: {
    en: 'A loop over the session deserializes every item, and an assignment or a read of an object saves them all again.',
    ja: 'セッションを列挙するとすべての項目が逆シリアル化され、代入やオブジェクトの読み取りのたびに全体が保存し直されます。',
  },
  remedy: {
    en: 'Read items by name, and assign only what has changed.',
    ja: '項目は名前を指定して読み取り、値が変わったときだけ代入してください。',
  },
  asksAboutPlaces: true,
  ask: {
    en: 'Does the slow screen run the code listed?',
    ja: '遅い画面は、ここに挙げたコードを実行しますか？',
  },
  examine: (inquiry) => inFindings(inquiry, [15, 16], 'source'),
});

export const busyStore = defineCause('busy-store', {
  outcome: 'readable',
  checklist: [21],
  name: { en: 'The store is overloaded', ja: '保存先の過負荷' },
  why: {
    en: 'Every request that uses the session calls the store, so all of them slow down when it nears its limit.',
    ja: 'セッションを使うリクエストは毎回保存先を呼び出すため、その負荷が限界に近づくとすべて遅くなります。',
  },
  remedy: {
    en: 'Give the session store more capacity, or spread the sessions over more stores.',
    ja: '保存先を増強するか、より多くの保存先に分散してください。',
  },
  ask: {
    en: 'While the site is slow, is the session store’s CPU, disk or network near its limit?',
    ja: '応答が遅い時間帯に、セッションの保存先の CPU、ディスク、ネットワークのいずれかで使用率が上限近くになっていますか？',
  },
  // No file shows a store's load, so only sessions that stay in the process rule this out.
  examine: (inquiry) =>
    inquiry.system !== 'framework' || inquiry.findings([21]).length > 0
      ? possible
      : inMode(inquiry, 'StateServer', 'SQLServer', 'Custom'),
});

export const apartment = defineCause('apartment', {
  outcome: 'readable',
  checklist: [17],
  name: { en: 'Requests wait for a COM thread', ja: 'COM のスレッド待ち' },
  why: {
    en: 'An STA COM object runs on one thread only, and requests that use it wait for that thread.',
    ja: 'STA の COM オブジェクトは 1 つのスレッドでしか動作しないため、使用するリクエストはそのスレッドが空くまで待たされます。',
  },
  remedy: {
    en: 'Create and release COM objects within a request, and remove AspCompat where none is needed.',
    ja: 'COM オブジェクトはリクエストの中で生成、解放し、不要な AspCompat は外してください。',
  },
  asksAboutPlaces: true,
  ask: {
    en: 'Does the slow screen use the COM objects or AspCompat pages listed?',
    ja: '遅い画面は、ここに挙げた COM オブジェクトや AspCompat のページを使いますか？',
  },
  examine: (inquiry) => inFindings(inquiry, [17], 'source'),
});
