import { defineMessage } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { overdueIn } from '../../backlog.ts';
import { defineCause } from '../cause.ts';
import { idleness } from '../idleness.ts';
import type { Inquiry } from '../inquiry.ts';
import { awaiting } from '../recorded-signs.ts';
import * as replays from '../replays.ts';
import { absent, certain, inMode, inStore, lacking, possible } from '../signs.ts';
import { missesNone } from './caches.ts';

export const restart = defineCause('restart', {
  outcome: 'removed',
  checklist: [19],
  isCommon: true,
  replay: replays.restart,
  name: { en: 'The process that held it restarted', ja: 'セッションを保持するプロセスの再起動' },
  why: {
    en: 'Sessions are kept in a process’s memory, and all end when it restarts. For InProc, a recycle or a change to web.config or bin is enough.',
    ja: 'セッションはプロセスのメモリにあり、再起動ですべて消えます。InProc では、リサイクルや web.config、bin の変更でも消えます。',
  },
  remedy: {
    en: 'Keep sessions in SQL Server or Redis. The event log tells why the process restarted.',
    ja: 'セッションを SQL Server か Redis に保存してください。再起動の理由はイベントログで確認できます。',
  },
  ask: {
    en: 'Did everyone lose their sessions at the same moment?',
    ja: '全員のセッションが同時に切れましたか？',
  },
  examine: (inquiry) => inMode(inquiry, 'InProc', 'StateServer'),
});

export const eviction = defineCause('eviction', {
  outcome: 'removed',
  name: { en: 'Redis dropped the keys', ja: 'Redis によるキーの削除' },
  why: {
    en: 'The sessions were dropped by Redis, which evicts keys when it reaches its memory limit (maxmemory), and loses them at a restart unless it saves to disk.',
    ja: 'Redis 側でセッションが削除されました。Redis はメモリの上限（maxmemory）に達するとキーを削除します。永続化していなければ、再起動でも失われます。',
  },
  remedy: {
    en: 'Give Redis more memory, or an instance for sessions alone, and turn on persistence.',
    ja: 'Redis のメモリを増やすかセッション専用のインスタンスを用意し、永続化を有効にしてください。',
  },
  ask: {
    en: 'Does Redis’s INFO command show evicted_keys above 0, or a restart at that time?',
    ja: 'Redis の INFO コマンドで evicted_keys が 1 以上になっているか、発生時刻に Redis が再起動していますか？',
  },
  examine(inquiry) {
    if (missesNone(inquiry) || inquiry.isInMemory) return absent;
    if (inquiry.coverage('redis') !== 'none') return possible;
    if (inquiry.hasStore) return absent;
    return inquiry.system === 'core'
      ? awaiting(inquiry, ['verboseLog', 'startUp'])
      : inMode(inquiry, 'Custom');
  },
});

const revived = defineMessage('aspnet.cause.idle.revived', {
  en: 'Expired rows are not being deleted, and SQL Server serves one as before, so a timeout loses no session here.',
  ja: '期限切れの行が削除されておらず、SQL Server はそのような行もそのまま返すため、この環境ではタイムアウトでセッションは失われません。',
});

/** Whether the sessions concerned are all in a SQL Server whose clean-up job has stopped, as any row may show. */
function outlivesTimeout(inquiry: Inquiry): boolean {
  const { study } = inquiry;
  return (
    inquiry.count('1', '1') > 0 &&
    inquiry.count(`layout <> 'sql-server'`, '1') === 0 &&
    study.replica.number(`SELECT 1 FROM asp_sessions s WHERE ${overdueIn(study, 'sql-server')}`) !== null
  );
}

