import type { Zone } from 'luxon';
import { toWall, zoneOf } from '../case/zone.ts';
import type { Replica } from '../case/replica.ts';
import type { Candidate, Study } from '../model/application.ts';
import type { Decoded, Entry, FieldGroup, FieldReading, Store } from '../model/entry.ts';
import { just, type Message } from '../model/message.ts';
import type { Plain } from '../model/tagged.ts';
import { keyKindOf, readingOf, storageOf } from './catalog/index.ts';
import { byQuarterHour, type Clock } from './clock.ts';
import { Directory } from './context/directory.ts';
import { logNotices } from './context/log-extent.ts';
import { PleasanterNames } from './names.ts';
import { releaseHas, type Behaviour } from './release.ts';
import { clockOf } from './settings/capture.ts';
import type { PleasanterSettings, SettingValues } from './settings/values.ts';

/** One case under one set of settings: what rules and decoders work from. */
export class PleasanterStudy implements Study {
  readonly replica: Replica;
  readonly settings: PleasanterSettings;
  /** The store that Pleasanter reads. */
  readonly backend: Store;
  readonly clock: Clock;
  readonly directory: Directory;
  readonly names: PleasanterNames;
  /** The zone in which the daily clean-up tells one day from the next. */
  readonly dayZone: Zone;
  readonly toDayZone: (instant: number) => number;
  readonly #behaviours = new Map<Behaviour, boolean>();

  constructor(replica: Replica, settings: PleasanterSettings) {
    this.replica = replica;
    this.settings = settings;
    this.backend = settings['Session.UseKeyValueStore'].value ? 'redis' : 'rdb';
    this.clock = clockOf(replica, settings);
    this.dayZone = zoneOf(settings['Service.TimeZoneDefault'].value);
    this.toDayZone = byQuarterHour(toWall, this.dayZone);
    this.directory = new Directory(replica);
    this.names = new PleasanterNames(replica, this.directory);
  }

  /** The same case, supposing other settings. */
  supposing(values: Partial<SettingValues>): PleasanterStudy {
    const given = Object.entries<unknown>(values).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, { value, origin: 'given' }] as const],
    );
    return new PleasanterStudy(this.replica, { ...this.settings, ...Object.fromEntries(given) });
  }

  releaseHas(behaviour: Behaviour): boolean {
    let has = this.#behaviours.get(behaviour);
    if (has === undefined)
      this.#behaviours.set(behaviour, (has = releaseHas(this.settings.pleasanter.value, behaviour)));
    return has;
  }

  decode(entry: Entry, value: string): Decoded {
    return keyKindOf(entry.key).decode(value, entry, this);
  }

  storage(entry: Entry): FieldGroup {
    return storageOf(entry, this);
  }

  reading(entry: Entry): FieldReading | null {
    return entry.store === 'redis' ? readingOf(entry, this) : null;
  }

  limits(): Message[] {
    return logNotices(this.replica, this.settings);
  }

  lastWrite(entry: Entry): { time: Plain; age: number } | null {
    const written = this.clock.lastWrite(entry);
    if (written === null) return null;
    return { time: this.clock.stamp(written), age: this.clock.capturedAt[entry.store] - written };
  }

  timeAtAge(store: Store, age: number): number {
    return this.clock.timeAtAge(store, age);
  }

  findUsers(text: string, limit: number): Candidate[] {
    return this.directory.findUsers(text, limit).map(({ found, exact }) => ({
      id: found.id,
      exact,
      detail: this.userDetail(found.id),
    }));
  }

  userDetail(id: number): Candidate['detail'] {
    const login = this.directory.user(id)?.login;
    return login ? just(this.names.login(login)) : null;
  }

  findSites(text: string, limit: number): Candidate[] {
    return this.directory
      .findSites(text, limit)
      .map(({ found, exact }) => ({ id: found.id, exact, detail: null }));
  }
}
