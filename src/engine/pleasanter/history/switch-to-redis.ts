import { traits } from '../facts.ts';
import type { PleasanterStudy } from '../study.ts';

/**
 * Under Redis, the last wall time at which Pleasanter is known to have kept sessions in the database.
 * Null also while such rows are recent, since one node may still write them while others use Redis.
 */
export function lastOnDatabase({ backend, replica, clock }: PleasanterStudy): number | null {
  if (backend !== 'redis') return null;
  // The Sessions API and the trial licence use the database on either back end.
  const last = replica.number(
    "SELECT max(latest) FROM owners WHERE traits & ? AND NOT traits & ? AND kind <> 'trial'",
    traits.rdb.times | traits.rdb.ticket | traits.rdb.other,
    traits.rdb.userArea,
  );
  return last !== null && last + clock.retention < clock.toDatabase(clock.capturedAt.redis) ? last : null;
}
