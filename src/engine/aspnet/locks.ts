import { minute, second } from '../model/wall-time.ts';
import type { SessionCapture } from './capture.ts';

/** The framework's own limit for a request. A lock that is older has outlived any ordinary page. */
export const usualLimit = 110 * second;

/** A request that has held its lock for less may be any page that was loading at the capture. */
const longHold = 10 * second;

/** Every zone differs from UTC by a multiple of this. */
const zoneStep = 15 * minute;
/** How far the clocks of a web server, of Redis and of the capture may disagree. */
const slack = minute;

/**
 * Redis keeps no time for a lock, but gives it a TTL of executionTimeout. The lock's value, the web server's local
 * time, shows whether that was the executionTimeout of this case, and not a guess or another application's.
 */
function redisSince({ capturedAt, executionTimeout, settings }: SessionCapture): string {
  const since = `(lock_expires - ${String(executionTimeout)})`;
  const tests = [
    `lock_expires > ${String(capturedAt.redis)}`,
    `${since} <= ${String(capturedAt.redis + slack)}`,
  ];
  if (settings.executionTimeout.origin !== 'given') {
    const apart = `(abs(${since} - lock_local) + ${String(slack)}) % ${String(zoneStep)}`;
    tests.push(`coalesce(${apart}, 0) <= ${String(2 * slack)}`);
  }
  return `iif(${tests.join(' AND ')}, ${since}, NULL)`;
}

/** SQL on `asp_sessions`. `since` and `age` are milliseconds, or NULL where they cannot be told. */
export function lockSql(
  study: SessionCapture,
): Record<'since' | 'age' | 'stale' | 'held' | 'undated', string> {
  const { capturedAt, executionTimeout } = study;
  const since = `iif(store, ${redisSince(study)}, lock_date)`;
  const age = `(iif(store, ${String(capturedAt.redis)}, ${String(capturedAt.rdb)}) - ${since})`;
  // A Redis lock ends by itself at executionTimeout, so it is never seen to be that old.
  const limit = `iif(store, ${String(usualLimit)}, ${String(executionTimeout)})`;
  const stale = `locked AND (store AND lock_expires IS NULL OR coalesce(${age} >= ${limit}, 0))`;
  return {
    since,
    age,
    stale,
    held: `locked AND NOT (${stale}) AND ${age} >= ${String(longHold)}`,
    undated: `locked AND lock_expires > ${String(capturedAt.redis)} AND ${since} IS NULL`,
  };
}

export interface Lock {
  isStale: boolean;
  /** When it was taken, if that can be told. */
  since: number | null;
}

export function lockOf(study: SessionCapture, { id, locked }: { id: number; locked: number }): Lock {
  if (!locked) return { isStale: false, since: null };
  const { stale, since } = lockSql(study);
  const [row] = study.replica.rows<{ stale: number; since: number | null }>(
    `SELECT ${stale} AS stale, ${since} AS since FROM asp_sessions WHERE id = ?`,
    id,
  );
  return { isStale: row?.stale === 1, since: row?.since ?? null };
}
