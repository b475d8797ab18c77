import { LastView } from '../../read/bytes/words.ts';

/** A record gives each value a type, which also tells its length. Types 1 to 6 are integers. */
export const serialType = { null: 0, real: 7, zero: 8, one: 9, firstBlob: 12, firstText: 13 } as const;

const numberBytes = Uint8Array.of(0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0);

export const lengthOfType = (type: number): number =>
  type < serialType.firstBlob ? (numberBytes[type] ?? 0) : (type - serialType.firstBlob) >>> 1;

function typeOf(value: number): number {
  if ((value | 0) === value) {
    if (value >>> 1 === 0) return serialType.zero + value;
    const size = value ^ (value >> 31);
    return size < 0x80 ? 1 : size < 0x8000 ? 2 : size < 0x800000 ? 3 : 4;
  }
  if (Number.isNaN(value)) return serialType.null;
  if (!Number.isInteger(value) || Math.abs(value) >= 2 ** 63) return serialType.real;
  return Math.abs(value) < 2 ** 47 ? 5 : 6;
}

/** Of a safe integer that is not negative. */
export function varintLength(value: number): number {
  let length = 1;
  for (let limit = 0x80; value >= limit; limit *= 0x80) length++;
  return length;
}

/** Returns its end. */
export function putVarint(out: Uint8Array, at: number, value: number): number {
  const end = at + varintLength(value);
  out[end - 1] = value & 0x7f;
  for (let to = end - 2; to >= at; to--) out[to] = 0x80 | ((value = Math.floor(value / 0x80)) & 0x7f);
  return end;
}

/** Copying fewer bytes takes a loop less time than a call. */
const SHORT_TEXT = 128;

/** One row of a table or index, of fewer than 25 columns. Set its values, then `measure` and `write` it. */
export class StoredRecord {
  /** Where the texts lie. */
  texts: Buffer = Buffer.alloc(0);
  readonly #types: Int32Array;
  /** Numbers, and the starts of texts. */
  readonly #values: Float64Array;
  readonly #source = new LastView();
  readonly #target = new LastView();
  #headerLength = 0;

  constructor(width: number) {
    // The header's own length then fits in one byte.
    if (width >= 25) throw new RangeError('Too many columns');
    this.#types = new Int32Array(width);
    this.#values = new Float64Array(width);
  }

  clear(): void {
    this.#types.fill(serialType.null);
  }

  /** NaN is NULL. */
  setNumber(column: number, value: number): void {
    this.#types[column] = typeOf(value);
    this.#values[column] = value;
  }

  setText(column: number, start: number, end: number): void {
    this.#types[column] = serialType.firstText + 2 * (end - start);
    this.#values[column] = start;
  }

  isNull(column: number): boolean {
    return this.#types[column] === serialType.null;
  }

  measure(): number {
    const types = this.#types;
    let header = 1 + types.length;
    let body = 0;
    for (let column = 0; column < types.length; column++) {
      const type = types[column] ?? 0;
      if (type >= 0x80) header += varintLength(type) - 1;
      body += lengthOfType(type);
    }
    return (this.#headerLength = header) + body;
  }

  write(out: Buffer, start: number): void {
    const types = this.#types;
    const view = this.#target.of(out);
    let at = start + (out[start] = this.#headerLength);
    for (let column = 0, header = start + 1; column < types.length; column++) {
      const type = types[column] ?? 0;
      const value = this.#values[column] ?? 0;
      const length = lengthOfType(type);
      if (type < 0x80) out[header++] = type;
      else header = putVarint(out, header, type);
      if (length === 0) continue;
      if (type === 1) view.setInt8(at, value);
      else if (type === 2) view.setInt16(at, value);
      else if (type === 3) {
        view.setInt8(at, value >> 16);
        view.setUint16(at + 1, value);
      } else if (type === 4) view.setInt32(at, value);
      else if (type === 5) {
        const high = Math.floor(value / 2 ** 32);
        view.setInt16(at, high);
        view.setUint32(at + 2, value - high * 2 ** 32);
      } else if (type === 6) view.setBigInt64(at, BigInt(value));
      else if (type === serialType.real) view.setFloat64(at, value);
      else this.#copyText(value | 0, length, out, at);
      at += length;
    }
  }

  #copyText(from: number, length: number, out: Buffer, to: number): void {
    if (length > SHORT_TEXT) {
      this.texts.copy(out, to, from, from + length);
      return;
    }
    const source = this.#source.of(this.texts);
    const target = this.#target.of(out);
    let at = 0;
    for (; at + 4 <= length; at += 4) target.setInt32(to + at, source.getInt32(from + at, true), true);
    for (; at < length; at++) target.setUint8(to + at, source.getUint8(from + at));
  }
}
