import { defineMessage, duration } from '../../../model/message.ts';
import { backloggedLayouts, overdueIn } from '../../backlog.ts';
import { defineCause, type Question } from '../cause.ts';
import * as replays from '../replays.ts';
import { absent, certain, inConfig, inFindings, inMode, inStore, possible } from '../signs.ts';

/** What is merely large stops growing once as many sessions expire as begin. */
const levelsOff: Question = {
  id: 'levels-off',
  question: defineMessage('aspnet.cause.levels-off', {
    en: 'Does the amount of data rise with use, and fall again when the site is quiet?',
    ja: 'データ量は利用に応じて増え、利用の少ない時間帯には減りますか？',
  })(),
};

export const noCleanUp = defineCause('no-clean-up', {
  outcome: 'expired',
  checklist: [38],
  replay: replays.revival,
  appliesTo: ({ system }) => system !== 'core',
  name: { en: 'Expired rows are not deleted', ja: '期限切れの行が削除されない' },
  why: {
    en: 'The database still holds sessions that expired over 5 minutes earlier, so the job that should delete them each minute is not running.',
    ja: '期限切れから 5 分以上たったセッションが、データベースに残っています。毎分実行されるはずの削除ジョブが動いていません。',
  },
  remedy: {
    en: 'Start SQL Server Agent and its DeleteExpiredSessions job. SQL Server Express has no Agent, so there, run the procedure of that name from Task Scheduler.',
    ja: 'SQL Server エージェントと DeleteExpiredSessions ジョブを開始してください。SQL Server Express にはエージェントがないため、同名のプロシージャをタスクスケジューラから実行してください。',
  },
  examine: (inquiry) => certain(inStore(inquiry, overdueIn(inquiry.study, 'sql-server'))),
});

const emptyInBatches = {
  en: 'Delete the expired rows in small batches; the finding undeleted-session has the script. Then shorten ExpiredItemsDeletionInterval, and check that ExpiresAtTime has its index and that the login may delete.',
  ja: '期限切れの行を、少しずつ削除してください（検出事項 undeleted-session の対処スクリプトを使えます）。その後、ExpiredItemsDeletionInterval を短くし、ExpiresAtTime のインデックスと、ログインの DELETE 権限を確認してください。',
};

export const cacheBacklog = defineCause('cache-backlog', {
  outcome: 'expired',
  checklist: [38],
  name: { en: 'ASP.NET Core’s clean-up does not keep up', ja: 'ASP.NET Core の削除処理が追いつかない' },
  why: {
    en: '{expired, number} of the {all, number} sessions in the cache table have expired, the oldest {age} before the data was captured. ASP.NET Core’s own clean-up, by default every 30 minutes, has not deleted them. It is one statement, which on a large table tends to block requests, time out and be rolled back.',
    ja: 'キャッシュテーブルのセッション {all, number} 件のうち {expired, number} 件が期限切れで、最も古いものはデータ取得の {age}前に切れています。ASP.NET Core 自身の削除処理（既定では 30 分ごと）で削除されていません。この処理は 1 つの SQL 文で行われるため、テーブルが大きいと、リクエストを待たせたうえでタイムアウトし、ロールバックされることがよくあります。',
  },
  remedy: emptyInBatches,
  appliesTo: ({ system }) => system !== 'framework',
  quotes(inquiry) {
    const rows = `store = 0 AND layout = 'core'`;
    return {
      all: inquiry.count(rows),
      expired: inquiry.count(`${rows} AND ${inquiry.states.expired}`),
      age: duration(inquiry.study.capturedAt.rdb - inquiry.count(rows, 'min(expires)')),
    };
  },
  examine: (inquiry) => certain(inStore(inquiry, overdueIn(inquiry.study, 'core'))),
});

/** The same backlog, as the people who use the site meet it. It holds up every session, not only those in it. */
export const blockingCleanUp = defineCause('blocking-clean-up', {
  outcome: 'expired',
  checklist: [38],
  name: { en: 'ASP.NET Core’s clean-up blocks requests', ja: 'ASP.NET Core の削除処理による待ち' },
  why: {
    en: 'Expired rows have piled up in the cache table. ASP.NET Core tries to delete them all in one statement, by default every 30 minutes, and requests wait until that times out.',
    ja: 'キャッシュテーブルに期限切れの行がたまっています。ASP.NET Core は、既定では 30 分ごとにこれを 1 つの SQL 文で削除しようとし、その文がタイムアウトするまでリクエストが待たされます。',
  },
  remedy: emptyInBatches,
  ask: {
    en: 'Does the site freeze for everyone at once, at regular intervals such as every 30 minutes?',
    ja: '30 分おきなど一定の間隔で、全員が同時に応答しなくなりますか？',
  },
  appliesTo: ({ study }) => backloggedLayouts(study).includes('core'),
  examine: () => possible,
});

export const noExpiry = defineCause('no-expiry', {
  outcome: 'readable',
  name: { en: 'Redis keys without a TTL', ja: 'TTL のない Redis のキー' },
  why: {
    en: 'Some sessions in Redis have no expiry (TTL), and Redis never removes such keys.',
    ja: '取得したデータに TTL のないセッションがあります。このようなキーは削除されません。',
  },
  remedy: {
    en: 'Find what removed the TTL, such as a migration, and set one again.',
    ja: '移行作業など TTL が失われた原因を調べ、設定し直してください。',
  },
  ask: {
    en: 'On the Redis server, does TTL give -1 for any session’s key?',
    ja: 'Redis で、TTL コマンドが -1 を返すセッションのキーはありますか？',
  },
  examine: (inquiry) => inStore(inquiry, 'store = 1 AND expires IS NULL AND items > 0'),
});

