import { common } from '../../../../resources/texts/common.ts';
import type { KeyArticle, Sensitivity } from '../../model/catalog.ts';
import { defineMessages } from '../../model/message.ts';
import { article, type Topic } from './article.ts';

const say = defineMessages('aspnet.catalog.storage', {
  columns: { en: 'Columns in SQL Server', ja: 'SQL Server の列' },
  keys: { en: 'Keys in Redis', ja: 'Redis のキー' },
  sessions: { en: 'The table ASPStateTempSessions', ja: 'ASPStateTempSessions テーブル' },
  applications: { en: 'The table ASPStateTempApplications', ja: 'ASPStateTempApplications テーブル' },
  cache: { en: 'The distributed cache’s table, of any name', ja: '分散キャッシュのテーブル（名前は任意）' },
  provider: {
    en: 'One session of RedisSessionStateProvider',
    ja: 'RedisSessionStateProvider の 1 つのセッション',
  },
  coreKey: { en: 'One session in the distributed cache', ja: '分散キャッシュ内の 1 つのセッション' },
});

const stored = (id: string, place: keyof typeof say, sensitivity: Sensitivity, topic: Topic) =>
  article(`stored-${id}`, topic, {
    category: id.startsWith('redis') ? say.keys() : say.columns(),
    scope: say[place](),
    sensitivity,
  });

