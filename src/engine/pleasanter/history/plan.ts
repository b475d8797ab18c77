import type { Store } from '../../model/entry.ts';
import { day, minute } from '../../model/wall-time.ts';
import { actionIn, calling } from '../context/requests.ts';
import { definitions } from '../settings/definitions.ts';
import { keepsRingInStore } from '../store/key-ring.ts';
import { PleasanterStudy } from '../study.ts';
import { keyAction } from './log.ts';
import type { Period, SiteEvent } from './records.ts';
import { SaveTypes } from './save-types.ts';
import { findStoreChange, type StoreChange } from './store-change.ts';

export type Restart = Pick<SiteEvent, 'node' | 'time' | 'unlogged'>;

/** What only a replay can show, by failing to fit the log. */
export interface Amendments {
  /** Addresses change in mid-session, as behind a pool of proxies, and so tell nothing of computers. */
  addressesVary?: true;
  /** RetentionPeriod in a span between restarts, where it was not the present one. */
  retention?: { minutes: number; from: number; until: number };
  /** The moments at which the store lost its data. */
  losses?: number[] | undefined;
  /** The spans in which the site was in use, and nothing was logged. */
  holes?: Period[];
  /** The restarts that no row of their node shows. */
  restarts?: Restart[];
}

export type Planned = Pick<SiteEvent, 'kind' | 'time' | 'detail' | 'unlogged'> & { node?: string };

/** A rehearsal keeps those parts of the real past that its change leaves alone. */
export type Rehearsed = Pick<Plan, 'change' | 'keys'>;

/** ASP.NET makes a key's successor about two days before it expires. */
const normalOverlap = 7 * day;
const keyLife = 90 * day;
/** Nodes that start together may each make a key. */
const together = 10 * minute;

/** All that the log does not say outright about the installation's past: its settings, keys and losses. */
export class Plan {
  /** The case under its present settings. */
  readonly study: PleasanterStudy;
  readonly amendments: Amendments;
  readonly saveTypes: SaveTypes;
  /** UseKeyValueStore was changed. */
  readonly change: StoreChange | undefined;
  /** Each new data-protection key, and whether the earlier ones were gone or of no use by then. */
  readonly keys: { time: number; replaces: boolean }[];
  /** A replay asks with each request. */
  #last: { version: string | null; retention: number | undefined; then: PleasanterStudy } | undefined;
  readonly #studies = new Map<string, PleasanterStudy>();

  constructor(
    study: PleasanterStudy,
    amendments: Amendments = {},
    saveTypes = new SaveTypes(study),
    rehearsed?: Rehearsed,
  ) {
    this.study = study;
    this.amendments = amendments;
    this.saveTypes = saveTypes;
    this.change = rehearsed ? rehearsed.change : findStoreChange(study);
    this.keys = rehearsed?.keys ?? this.#findKeys();
  }

  /** What befalls the site without a row to show it. */
  events(): Planned[] {
    const {
      keys,
      change,
      amendments: { retention, losses = [], restarts = [] },
    } = this;
    const minutesBefore = (time: number) => String(this.studyAt(time - 1).clock.retention / minute);
    return [
      ...keys.map(({ time, replaces }): Planned => ({ time, kind: replaces ? 'key-ring' : 'key' })),
      ...restarts.map((restart): Planned => ({ ...restart, kind: 'restart' })),
      ...losses.map((time): Planned => ({ time, kind: 'store-lost' })),
      ...(change ? [{ time: change.time, kind: 'store-change', detail: change.from } as const] : []),
      ...(retention ? [retention.from, retention.until] : [])
        .filter(Number.isFinite)
        .map((time): Planned => ({ time, kind: 'retention', detail: minutesBefore(time) })),
    ];
  }

  storeAt(time: number): Store {
    return this.change && time < this.change.time ? this.change.from : this.study.backend;
  }

  /** The case under the settings of a wall time. `version` is what the node logged as its release. */
  studyAt(time: number, version: string | null = null): PleasanterStudy {
    const span = this.amendments.retention;
    const retention = span && time >= span.from && time < span.until ? span.minutes : undefined;
    const store = this.storeAt(time);
    const last = this.#last;
    if (last?.version === version && last.retention === retention && last.then.backend === store)
      return last.then;
    const name = `${store} ${String(retention)} ${version ?? ''}`;
    const then = this.#studies.get(name) ?? this.#studyWith(store, retention, version);
    this.#studies.set(name, then);
    this.#last = { version, retention, then };
    return then;
  }

  #studyWith(store: Store, retention: number | undefined, version: string | null): PleasanterStudy {
    const { study } = this;
    const changed = {
      'Session.UseKeyValueStore': store === 'redis',
      'Session.RetentionPeriod': retention,
      pleasanter:
        study.settings.pleasanter.origin === 'given' ? undefined : definitions.pleasanter.read(version),
    };
    const differing = Object.entries(changed).flatMap(([setting, value]) =>
      value === undefined || value === study.settings[setting as keyof typeof changed].value
        ? []
        : [[setting, { value, origin: 'inferred' }] as const],
    );
    if (differing.length === 0) return study;
    return new PleasanterStudy(study.replica, { ...study.settings, ...Object.fromEntries(differing) });
  }

  #findKeys(): Plan['keys'] {
    const { replica, clock } = this.study;
    if (!keepsRingInStore(this.study)) return [];
    const stored = [...replica.entries({ keyKinds: ['protection-key'], orderBy: 'e.moment' })].flatMap(
      ({ store, moment, details }) =>
        typeof details?.created === 'number'
          ? [{ store, created: clock.toDatabase(details.created), expires: clock.toDatabase(moment ?? 0) }]
          : [],
    );
    // A key is made outside any session, and the index of owners spares a scan of the log.
    const sql = `SELECT time FROM requests WHERE owner IS NULL AND ${calling(actionIn(keyAction))}`;
    const logged = replica.column<number>(sql);
    const unlogged = stored
      .map(({ created }) => created)
      .filter((time) => logged.every((each) => Math.abs(each - time) > together));
    const times = [...logged, ...unlogged].sort((a, b) => a - b);
    return times.map((time, index) => {
      const store = this.storeAt(time);
      const previous = stored.findLast((key) => key.store === store && key.created < time - together);
      const replaces = previous
        ? previous.expires - time > normalOverlap
        : store === 'redis' ||
          replica.coverage(store) === 'whole' ||
          time - (times[index - 1] ?? -Infinity) < keyLife - normalOverlap;
      return { time, replaces: replaces && time - (times[index - 1] ?? -Infinity) > together };
    });
  }
}
