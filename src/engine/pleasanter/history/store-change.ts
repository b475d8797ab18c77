import type { Store } from '../../model/entry.ts';
import { minute, second } from '../../model/wall-time.ts';
import { actionIn, calling, ofCall } from '../context/requests.ts';
import { traits } from '../facts.ts';
import type { PleasanterStudy } from '../study.ts';
import { logStart, nextScreen, restartAction } from './log.ts';

// Every time here is the database's wall time.

/** A change of UseKeyValueStore. Nothing records one, so it is dated by the last write to the store that it left. */
export interface StoreChange {
  from: Store;
  time: number;
  lastUsed: number;
}

/** Redis dates a write by an expiry, on a clock of its own. */
const clockError = 5 * second;
/** Nodes are restarted one by one. */
const rollOut = 60 * minute;

/** The Sessions API and the trial licence use the database on either back end. */
function lastWrite({ replica, clock }: PleasanterStudy, store: Store, before: number): number | null {
  if (replica.coverage(store) === 'none') return null;
  const finite = (time: number) => Math.min(time, Number.MAX_SAFE_INTEGER);
  if (store === 'rdb')
    return replica.number(
      "SELECT max(latest) FROM owners WHERE traits & ? AND NOT traits & ? AND kind <> 'trial' AND latest < ?",
      traits.rdb.times | traits.rdb.ticket | traits.rdb.other,
      traits.rdb.userArea,
      finite(before),
    );
  const expires = replica.number(
    "SELECT max(expires) FROM owners WHERE kind <> 'unknown' AND expires < ?",
    Number.isFinite(before) ? clock.fromDatabase(before) + clock.retention : finite(before),
  );
  return expires === null ? null : clock.toDatabase(expires - clock.retention);
}

/** The change of back end, dated by the restart that followed the last write to the store that it left. */
export function findStoreChange(study: PleasanterStudy): StoreChange | undefined {
  const from = study.backend === 'redis' ? 'rdb' : 'redis';
  const time = lastWrite(study, from, Infinity);
  if (time === null) return undefined;
  const presentInUse = lastWrite(study, study.backend, time - clockError) ?? -Infinity;
  // Nodes that disagree write to both stores side by side.
  if (presentInUse > time - study.clock.retention) return undefined;
  const { replica, backend } = study;
  if (!replica.table('SysLogs')?.complete || (logStart(study) ?? Infinity) > time) {
    const isInUse =
      replica.coverage(backend) !== 'whole' || (lastWrite(study, backend, Infinity) ?? 0) > time;
    return isInUse ? { from, time: time + clockError, lastUsed: time } : undefined;
  }
  // A stray node's last write is no change. A change needs the settings read anew, before people go on working.
  const read = replica.number(
    `SELECT min(time) FROM requests WHERE ${calling(actionIn(restartAction, 'reloadparameters'))} AND time > ? AND time <= ?`,
    time - clockError,
    nextScreen(study, time + rollOut) ?? Number.MAX_SAFE_INTEGER,
  );
  if (read === null) return undefined;
  const lastRequest = replica.number(
    `SELECT time FROM requests WHERE time < ? AND ${ofCall('path')} NOT NULL ORDER BY time DESC LIMIT 1`,
    read,
  );
  return { from, time: Math.max(lastRequest ?? time, time) + 1, lastUsed: time };
}
