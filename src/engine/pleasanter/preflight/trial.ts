import { day } from '../../model/wall-time.ts';
import { homePage, sessionsApiPage } from '../queries/reading.ts';
import { emptyBase } from '../simulator/base.ts';
import { cleanUp } from '../simulator/clean-up.ts';
import { StoreError, type Item } from '../simulator/item.ts';
import { set } from '../simulator/set.ts';
import { newContext, SessionStore } from '../simulator/store.ts';
import { getFromRdb, getFromRedis, type GetResult, type Stored } from '../store/get.ts';
import type { PleasanterStudy } from '../study.ts';
import { batchesOf } from './batches.ts';

export interface Holder {
  name: string;
  kind: string;
}

/** `other` is the position of the entry that it meets. */
export type TrialResult =
  | { is: 'works' | 'too-long' | 'split' | 'other-store' | 'expires' }
  | { is: 'collides' | 'duplicate'; other: number };

/** Entries of one owner, written on an empty store by the engine's own Set. Each value is its position. */
class Trial {
  readonly #store: SessionStore;
  readonly #holder: Holder;
  readonly #gets = new Map<string, GetResult<Item>>();
  readonly #fates = new Map<number, TrialResult>();
  readonly #entries: Stored[];

  constructor(study: PleasanterStudy, holder: Holder, entries: Stored[], check: () => void) {
    this.#store = new SessionStore(study, emptyBase, study.clock.capturedAt[study.backend]);
    this.#holder = holder;
    this.#entries = entries;
    // A Set without a page would take over a row that has one, which cannot be how both came to exist.
    for (const paged of [false, true]) {
      for (const [position, entry] of entries.entries()) {
        check();
        if ((entry.page !== '') === paged) this.#write(entry, position);
      }
    }
  }

  fates(check: () => void): TrialResult[] {
    for (const [position, entry] of this.#entries.entries()) {
      check();
      const pair = this.#get(entry).duplicate?.items.map(({ value }) => Number(value));
      if (pair?.includes(position))
        this.#meet(
          'duplicate',
          position,
          pair.find((one) => one !== position),
        );
    }
    return this.#entries.map((entry, position) => this.#fates.get(position) ?? this.#read(entry, position));
  }

  /** Whether anything is left after RetentionPeriod without a write, and the clean-up that follows. */
  outlastsRetention(): boolean {
    this.#store.wait(Math.max(0, this.#store.study.clock.retention) + day);
    cleanUp(this.#store, {});
    return this.#items().length > 0;
  }

  #items(): Item[] {
    return [...this.#store.rows.loaded(), ...this.#store.hashes.loaded()];
  }

  #write({ key, page, readOnce, userArea }: Stored, position: number): void {
    const before = this.#items();
    const options = { page: page !== '', readOnce: readOnce ?? false, userArea: userArea ?? false };
    try {
      set(this.#store, newContext({ guid: this.#holder.name, page }), key, String(position), options);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      // A primary key is violated only by a name that was cut down to another.
      this.#fates.set(position, { is: 'too-long' });
    }
    const left = new Set(this.#items().map(({ value }) => value));
    if (!left.has(String(position))) return;
    for (const { value } of before) if (!left.has(value)) this.#meet('collides', position, Number(value));
  }

  #meet(is: 'collides' | 'duplicate', one: number, other = one): void {
    if (!this.#fates.has(one)) this.#fates.set(one, { is, other });
    if (!this.#fates.has(other)) this.#fates.set(other, { is, other: one });
  }

  /** Get as the request that wants this entry calls it. Nothing is consumed, so that each entry has its turn. */
  #get({ page, userArea }: Stored): GetResult<Item> {
    const { name, kind } = this.#holder;
    const { rows, hashes, usesRedis } = this.#store;
    const wanted = page || (userArea ? sessionsApiPage : homePage);
    const request = {
      page: page !== '' || ['browser', 'user', 'unknown'].includes(kind) ? wanted : null,
      explicitOwner: kind !== 'browser',
      includeUserArea: wanted === sessionsApiPage,
      api: false,
    };
    const result =
      this.#gets.get(wanted) ??
      (usesRedis
        ? getFromRedis(hashes.ofOwner(name), request)
        : getFromRdb(rows.of(name), request, rows.same));
    this.#gets.set(wanted, result);
    return result;
  }

  #read(entry: Stored, position: number): TrialResult {
    const found = this.#get(entry).considered.find(({ item }) => item.value === String(position));
    if (found?.readAs === entry.key) return { is: 'works' };
    if (!this.#store.usesRedis) return { is: 'too-long' };
    return { is: found ? 'split' : entry.userArea ? 'other-store' : 'expires' };
  }
}

/** `rdb` is the measure of how long each entry should last. */
interface Studies {
  target: PleasanterStudy;
  rdb: PleasanterStudy;
}

function tryTogether(studies: Studies, holder: Holder, entries: Stored[], check: () => void): TrialResult[] {
  const trial = new Trial(studies.target, holder, entries, check);
  const fates = trial.fates(check);
  const fades =
    studies.target.backend === 'redis' &&
    fates.some(({ is }) => is === 'works') &&
    !trial.outlastsRetention() &&
    new Trial(studies.rdb, holder, entries, check).outlastsRetention();
  return fades ? fates.map((fate) => (fate.is === 'works' ? { is: 'expires' } : fate)) : fates;
}

const isFault = ({ is }: TrialResult) => is !== 'works' && is !== 'expires';

/** What becomes of entries of one owner on `target`. One that is tried in several batches keeps its first fault. */
export function tryOut(
  studies: Studies,
  holder: Holder,
  entries: Stored[],
  check: () => void,
): TrialResult[] {
  const fates = new Array<TrialResult>(entries.length);
  for (const positions of batchesOf(studies.target, entries)) {
    const batch = positions.flatMap((position) => entries[position] ?? []);
    tryTogether(studies, holder, batch, check).forEach((fate, index) => {
      const position = positions[index] ?? 0;
      const known = fates[position];
      if (known && (isFault(known) || !isFault(fate))) return;
      fates[position] = 'other' in fate ? { ...fate, other: positions[fate.other] ?? 0 } : fate;
    });
  }
  return fates;
}