export const idle = defineCause('idle', {
  id: 'idle-timeout',
  outcome: 'expired',
  isCommon: true,
  replay: replays.expiry,
  name: { en: 'The timeout passed', ja: 'タイムアウト' },
  why: {
    en: 'The site received no request from the user within the session’s timeout, so the session expired.',
    ja: 'タイムアウトまでにリクエストがなく、セッションが期限切れになりました。',
  },
  remedy: {
    en: 'Warn users before expiry, or have the page renew the session at intervals. Lengthen the timeout only as far as needed.',
    ja: '期限が切れる前に画面で警告するか、ページから定期的に通信してセッションを延長してください。タイムアウトの延長は必要最小限にしてください。',
  },
  ask: {
    en: 'Had the user been idle for longer than the session’s timeout?',
    ja: '発生の直前に、セッションのタイムアウトより長く操作していない時間がありましたか？',
  },
  examine(inquiry) {
    if (outlivesTimeout(inquiry)) return { is: 'absent', because: revived() };
    if (inquiry.owner !== undefined && inquiry.count('1', 'max(expires IS NULL AND items > 0)') > 0)
      return absent;
    // SQLServer mode serves an expired row until it is deleted, so only another store's expiry proves a loss.
    const lapsed =
      inquiry.owner === undefined
        ? absent
        : inStore(inquiry, `${inquiry.states.expired} AND layout <> 'sql-server'`);
    return lapsed.is === 'possible' ? certain(lapsed) : idleness(inquiry);
  },
});

export const notInStore = defineCause('not-in-store', {
  outcome: 'absent',
  isRisk: true,
  appliesTo: ({ owner }) => owner !== undefined,
  name: { en: 'The id is not in the store', ja: '保存先に ID がない' },
  why: {
    en: '{live, select, true {The one Redis database that was read holds no session under this id. The site may use a database of another number, so check that first. Redis} other {The data that was captured holds no session under this id. The store}} keeps no trace of whether one expired, was abandoned or was never saved.',
    ja: '{live, select, true {読み込んだ Redis のデータベースには、この ID のセッションがありません。サイトが別の番号のデータベースを使っていないか、先に確認してください。} other {取得したデータに、この ID のセッションはありません。}}期限切れ、破棄、未保存のどれによるものかは、記録が残らないため判別できません。',
  },
  remedy: {
    en: 'Look for the lost session’s last request, and for a logout, in the IIS log.',
    ja: 'IIS のログで、切れたセッションの最後のリクエストとログアウトの有無を確認してください。',
  },
  quotes: ({ study }) => ({
    live: plain(String(study.replica.sources.some(({ live, store }) => live && store === 'redis'))),
  }),
  examine(inquiry) {
    if (inquiry.isInMemory || inquiry.count('1') > 0) return absent;
    return inquiry.hasStore && !inquiry.isStorePartial ? possible : lacking('store');
  },
});

const hasBrokenItem = `damaged_items > 0 AND EXISTS (SELECT 1 FROM entries e WHERE e.owner = s.owner
  AND e.details ->> 'session' = s.id AND e.details ->> 'damage' IN ('cut', 'malformed'))`;

export const unreadable = defineCause('unreadable', {
  outcome: 'absent',
  checklist: ['damaged-session'],
  appliesTo: ({ system, hasStore }) => system !== 'core' || hasStore,
  name: { en: 'The stored session is unreadable', ja: '保存されたセッションの破損' },
  why: {
    en: 'The stored session data is corrupt, so the application cannot load the session, or one of its items.',
    ja: '保存されているセッションのデータが壊れているため、アプリケーションはセッションまたはその項目を読み込めません。',
  },
  remedy: {
    en: 'Delete the affected session. Check that no code stores null under a null name, and that all servers agree on compressionEnabled.',
    ja: '該当のセッションを削除してください。名前も値も null の項目を保存するコードがないか、compressionEnabled が全サーバで同じかを確認してください。',
  },
  ask: {
    en: 'Does the user get an error that the session state is invalid or corrupted?',
    ja: '「セッション状態の情報が無効、または壊れている」というエラーが出ますか？',
  },
  examine(inquiry) {
    const sign = inStore(inquiry, `(damage = 'malformed' OR (damage IS NULL AND ${hasBrokenItem}))`, [
      'StateServer',
    ]);
    // An export may have cut the blob, so the stored one could be whole or not.
    return sign.is === 'absent' && inquiry.count(`damage = 'cut'`, '1') > 0 ? lacking('store') : sign;
  },
});
