const WIDTH = 3;
const MOST_WAITING = 256;

/**
 * The owner, key and page of each row so far. A `Set` would need a string for each of a million rows.
 *
 * Each visit to so large a table waits for memory, unless many are made in a row. A few bits for each owner show
 * most rows to be new without one, and those are entered later, together.
 */
export class PrimaryKeys {
  #size = 0;
  /** Triples of owner + 1, key and page, at most two thirds full. */
  #slots = new Int32Array(1024 * WIDTH);
  /** For each owner 64 bits, one of which is set for each of its rows. */
  #signs = new Int32Array(1024);
  readonly #waiting = new Int32Array(MOST_WAITING * WIDTH);
  #waited = 0;

  /** False if it was there already. */
  add(owner: number, key: number, page: number): boolean {
    const bit = (Math.imul(key, 0x9e3779b1) + Math.imul(page, 0x85ebca6b)) >>> 26;
    const at = 2 * owner + (bit >> 5);
    if (at >= this.#signs.length) this.#growSigns(at);
    const signs = this.#signs[at] ?? 0;
    this.#signs[at] = signs | (1 << bit);
    if (signs & (1 << bit) || this.#waited === this.#waiting.length) {
      this.#enterAll(this.#waiting, this.#waited);
      this.#waited = 0;
      return this.#enter(owner + 1, key, page);
    }
    this.#waiting[this.#waited++] = owner + 1;
    this.#waiting[this.#waited++] = key;
    this.#waiting[this.#waited++] = page;
    return true;
  }

  #enterAll(triples: Int32Array, end: number): void {
    for (let at = 0; at < end; at += WIDTH)
      if (triples[at] !== 0) this.#enter(triples[at] ?? 0, triples[at + 1] ?? 0, triples[at + 2] ?? 0);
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
    this.#enterAll(old, old.length);
  }

  #growSigns(needed: number): void {
    const larger = new Int32Array(2 * needed);
    larger.set(this.#signs);
    this.#signs = larger;
  }
}
