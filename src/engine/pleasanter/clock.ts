import type { Zone } from 'luxon';
import type { Entry, Store } from '../model/entry.ts';
import { plain, type Plain } from '../model/tagged.ts';
import { isCalendarTime, minute, wallText } from '../model/wall-time.ts';
import { fromWall, toWall } from '../case/zone.ts';

export interface ClockSetup {
  databaseZone: Zone;
  applicationZone: Zone;
  retentionMinutes: number;
  capturedAt: Record<Store, number>;
}

/** Clocks change only on a quarter hour, and a replay asks about one quarter thousands of times. */
export function byQuarterHour(
  convert: (time: number, zone: Zone) => number,
  zone: Zone,
): (time: number) => number {
  const last = { quarter: NaN, shift: 0 };
  return (time) => {
    const quarter = Math.floor(time / (15 * minute));
    if (quarter !== last.quarter) {
      last.quarter = quarter;
      last.shift = Number.isFinite(time) ? convert(time, zone) - time : 0;
    }
    return time + last.shift;
  };
}

/** Converts between instants (Unix milliseconds) and the wall times of the database and the application. */
export class Clock {
  readonly databaseZone: Zone;
  readonly applicationZone: Zone;
  /** RetentionPeriod in milliseconds. */
  readonly retention: number;
  /** A backup and a Redis dump are seldom taken at the same moment. */
  readonly capturedAt: Record<Store, number>;
  readonly fromDatabase: (wall: number) => number;
  readonly toDatabase: (instant: number) => number;
  readonly fromApplication: (wall: number) => number;
  readonly toApplication: (instant: number) => number;

  constructor(setup: ClockSetup) {
    this.databaseZone = setup.databaseZone;
    this.applicationZone = setup.applicationZone;
    this.retention = setup.retentionMinutes * minute;
    this.capturedAt = setup.capturedAt;
    this.fromDatabase = byQuarterHour(fromWall, setup.databaseZone);
    this.toDatabase = byQuarterHour(toWall, setup.databaseZone);
    this.fromApplication = byQuarterHour(fromWall, setup.applicationZone);
    this.toApplication = byQuarterHour(toWall, setup.applicationZone);
  }

  /** Redis keeps no time for a field, but each write resets the TTL of its whole hash. */
  lastWrite({ updatedTime, expiresAt }: Pick<Entry, 'updatedTime' | 'expiresAt'>): number | null {
    if (updatedTime !== null) return this.fromDatabase(updatedTime);
    return expiresAt === null ? null : expiresAt - this.retention;
  }

  age(entry: Entry): number | null {
    const written = this.lastWrite(entry);
    return written === null ? null : this.capturedAt[entry.store] - written;
  }

  /** What the `time` column holds for an entry of this age. */
  timeAtAge(store: Store, age: number): number {
    const written = this.capturedAt[store] - age;
    return store === 'rdb' ? this.toDatabase(written) : written + this.retention;
  }

  /** Every time that people read is on the database's clock, as the rows and logs are. */
  stamp(instant: number): Plain {
    const wall = isCalendarTime(instant) ? this.toDatabase(instant) : NaN;
    return plain(isCalendarTime(wall) ? wallText(wall) : '?');
  }
}