export const storageArticles: KeyArticle[] = [
  stored('session-id', 'sessions', 'secret', {
    pattern: 'SessionId',
    title: { en: 'Session id and application', ja: 'セッション ID とアプリケーション' },
    purpose: {
      en: 'The session id, followed by the AppId as 8 hexadecimal digits.',
      ja: 'セッション ID の後ろに、AppId を 16 進数 8 桁で付けた値です。',
    },
    trouble: {
      en: 'One id under two suffixes is two sessions, which share nothing.',
      ja: '同じ ID でも末尾が異なれば別のセッションで、内容は共有されません。',
    },
    symptoms: ['session-lost'],
  }),
  stored('expires', 'sessions', 'plain', {
    pattern: 'Created, Expires, Timeout',
    title: { en: 'Creation and expiry', ja: '作成日時と有効期限' },
    purpose: {
      en: 'In UTC. Each access sets Expires to that moment plus Timeout minutes. Reading ignores it: only the job DeleteExpiredSessions acts on it.',
      ja: 'UTC です。アクセスのたびに、Expires はその時刻の Timeout 分後になります。読み取り時には参照されず、DeleteExpiredSessions ジョブだけが使います。',
    },
    trouble: {
      en: 'Without the job, as on SQL Server Express, rows stay for ever and old ids keep working.',
      ja: 'SQL Server Express などでジョブが動いていないと、行は残り続け、古い ID も使えたままになります。',
    },
    symptoms: ['database-grows', 'wrong-session'],
  }),
  stored('lock', 'sessions', 'plain', {
    pattern: 'Locked, LockDate, LockDateLocal',
    title: { en: 'The lock', ja: 'ロック' },
    purpose: {
      en: 'Locked is 1 while a request holds the session. LockDate is when the latest lock was taken, in UTC, and stays after release. LockDateLocal is the same moment on the SQL Server’s clock.',
      ja: 'リクエストがセッションを使っている間、Locked は 1 です。LockDate は最後にロックした日時（UTC）で、解放後も残ります。LockDateLocal は同じ日時の SQL Server での現地時刻です。',
    },
    trouble: {
      en: 'A lock older than executionTimeout means that a request hung or its process died.',
      ja: 'executionTimeout より古いロックは、リクエストの停止かプロセスの異常終了を示します。',
    },
    symptoms: ['requests-slow', 'changes-lost'],
  }),
  stored('lock-cookie', 'sessions', 'plain', {
    pattern: 'LockCookie',
    title: { en: 'Number of the lock', ja: 'ロックの通し番号' },
    purpose: {
      en: '1 when the row is made, and one more for each lock taken. A save must quote the current number.',
      ja: '行の作成時は 1 で、ロックのたびに 1 増えます。保存時には現在の番号が必要です。',
    },
    trouble: {
      en: 'A save that quotes an earlier number changes nothing, and reports no error.',
      ja: '古い番号での保存は何も更新せず、エラーにもなりません。',
    },
    symptoms: ['changes-lost'],
  }),
  stored('blob', 'sessions', 'secret', {
    pattern: 'SessionItemShort, SessionItemLong',
    title: { en: 'The items', ja: '項目のデータ' },
    purpose: {
      en: 'All items as one unencrypted blob: in SessionItemShort up to 7,000 bytes, and in SessionItemLong above that.',
      ja: '全項目をまとめた、暗号化されていないバイト列です。7,000 バイトまでは SessionItemShort、それを超えると SessionItemLong に入ります。',
    },
    trouble: {
      en: 'The whole blob travels with each request. An export from a grid cuts long cells.',
      ja: 'リクエストのたびに全体が転送されます。グリッドからのエクスポートでは、長いセルが切り詰められます。',
    },
    symptoms: ['requests-slow', 'database-grows'],
  }),
  stored('flags', 'sessions', 'plain', {
    pattern: 'Flags',
    title: { en: 'Placeholder mark', ja: '未初期化フラグ' },
    purpose: {
      en: '1 marks an empty placeholder, stored to reserve an id. The first read clears it.',
      ja: '1 は、ID を確保するために保存された空のセッションです。最初の読み取りで 0 に戻ります。',
    },
    trouble: {
      en: 'With ids in URLs, each client that does not follow the redirect leaves one behind.',
      ja: 'ID を URL で渡す構成では、リダイレクトに従わないクライアントのアクセスごとに 1 行残ります。',
    },
    symptoms: ['database-grows'],
  }),
  stored('application', 'applications', 'plain', {
    pattern: 'AppId, AppName',
    title: common.application,
    purpose: {
      en: 'AppName is the application’s IIS path, which holds the site’s number. AppId is a hash of it.',
      ja: 'AppName は、サイトの番号を含む IIS 上のパスです。AppId はそのハッシュ値です。',
    },
    trouble: {
      en: 'If the site’s number differs between the servers of a farm, they do not share sessions.',
      ja: 'Web ファームのサーバ間でサイトの番号が異なると、セッションは共有されません。',
    },
    symptoms: ['session-lost'],
  }),
  stored('core-cache', 'cache', 'secret', {
    pattern: 'Id, Value, ExpiresAtTime',
    title: { en: 'Cache table of ASP.NET Core', ja: 'ASP.NET Core のキャッシュテーブル' },
    purpose: {
      en: 'Id is the cache key and Value the session. Each request moves ExpiresAtTime on by SlidingExpirationInSeconds.',
      ja: 'Id はキャッシュキー、Value はセッションの内容です。リクエストのたびに、ExpiresAtTime は SlidingExpirationInSeconds 秒後に延長されます。',
    },
    trouble: {
      en: 'The application deletes expired rows itself, so they stay while it is idle.',
      ja: '期限切れの行はアプリケーション自身が削除するため、アクセスがない間は残ります。',
    },
    symptoms: ['database-grows'],
  }),
  stored('redis-data', 'provider', 'secret', {
    pattern: '{app_id}_Data',
    title: { en: 'The items in Redis', ja: 'Redis 上の項目' },
    purpose: {
      en: 'Up to 4.x, the hash _Data has a field for each item. From 5.0, the string _SessionStateItemCollection holds them all. 1.x writes no braces.',
      ja: '4.x まではハッシュ _Data に項目ごとのフィールドがあります。5.0 からは文字列 _SessionStateItemCollection に全項目が入ります。1.x のキーには波かっこがありません。',
    },
    trouble: {
      en: 'These layouts do not read one another, so an upgrade or another applicationName ends every session. So can eviction under maxmemory.',
      ja: '形式に互換性はなく、プロバイダの更新や applicationName の変更で全セッションが切れます。メモリの上限（maxmemory）に達した場合にも削除されます。',
    },
    symptoms: ['session-lost'],
  }),
  stored('redis-timeout', 'provider', 'secret', {
    pattern: '{app_id}_Internal',
    title: { en: 'The timeout in Redis', ja: 'Redis 上のタイムアウト' },
    purpose: {
      en: 'The timeout in seconds, which each request applies as the TTL of this key and of the items. From 5.0 the key ends in _SessionTimeout.',
      ja: '秒単位のタイムアウトです。リクエストのたびに、このキーと項目のキーの TTL に設定されます。5.0 からはキーの末尾が _SessionTimeout です。',
    },
    trouble: { en: 'A key without a TTL is never removed.', ja: 'TTL のないキーは削除されません。' },
    symptoms: ['database-grows'],
  }),
  stored('redis-lock', 'provider', 'secret', {
    pattern: '{app_id}_Write_Lock',
    title: { en: 'The lock in Redis', ja: 'Redis 上のロック' },
    purpose: {
      en: 'Exists while a request holds the session. Its value is the web server’s local time in ticks, and it expires after executionTimeout. From 5.0 the key ends in _WriteLock.',
      ja: 'リクエストがセッションを使っている間だけ存在します。値は Web サーバの現地時刻（tick）で、executionTimeout が過ぎると消えます。5.0 からはキーの末尾が _WriteLock です。',
    },
    trouble: {
      en: 'A request that outlasts its lock loses its save.',
      ja: 'ロックが消えた後に終わったリクエストの保存は失われます。',
    },
    symptoms: ['requests-slow', 'changes-lost'],
  }),
  stored('redis-core', 'coreKey', 'secret', {
    pattern: '{InstanceName}{CacheKey}',
    title: { en: 'ASP.NET Core in Redis', ja: 'Redis 上の ASP.NET Core' },
    purpose: {
      en: 'A hash whose field data is the session, sldexp its idle timeout in ticks, and absexp -1.',
      ja: 'data にセッションの内容、sldexp にアイドルタイムアウト（tick）、absexp に -1 が入ったハッシュです。',
    },
    trouble: {
      en: 'Servers that do not share Data Protection keys cannot read each other’s cookie, and start a new session.',
      ja: 'Data Protection のキーを共有していないサーバは、互いの Cookie を読めず、新しいセッションを始めます。',
    },
    symptoms: ['session-lost', 'id-changes'],
    errors: ['Error unprotecting the session cookie.'],
  }),
];
