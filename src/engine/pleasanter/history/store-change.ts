import type { Store } from '../../model/entry.ts';
import { minute, second } from '../../model/wall-time.ts';
import { traits } from '../facts.ts';
import type { PleasanterStudy } from '../study.ts';
import { logStart, nextScreen, readSettings } from './server.ts';

// Every time here is the database's wall time.

/** A change of UseKeyValueStore. Nothing records one, so it is dated by the last write to the store that it left. */
export interface StoreChange {
  from: Store;
  time: number;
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

/** A stray node's last write is no change. A change needs the settings read anew, before people go on working. */
function tookEffect(study: PleasanterStudy, time: number): boolean {
  const { replica, backend } = study;
  if (replica.table('SysLogs')?.complete && (logStart(study) ?? Infinity) <= time)
    return readSettings(
      study,
      time - clockError,
      nextScreen(study, time + rollOut) ?? Number.MAX_SAFE_INTEGER,
    );
  return replica.coverage(backend) !== 'whole' || (lastWrite(study, backend, Infinity) ?? 0) > time;
}

/** `presentInUse` is the last sign, before the change, that the present store was in use as well. */
function findChange(study: PleasanterStudy): (StoreChange & { presentInUse: number }) | null {
  const from = study.backend === 'redis' ? 'rdb' : 'redis';
  const time = lastWrite(study, from, Infinity);
  if (time === null || !tookEffect(study, time)) return null;
  const presentInUse = lastWrite(study, study.backend, time - clockError) ?? -Infinity;
  // Nodes that disagree write to both stores side by side.
  return presentInUse > time - study.clock.retention ? null : { from, time, presentInUse };
}

const changes = new WeakMap<PleasanterStudy, ReturnType<typeof findChange>>();

/** The change of back end that came after `time`, if the other store was the one in use then. */
export function storeChangeAfter(study: PleasanterStudy, time: number): StoreChange | null {
  if (!changes.has(study)) changes.set(study, findChange(study));
  const change = changes.get(study);
  return change && change.presentInUse < time && time <= change.time + clockError ? change : null;
}
