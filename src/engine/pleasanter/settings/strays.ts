import type { Replica } from '../../case/replica.ts';
import { day, hour } from '../../model/wall-time.ts';
import { marks } from '../facts.ts';
import { clockGap, readings } from './zones.ts';

/** The clean-up runs once for each date, and a date can last 25 hours. */
export const cleanUpInterval = day + hour;
/** Times closer together than this are not told apart. */
export const strayMargin = hour;

const few = 6;
/** Where more than their distance speaks against them. */
const several = 20;

const visitors = `FROM owners WHERE kind IN ('browser', 'ticket')`;

/** The newest of some times, given newest first, past a few that lie more than `silence` beyond all the rest. */
export function pastStrays(times: number[], silence: number): number | null {
  const cut = times.findLastIndex(
    (time, at) => at <= Math.min(few, times.length / 3) && (times[at - 1] ?? Infinity) - time > silence,
  );
  return times[cut] ?? null;
}

/** Enough of the newest values of a column for `pastStrays`. */
export const newestTimes = (replica: Replica, column: string, from: string): number[] =>
  replica.column<number>(
    `SELECT ${column} ${from} AND ${column} NOT NULL ORDER BY 1 DESC LIMIT ?`,
    3 * several,
  );

/** Whether the application's own clock, in LastAccessTime, denies the dates of the owners last written in a span. */
function isDenied(replica: Replica, from: number, until: number): boolean {
  const accesses = [
    ...replica.entries({
      store: 'rdb',
      where: `e.owner IN (SELECT id ${visitors} AND latest BETWEEN ? AND ?) AND e.time >= ?
        AND +e.key IN (SELECT id FROM keys WHERE kind = 'last-access-time') AND NOT e.marks & ? AND e.moment NOT NULL`,
      params: [from, until, from - strayMargin, marks.unreadable],
    }),
  ];
  const usual = clockGap(replica)?.gap ?? 0;
  const leads = accesses.map((entry) =>
    readings(entry).map((wall) => (entry.updatedTime ?? wall) - usual - wall),
  );
  return (
    leads.length > 0 &&
    leads.every((each) => Math.max(...each) > 0 && each.every((lead) => Math.abs(lead) > strayMargin))
  );
}

export interface LastWrite {
  /** The database's wall time. */
  time: number | null;
  /** Whether later rows were set aside. */
  hasStrays: boolean;
}

/**
 * When a browser or ticket was last written, leaving out a few that a clock which jumped has dated ahead of the rest.
 * `taken` is the latest wall time at which the capture can have been made, where something other than the rows tells.
 */
export function lastWrite(replica: Replica, retention: number, taken?: number): LastWrite {
  const times = newestTimes(replica, 'latest', visitors);

  /** Judges the owners from `first` up to, but without, `next`. */
  function areStrays(first: number, next: number): boolean {
    const [until = 0, from = 0, rest = 0] = [times[first], times[next - 1], times[next]];
    if (isDenied(replica, from, until)) return true;
    if (taken !== undefined) return from > taken + strayMargin;
    if (next > Math.min(few, times.length / 3)) return false;
    // Every request is logged.
    const logged = (replica.number('SELECT max(time) FROM requests') ?? NaN) + strayMargin;
    if (next <= 2 && rest <= logged && logged < from) return true;
    // A request made that late would have set off a clean-up of all the rest, and until then the clean-up worked.
    const oldest = replica.number(`SELECT min(latest) ${visitors}`) ?? rest;
    return from - rest > Math.max(retention, cleanUpInterval) && rest - oldest <= retention + cleanUpInterval;
  }

  let [first, cut] = [0, 0];
  for (let next = 1; next <= Math.min(several, times.length / 2); next++) {
    if ((times[next - 1] ?? 0) - (times[next] ?? 0) <= strayMargin) continue;
    if (areStrays(first, next)) cut = next;
    first = next;
  }
  return { time: times[cut] ?? null, hasStrays: cut > 0 };
}

/** The last sign of life in the database, as a wall time: a write or a logged request, but no stray one. */
export function lastActivity(replica: Replica, retention: number, taken?: number): number | null {
  const { time, hasStrays } = lastWrite(replica, retention, taken);
  const written = time ?? replica.number('SELECT max(latest) FROM owners');
  // The clock that dated those rows dated their requests too.
  const log = `FROM requests WHERE ${hasStrays ? `time <= ${String((time ?? 0) + strayMargin)}` : '1'}`;
  const logged = pastStrays(newestTimes(replica, 'time', log), cleanUpInterval);
  return written === null ? logged : Math.max(written, logged ?? written);
}

/** Redis would have dropped every other hash before a write that lies more than RetentionPeriod after theirs. */
export const lastExpiry = (replica: Replica, retention: number): number | null =>
  pastStrays(newestTimes(replica, 'expires', visitors), Math.max(retention, strayMargin)) ??
  replica.number('SELECT max(expires) FROM owners');
