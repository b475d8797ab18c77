import type { Store } from '../../model/entry.ts';
import type { RowWriter } from './batch.ts';
import { Totals } from './totals.ts';

const [entries, bytes, traits, latest, expires, actor, actedAt] = [0, 1, 2, 3, 4, 5, 6];

/** What is gathered about each owner. Owners come in any order, so each one's numbers lie together in memory. */
export class OwnerTotals {
  readonly #totals = new Totals(7);

  count(owner: number, store: Store, size: number, time: number | null): void {
    const totals = this.#totals;
    totals.add(owner, entries, 1);
    totals.add(owner, bytes, size);
    const newest = store === 'rdb' ? latest : expires;
    if (time !== null && time > totals.get(owner, newest)) totals.set(owner, newest, time);
  }

  traitsOf(owner: number): number {
    return this.#totals.get(owner, traits);
  }

  addTraits(owner: number, added: number): void {
    this.#totals.set(owner, traits, this.traitsOf(owner) | added);
  }

  /** Notes a user who wrote or asked as this owner. The latest one that is not anonymous counts. */
  acted(owner: number, userId: number | null, when: number | null): void {
    if (!userId) return;
    const totals = this.#totals;
    const lead = (when ?? 0) - totals.get(owner, actedAt);
    if (lead < 0 || (lead === 0 && userId < totals.get(owner, actor))) return;
    totals.set(owner, actor, userId);
    totals.set(owner, actedAt, when ?? 0);
  }

  actorOf(owner: number): number | null {
    return this.#totals.get(owner, actor) || null;
  }

  /** Writes `traits entries bytes latest expires`. */
  write(owner: number, row: RowWriter): RowWriter {
    const totals = this.#totals;
    row.number(this.traitsOf(owner)).number(totals.get(owner, entries)).number(totals.get(owner, bytes));
    return row.number(totals.get(owner, latest) || null).number(totals.get(owner, expires) || null);
  }
}
