import { Totals } from './totals.ts';

/** Few owners have more rows than this. */
const LISTED = 8;
/** Two ids below this fit in 32 bits. */
const ID_LIMIT = 2 ** 15;
const WIDTH = 3;

/** The owner, key and page of each row so far. A `Set` would need a string for each of a million rows. */
export class PrimaryKeys {
  /** For each owner, a number for the key and page of each of its first rows. */
  readonly #lists = new Totals(LISTED, Int32Array);
  /** All other rows, as triples of owner + 1, key and page. At most two thirds full. */
  #slots = new Int32Array(1024 * WIDTH);
  #size = 0;

  /** False if it was there already. */
  add(owner: number, key: number, page: number): boolean {
    const lists = this.#lists;
    const pair = key * ID_LIMIT + page + 1;
    for (let at = 0; at < LISTED && (key | page) < ID_LIMIT; at++) {
      const listed = lists.get(owner, at);
      if (listed === pair) return false;
      if (listed !== 0) continue;
      lists.set(owner, at, pair);
      return true;
    }
    return this.#enter(owner + 1, key, page);
  }

  #enter(owner: number, key: number, page: number): boolean {
    const slots = this.#slots;
    const mask = slots.length / WIDTH - 1;
    let hash = Math.imul(owner, 0x9e3779b1) ^ Math.imul(key, 0x85ebca6b) ^ Math.imul(page, 0xc2b2ae35);
    hash ^= hash >>> 15;
    for (; ; hash++) {
      const at = (hash & mask) * WIDTH;
      if (slots[at] === owner && slots[at + 1] === key && slots[at + 2] === page) return false;
      if (slots[at] !== 0) continue;
      slots[at] = owner;
      slots[at + 1] = key;
      slots[at + 2] = page;
      if (++this.#size * 3 > mask * 2) this.#grow();
      return true;
    }
  }

  #grow(): void {
    const old = this.#slots;
    [this.#slots, this.#size] = [new Int32Array(old.length * 2), 0];
    for (let at = 0; at < old.length; at += WIDTH)
      if (old[at] !== 0) this.#enter(old[at] ?? 0, old[at + 1] ?? 0, old[at + 2] ?? 0);
  }
}
