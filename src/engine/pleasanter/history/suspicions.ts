import { hour, minute } from '../../model/wall-time.ts';
import { logHasGuids } from '../context/log-extent.ts';
import { traits } from '../facts.ts';
import { copyGap, usualGap } from './copy-gap.ts';
import type { Ledger } from './ledger.ts';
import type { Life } from './records.ts';

export type Suspicion =
  | 'exports-differ'
  | 'zones-differ'
  | 'unrelated'
  | 'filtered-export'
  | 'store-lost'
  | 'purged'
  | 'unlogged-client';

/** What the differences between the replay and the capture suggest. */
export interface Suspicions {
  suggests: Suspicion[];
  /** Where the store's copy ends before the log, or the log before the copy. */
  storeEnds?: number;
  logEnds?: number;
  /** Everything last written up to this time is gone. */
  lostAfter?: number;
}

/** Fewer values than this go missing by accident, as when a request fails before it writes. */
const few = 3;

/** Every request writes these, whereas an action may fail before it writes its own. */
const isSolid = ({ key, session }: Life) =>
  (key === 'LastAccessTime' && session !== undefined) || key === 'AuthenticationTicket' || key === 'View';
const latest = (times: number[]) => times.reduce((most, time) => Math.max(most, time), -Infinity);
const peopleIn = (lives: Life[]) => new Set(lives.flatMap(({ session }) => session?.browser?.userId ?? []));

/** The last writes of the browsers that worked, by the capture, and of which the log has no row. */
function unloggedBrowsers({ plan: { study }, first }: Ledger): number[] {
  const { replica, clock, backend } = study;
  if (!logHasGuids(replica)) return [];
  const times = replica.column<number>(
    `SELECT ${backend === 'rdb' ? 'latest' : 'expires'} AS time FROM owners o WHERE kind = 'browser' AND traits & ?
       AND time >= ? AND NOT EXISTS (SELECT 1 FROM requests WHERE owner = o.id) LIMIT 10000`,
    traits[backend].other,
    backend === 'rdb' ? first : clock.fromDatabase(first) + clock.retention,
  );
  return backend === 'rdb' ? times : times.map((expiry) => clock.toDatabase(expiry - clock.retention));
}

/** The store lacks much of what it should have had by its own last write. */
function whyMissing(ledger: Ledger, missing: Life[], present: Life[]): Suspicions {
  const { replica, backend } = ledger.plan.study;
  if (missing.length < Math.max(few, present.length / 5) || replica.coverage(backend) !== 'whole')
    return { suggests: [] };
  const lostAfter = latest(missing.map(({ written }) => written));
  const spared = present.filter(({ created, holder }) => created <= lostAfter && holder === 'browser');
  const isOnePersons = peopleIn(present).size === 1 && peopleIn(missing).size > 2;
  if (spared.length > missing.length / 10 || (isOnePersons && backend === 'rdb'))
    return { suggests: ['filtered-export'] };
  return { suggests: backend === 'redis' ? ['store-lost'] : ['store-lost', 'purged'], lostAfter };
}

/** `lives` are the values that the capture should hold; `offsets`, how much later it dates those that it does. */
export function suspicionsOf(ledger: Ledger, lives: Life[], offsets: number[]): Suspicions {
  const { study } = ledger.plan;
  const gap = study.backend === 'redis' ? copyGap(study) : null;
  const solid = lives.filter((life) => isSolid(life) && life.store === study.backend);
  const [present, missing] = [solid.filter(({ entry }) => entry), solid.filter(({ entry }) => !entry)];
  const unlogged = unloggedBrowsers(ledger);
  if (
    gap?.ends === 'unrelated' ||
    (present.length === 0 &&
      missing.length >= few &&
      unlogged.filter((time) => time <= ledger.last).length >= few)
  )
    return { suggests: ['unrelated'] };
  const offset = Math.abs(offsets.toSorted((a, b) => a - b)[offsets.length >> 1] ?? 0);
  const isShifted =
    offsets.length >= few &&
    offset > 14 * minute &&
    offsets.every((each) => Math.abs(Math.abs(each) - offset) < minute);
  if (isShifted) return { suggests: ['exports-differ', 'zones-differ'] };

  const end = gap?.ends === 'redis' ? gap.at : lastStored(ledger);
  const found = whyMissing(
    ledger,
    missing.filter(({ written }) => written <= end),
    present,
  );
  const later = [
    ...unlogged.filter((time) => time > ledger.last + usualGap),
    ...offsets.filter((each) => each > usualGap),
  ];
  if (gap?.ends === 'log' || later.length >= Math.min(few, Math.max(present.length / 2, 1)))
    found.logEnds = ledger.last;
  else if (
    solid.some(({ written }) => written > end + usualGap) &&
    !found.suggests.includes('filtered-export')
  )
    found.storeEnds = end;
  if (found.storeEnds !== undefined || found.logEnds !== undefined) found.suggests.push('exports-differ');
  if (ledger.plan.amendments.losses && !found.suggests.includes('store-lost'))
    found.suggests.push('store-lost');
  if (unlogged.some((time) => time <= ledger.last)) found.suggests.push('unlogged-client');
  return found;
}

/** The store's last write. One far beyond the log comes from a clock that jumped. */
function lastStored({ plan: { study }, last }: Ledger): number {
  const { replica, clock, backend } = study;
  if (backend === 'redis') return clock.toDatabase(clock.capturedAt.redis);
  return replica.number('SELECT max(latest) FROM owners WHERE latest <= ?', last + hour) ?? last;
}
