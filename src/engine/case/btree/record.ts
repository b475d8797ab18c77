/** A record gives each value a type, which also tells its length. Types 1 to 4 are integers of that many bytes. */
export const serialType = {
  null: 0,
  sixBytes: 5,
  eightBytes: 6,
  real: 7,
  zero: 8,
  one: 9,
  firstBlob: 12,
  firstText: 13,
} as const;

const numberBytes = Uint8Array.of(0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0);

export const lengthOfType = (type: number): number =>
  type < serialType.firstBlob ? (numberBytes[type] ?? 0) : (type - serialType.firstBlob) >>> 1;

/** Of a safe integer that is not negative. */
export function varintLength(value: number): number {
  if (value < 2 ** 21) return value < 2 ** 7 ? 1 : value < 2 ** 14 ? 2 : 3;
  let length = 4;
  for (let limit = 2 ** 28; value >= limit; limit *= 0x80) length++;
  return length;
}

/** Returns its end. */
export function putVarint(out: Uint8Array, at: number, value: number): number {
  const end = at + varintLength(value);
  out[end - 1] = value & 0x7f;
  for (let to = end - 2; to >= at; to--) {
    value = value < 2 ** 31 ? value >> 7 : Math.floor(value / 0x80);
    out[to] = 0x80 | (value & 0x7f);
  }
  return end;
}

/** Bytes that are copied from or to. A view is quicker for a few, and the array for many. */
export interface Memory {
  bytes: Uint8Array;
  view: DataView;
}

export const memoryOf = (bytes: Uint8Array): Memory => ({
  bytes,
  view: new DataView(bytes.buffer, bytes.byteOffset),
});

function copy(source: Memory, from: number, length: number, target: Memory, to: number): void {
  if (length > 256) {
    target.bytes.set(source.bytes.subarray(from, from + length), to);
    return;
  }
  const given = source.view;
  const out = target.view;
  let at = 0;
  for (; at + 4 <= length; at += 4) out.setInt32(to + at, given.getInt32(from + at, true), true);
  for (; at < length; at++) out.setUint8(to + at, given.getUint8(from + at));
}

/** The header's length then fits in its first byte. */
export const MOST_COLUMNS = 25;
const HEADER_ROOM = 128;
const NUMBERS_ROOM = 8 * MOST_COLUMNS;

/** One row of a table or index: a header of types, and then the values. */
export class StoredRecord {
  /** The header is gathered at its start, and the values from `HEADER_ROOM`. */
  #memory = memoryOf(new Uint8Array(1024));
  #header = 1;
  #end = HEADER_ROOM;

  get size(): number {
    return this.#header + this.#end - HEADER_ROOM;
  }

  clear(): void {
    this.#header = 1;
    this.#end = HEADER_ROOM;
  }

  /** NaN is NULL. */
  addNumber(value: number): void {
    const { bytes, view } = this.#memory;
    const small = value | 0;
    if (small !== value) {
      bytes[this.#header++] = Number.isNaN(value) ? serialType.null : this.#addLarge(value);
    } else if (small >>> 1 === 0) {
      bytes[this.#header++] = serialType.zero + small;
    } else {
      const length = (40 - Math.clz32(small ^ (small >> 31))) >> 3;
      view.setInt32(this.#end, small << (32 - 8 * length));
      this.#end += length;
      bytes[this.#header++] = length;
    }
  }

  /** Returns its type. */
  #addLarge(value: number): number {
    const { view } = this.#memory;
    const at = this.#end;
    const isInteger = Number.isInteger(value) && Math.abs(value) < 2 ** 63;
    if (isInteger && Math.abs(value) < 2 ** 47) {
      const high = Math.floor(value / 2 ** 32);
      view.setInt16(at, high);
      view.setUint32(at + 2, value - high * 2 ** 32);
      this.#end += 6;
      return serialType.sixBytes;
    }
    if (isInteger) view.setBigInt64(at, BigInt(value));
    else view.setFloat64(at, value);
    this.#end += 8;
    return isInteger ? serialType.eightBytes : serialType.real;
  }

  addText(source: Memory, from: number, length: number): void {
    const needed = this.#end + length + NUMBERS_ROOM;
    if (needed > this.#memory.bytes.length) {
      const larger = new Uint8Array(needed);
      larger.set(this.#memory.bytes.subarray(0, this.#end));
      this.#memory = memoryOf(larger);
    }
    this.#header = putVarint(this.#memory.bytes, this.#header, serialType.firstText + 2 * length);
    copy(source, from, length, this.#memory, this.#end);
    this.#end += length;
  }

  /** Writes its first `length` bytes, which take in the header. */
  write(target: Memory, at: number, length = this.size): void {
    const header = (this.#memory.bytes[0] = this.#header);
    copy(this.#memory, 0, header, target, at);
    copy(this.#memory, HEADER_ROOM, length - header, target, at + header);
  }

  /** What follows its first `length` bytes. */
  after(length: number): Uint8Array {
    return this.#memory.bytes.subarray(HEADER_ROOM + length - this.#header, this.#end);
  }
}
