import { LastView } from '../../model/last-view.ts';
import type { RowWriter } from './batch.ts';
import { byteOrder } from './byte-order.ts';
import { copyBytes } from './copy-bytes.ts';

/** A name's id and length lie just before it, so that finding it takes two visits to memory and not three. */
const HEAD_BYTES = 8;

const staging = Buffer.alloc(512);

function hashOf(view: DataView, at: number, end: number): number {
  let hash = end - at;
  for (; at + 8 <= end; at += 8) {
    const second = Math.imul(view.getInt32(at + 4, true), 0xc2b2ae35);
    hash = (Math.imul(hash ^ view.getInt32(at, true), 0x9e3779b1) + second) | 0;
    hash ^= hash >>> 15;
  }
  while (at < end) hash = Math.imul(hash ^ view.getUint8(at++), 0x01000193);
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}

function isSame(kept: DataView, from: number, given: DataView, at: number, end: number): boolean {
  if (kept.getInt32(from - 4, true) !== end - at) return false;
  for (; at + 4 <= end; at += 4, from += 4)
    if (kept.getInt32(from, true) !== given.getInt32(at, true)) return false;
  while (at < end) if (kept.getUint8(from++) !== given.getUint8(at++)) return false;
  return true;
}

/**
 * Numbers distinct byte strings from 0, in order of first sight. A `Map` would need a string for each of a
 * million rows; this needs none.
 */
export class Interner {
  size = 0;
  #arena = Buffer.allocUnsafeSlow(1 << 14);
  /** Where each name's head begins in the arena, and so where the name before it ends. */
  #offsets = new Uint32Array(513);
  /** Pairs of a name's hash and start, at most half full. */
  #slots = new Int32Array(2048);
  readonly #given = new LastView();
  readonly #kept = new LastView();

  intern(bytes: Buffer, start: number, end: number): number {
    const given = this.#given.of(bytes);
    const kept = this.#kept.of(this.#arena);
    const hash = hashOf(given, start, end);
    const slots = this.#slots;
    const mask = slots.length - 2;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const from = (slots[slot + 1] ?? 0) >>> 0;
      if (from === 0) return this.#add(slot, hash, bytes, start, end);
      if (slots[slot] === hash && isSame(kept, from, given, start, end))
        return kept.getInt32(from - HEAD_BYTES, true);
    }
  }

  /** Forgets every name, and keeps the memory. */
  clear(): void {
    this.size = 0;
    this.#slots.fill(0);
  }

  /** For a buffer that holds the name alone: copying it costs less than making a view on it. */
  internWhole(name: Buffer): number {
    if (name.length > staging.length) return this.intern(name, 0, name.length);
    staging.set(name);
    return this.intern(staging, 0, name.length);
  }

  internText(text: string): number {
    return this.internWhole(Buffer.from(text));
  }

  text(id: number): string {
    return this.#arena.toString('utf8', this.#startOf(id), this.#endOf(id));
  }

  copy(id: number, rows: RowWriter): RowWriter {
    return rows.bytes(this.#arena, this.#startOf(id), this.#endOf(id));
  }

  /** All ids, in the byte order of their names. */
  sorted(): Uint32Array {
    return byteOrder(this.#arena, this.size, this.#startOf, this.#endOf);
  }

  readonly #startOf = (id: number) => (this.#offsets[id] ?? 0) + HEAD_BYTES;
  readonly #endOf = (id: number) => this.#offsets[id + 1] ?? 0;

  #add(slot: number, hash: number, bytes: Buffer, start: number, end: number): number {
    const id = this.size++;
    const from = this.#startOf(id);
    const to = from + end - start;
    if (to > this.#arena.length) {
      // What is never written takes no memory, so the new part is not cleared.
      const larger = Buffer.allocUnsafeSlow(to * 2);
      this.#arena.copy(larger);
      this.#arena = larger;
    }
    const kept = this.#kept.of(this.#arena);
    kept.setInt32(from - HEAD_BYTES, id, true);
    kept.setInt32(from - 4, end - start, true);
    copyBytes(bytes, start, end, this.#arena, from);
    this.#offsets[id + 1] = to;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = from;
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
