import { endianness } from 'node:os';
import type { RowWriter } from './batch.ts';
import { copyBytes } from './copy-bytes.ts';

/**
 * Numbers distinct byte strings from 0, in order of first sight. A `Map` would need a string for each of a
 * million rows; this needs none.
 */
export class Interner {
  size = 0;
  #arena = Buffer.allocUnsafeSlow(1 << 14);
  /** Name `id` spans `offsets[id]` to `offsets[id + 1]` of the arena. */
  #offsets = new Uint32Array(513);
  /** Pairs of hash and id + 1, at most half full. */
  #slots = new Int32Array(2048);

  intern(bytes: Buffer, start: number, end: number): number {
    let hash = 0x811c9dc5;
    for (let index = start; index < end; index++) hash = Math.imul(hash ^ (bytes[index] ?? 0), 0x01000193);
    hash ^= hash >>> 15;
    const slots = this.#slots;
    const mask = slots.length - 2;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const id = (slots[slot + 1] ?? 0) - 1;
      if (id < 0) return this.#add(slot, hash, bytes, start, end);
      if (slots[slot] === hash && this.#equals(id, bytes, start, end)) return id;
    }
  }

  internText(text: string): number {
    const bytes = Buffer.from(text);
    return this.intern(bytes, 0, bytes.length);
  }

  text(id: number): string {
    return this.#arena.toString('utf8', this.#offsets[id], this.#offsets[id + 1]);
  }

  copy(id: number, rows: RowWriter): RowWriter {
    return rows.bytes(this.#arena, this.#offsets[id] ?? 0, this.#offsets[id + 1] ?? 0);
  }

  /** All ids, in the byte order of their names. */
  sorted(): Uint32Array {
    const [arena, offsets, { size }] = [this.#arena, this.#offsets, this];
    // A native sort of each name's first bytes, packed with its id, settles most of the order.
    const packed = new BigUint64Array(size);
    const halves = new Uint32Array(packed.buffer);
    const [low, high] = endianness() === 'LE' ? [0, 1] : [1, 0];
    const idBits = Math.min(32, Math.ceil(Math.log2(size + 1)));
    const idMask = 2 ** idBits - 1;
    for (let id = 0; id < size; id++) {
      const [start, end] = [offsets[id] ?? 0, offsets[id + 1] ?? 0];
      let [first, second] = [0, 0];
      for (let at = start; at < start + 4; at++) {
        first = (first << 8) | (at < end ? (arena[at] ?? 0) : 0);
        second = (second << 8) | (at + 4 < end ? (arena[at + 4] ?? 0) : 0);
      }
      halves[2 * id + high] = first;
      halves[2 * id + low] = (second & ~idMask) | id;
    }
    packed.sort();
    const ids = Uint32Array.from({ length: size }, (_, at) => (halves[2 * at + low] ?? 0) & idMask);
    const isTied = (a: number, b: number) =>
      halves[2 * a + high] === halves[2 * b + high] &&
      (((halves[2 * a + low] ?? 0) ^ (halves[2 * b + low] ?? 0)) & ~idMask) === 0;
    for (let from = 0, to = 1; from < size; from = to++) {
      while (to < size && isTied(from, to)) to++;
      if (to - from > 1) ids.subarray(from, to).sort((a, b) => this.#compare(a, b));
    }
    return ids;
  }

  #compare(a: number, b: number): number {
    const [arena, offsets] = [this.#arena, this.#offsets];
    let [left, right] = [offsets[a] ?? 0, offsets[b] ?? 0];
    const [leftEnd, rightEnd] = [offsets[a + 1] ?? 0, offsets[b + 1] ?? 0];
    for (; left < leftEnd && right < rightEnd; left++, right++) {
      const order = (arena[left] ?? 0) - (arena[right] ?? 0);
      if (order !== 0) return order;
    }
    return leftEnd - left - (rightEnd - right);
  }

  #equals(id: number, bytes: Buffer, start: number, end: number): boolean {
    const arena = this.#arena;
    const shift = (this.#offsets[id] ?? 0) - start;
    if (this.#offsets[id + 1] !== end + shift) return false;
    for (let index = start; index < end; index++) if (arena[index + shift] !== bytes[index]) return false;
    return true;
  }

  #add(slot: number, hash: number, bytes: Buffer, start: number, end: number): number {
    const id = this.size++;
    const from = this.#offsets[id] ?? 0;
    const to = from + end - start;
    if (to > this.#arena.length) this.#arena = Buffer.concat([this.#arena], to * 2);
    copyBytes(bytes, start, end, this.#arena, from);
    this.#offsets[id + 1] = to;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = id + 1;
    if (this.size === this.#offsets.length - 1) this.#grow();
    return id;
  }

  #grow(): void {
    const offsets = new Uint32Array(this.size * 2 + 1);
    offsets.set(this.#offsets);
    this.#offsets = offsets;
    const old = this.#slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = ((old[from] ?? 0) << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from] ?? 0;
      slots[slot + 1] = old[from + 1] ?? 0;
    }
    this.#slots = slots;
  }
}