export const longTimeout = defineCause('long-timeout', {
  outcome: 'readable',
  checklist: [28],
  question: levelsOff,
  name: { en: 'A long timeout', ja: '長いタイムアウト' },
  why: {
    en: 'Sessions stay for over an hour after their last request, so the store holds far more of them than are in use.',
    ja: '最後のリクエストから 1 時間以上セッションが残るため、使用中の数よりはるかに多く保存されます。',
  },
  remedy: {
    en: 'Shorten the session timeout as far as your users’ work allows.',
    ja: '支障のない範囲でタイムアウトを短くしてください。',
  },
  examine(inquiry) {
    const stored = inStore(inquiry, 'timeout > 3600');
    const stated = inConfig(
      inquiry,
      ({ timeout }) => timeout.value > 60 && [timeout, `timeout="${String(timeout.value)}"`],
    );
    const isOfOneStored = inquiry.owner !== undefined && inquiry.hasStore;
    if (stored.is === 'absent' && stated.is === 'possible' && !isOfOneStored) return stated;
    return stored.is === 'unknown' && stated.is !== 'unknown' ? stated : stored;
  },
});

export const emptySessions = defineCause('empty-sessions', {
  outcome: 'readable',
  name: { en: 'Sessions that hold nothing', ja: '空のセッション' },
  why: {
    en: 'Most sessions are empty. A crawler or health check that keeps no cookie leaves one behind at each request.',
    ja: 'セッションの大半が空です。Cookie を保持しないクローラやヘルスチェックからのアクセスでは、リクエストのたびにセッションが 1 件作られます。',
  },
  remedy: {
    en: 'Point health checks at a page with EnableSessionState set to False, and pass session ids in cookies.',
    ja: 'ヘルスチェックの対象は EnableSessionState が False のページにし、ID は Cookie で渡してください。',
  },
  ask: {
    en: 'Does the IIS log show frequent requests without a cookie?',
    ja: 'IIS のログに、Cookie のないリクエストが頻繁に記録されていますか？',
  },
  examine(inquiry) {
    const sign = inStore(inquiry, inquiry.states.empty);
    return sign.is === 'possible' && inquiry.count(inquiry.states.empty) * 2 <= inquiry.count('1')
      ? absent
      : sign;
  },
});

export const bulkySessions = defineCause('bulky-sessions', {
  outcome: 'readable',
  checklist: [10, 13, 14],
  question: levelsOff,
  name: { en: 'Large sessions fill it', ja: '大きなセッションによる容量の圧迫' },
  why: {
    en: 'Sessions of over 7,000 bytes, as stored after any compression, take most of the space.',
    ja: '保存サイズ（圧縮時は圧縮後）が 7,000 バイトを超えるセッションが、容量の大半を占めています。',
  },
  remedy: {
    en: 'Keep only small keys, such as ids, in the session, and look the rest up when it is needed. Setting compressionEnabled also helps, though turning it on ends the present sessions.',
    ja: 'セッションには ID などのキーだけを保存し、残りは必要なときに取得し直してください。compressionEnabled も有効ですが、切り替え時に既存のセッションは失われます。',
  },
  examine(inquiry) {
    const sign = inStore(inquiry, 'stored_size > 7000');
    const bytesOf = (condition: string) => inquiry.count(condition, 'sum(stored_size)');
    return sign.is === 'possible' && bytesOf('stored_size > 7000') * 2 <= bytesOf('1') ? absent : sign;
  },
});

export const transactionLog = defineCause('transaction-log', {
  outcome: 'not-session',
  name: { en: 'The transaction log grows', ja: 'トランザクションログの肥大化' },
  why: {
    en: 'It is the database’s transaction log that grows, not the sessions. Every request updates a row, and in the full recovery model the log is kept until it is backed up.',
    ja: '増えているのはセッションではなく、トランザクションログです。リクエストごとに行が更新され、完全復旧モデルではバックアップするまでログが残ります。',
  },
  remedy: {
    en: 'Set the session database to the simple recovery model.',
    ja: 'セッション用データベースの復旧モデルを「単純」にしてください。',
  },
  ask: { en: 'Is it the .ldf file that grows?', ja: '大きくなっているのは .ldf ファイルですか？' },
  examine: (inquiry) =>
    inquiry.study.replica.coverage('rdb') === 'none' ? inMode(inquiry, 'SQLServer') : possible,
});

export const neverEnded = defineCause('never-ended', {
  outcome: 'readable',
  checklist: [29],
  question: levelsOff,
  name: { en: 'No logout ends a session', ja: 'ログアウトでセッションを破棄していない' },
  why: {
    en: 'Nothing calls Session.Abandon, so every session stays for its whole timeout after the user has left.',
    ja: 'Session.Abandon を呼び出していないため、ユーザが利用を終えた後も、すべてのセッションがタイムアウトまで残ります。',
  },
  remedy: {
    en: 'Call Session.Abandon at logout.',
    ja: 'ログアウト時に Session.Abandon を呼び出してください。',
  },
  examine: (inquiry) => inFindings(inquiry, [29], 'source'),
});
