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

/** Converts between instants (Unix milliseconds) and the wall times of the database and the application. */
export class Clock {
  readonly databaseZone: Zone;
  readonly applicationZone: Zone;
  /** RetentionPeriod in milliseconds. */
  readonly retention: number;
  /** A backup and a Redis dump are seldom taken at the same moment. */
  readonly capturedAt: Record<Store, number>;

  constructor(setup: ClockSetup) {
    this.databaseZone = setup.databaseZone;
    this.applicationZone = setup.applicationZone;
    this.retention = setup.retentionMinutes * minute;
    this.capturedAt = setup.capturedAt;
  }

  fromDatabase(wall: number): number {
    return fromWall(wall, this.databaseZone);
  }

  toDatabase(instant: number): number {
    return toWall(instant, this.databaseZone);
  }

  fromApplication(wall: number): number {
    return fromWall(wall, this.applicationZone);
  }

  toApplication(instant: number): number {
    return toWall(instant, this.applicationZone);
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
