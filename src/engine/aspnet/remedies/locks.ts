import { redisForm, sqlForm } from '../../case/scripts/clients.ts';
import { dialects, literal } from '../../case/scripts/dialects.ts';
import { redactedCase } from '../../case/scripts/wording.ts';
import { isRedacted } from '../../case/share/redacted.ts';
import { defineMessages, duration } from '../../model/message.ts';
import type { ScriptPart } from '../../model/remedy.ts';
import { second, wallIso } from '../../model/wall-time.ts';
import { lockSql, usualLimit } from '../locks.ts';
import { sessions, type Session } from '../sessions.ts';
import type { AspNetStudy } from '../study.ts';
import { redisRelease } from './redis-locks.ts';
import { findTable, onTable } from './tables.ts';
import { say as common, sqlOpening, type Writer } from './writer.ts';

const say = defineMessages('aspnet.remedy.locks', {
  summary: {
    en: "Releases {count, plural, one {# lock} other {# locks}}, and keeps the sessions' items. A lock is released only if it is still the one that was captured, and has been held for {age} by the server's own clock or will never expire.",
    ja: 'ロック {count, number} 件を解除します。セッションの項目は残ります。取得時と同じロックのままで、実行時のサーバの時計でも {age}以上保持されているもの（または期限のないもの）だけが対象です。',
  },
  inRedis: {
    en: '{count, plural, one {# more lock is} other {# more locks are}} in Redis. Open its dump without the database for that script.',
    ja: 'このほか、Redis にもロックが {count, number} 件あります。そのスクリプトは、データベースを含めずに Redis のダンプを開いて作成してください。',
  },
});

const locksPerStatement = 200;

/** Unlike TempReleaseStateItemExclusive it leaves Expires alone, so that it revives no session. */
function* sqlRelease(locks: Session[], age: number, lookOnly: boolean): Generator<ScriptPart> {
  const same = ({ owner, page, lockCookie, lockDate }: Session) =>
    `(SessionId = ${literal(dialects.SQLServer, owner + page)} AND LockCookie = ${String(lockCookie)} AND LockDate = '${wallIso(lockDate ?? 0)}')`;
  function* statements(start: string): Generator<string> {
    const isOld = `Locked = 1 AND LockDate <= DATEADD(second, -${String(Math.ceil(age / second))}, GETUTCDATE())`;
    for (let from = 0; from < locks.length; from += locksPerStatement) {
      const named = locks.slice(from, from + locksPerStatement).map(same);
      yield onTable(`${start} WHERE ${isOld} AND (\n  ${named.join('\n  OR ')});`);
    }
  }
  yield* [...sqlOpening('SQLServer'), ...findTable('SQLServer', 'sql-server'), common.look()];
  yield* statements('SELECT SessionId, LockDate FROM {table}');
  if (lookOnly) return;
  yield common.change();
  yield* statements('UPDATE {table} SET Locked = 0');
}

/** Those that can be told from a later lock. Under the usual limit, a held lock ends before a script could act. */
function releasable(study: AspNetStudy, state: 'stale' | 'held'): Session[] {
  if (state === 'held' && study.executionTimeout <= usualLimit) return [];
  const isKnown = 'iif(store, lock_local, lock_cookie) NOT NULL';
  return sessions(study.replica, `WHERE ${lockSql(study)[state]} AND ${isKnown} ORDER BY s.store, s.id`);
}

export const releaseLocks = (state: 'stale' | 'held'): Writer => ({
  covers: (study) => releasable(study, state).length > 0,
  write(study, lookOnly) {
    if (isRedacted(study.replica)) throw redactedCase();
    const all = releasable(study, state);
    const store = all[0]?.store ?? 'rdb';
    const locks = all.filter((lock) => lock.store === store);
    const age = store === 'rdb' && state === 'stale' ? study.executionTimeout : usualLimit;
    const others = all.length > locks.length ? [say.inRedis({ count: all.length - locks.length })] : [];
    const parts =
      store === 'rdb'
        ? [...others, ...sqlRelease(locks, age, lookOnly)]
        : redisRelease(locks, study.executionTimeout - age, lookOnly);
    return {
      ...(store === 'rdb' ? sqlForm : redisForm),
      store,
      entries: locks.length,
      subject: 'sessions',
      holdsSecrets: true,
      summary: say.summary({ count: locks.length, age: duration(age) }),
      parts,
    };
  },
});
