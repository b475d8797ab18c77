const WIDTH = 3;

/** The owner, key and page of each row so far. A `Set` would need a string for each of a million rows. */
export class PrimaryKeys {
  #size = 0;
  /** Triples of owner + 1, key and page, at most half full. */
  #slots = new Int32Array(1024 * WIDTH);

  /** False if it was there already. */
  add(owner: number, key: number, page: number): boolean {
    const slots = this.#slots;
    const mask = slots.length / WIDTH - 1;
    let hash = Math.imul(owner, 0x9e3779b1) ^ Math.imul(key, 0x85ebca6b) ^ Math.imul(page, 0xc2b2ae35);
    hash ^= hash >>> 15;
    for (; ; hash++) {
      const at = (hash & mask) * WIDTH;
      if (slots[at] === owner + 1 && slots[at + 1] === key && slots[at + 2] === page) return false;
      if (slots[at] !== 0) continue;
      slots[at] = owner + 1;
      slots[at + 1] = key;
      slots[at + 2] = page;
      if (++this.#size * 2 > mask) this.#grow();
      return true;
    }
  }

  #grow(): void {
    const old = this.#slots;
    [this.#slots, this.#size] = [new Int32Array(old.length * 2), 0];
    for (let at = 0; at < old.length; at += WIDTH)
      if (old[at] !== 0) this.add((old[at] ?? 0) - 1, old[at + 1] ?? 0, old[at + 2] ?? 0);
  }
}
