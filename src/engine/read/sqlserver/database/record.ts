import { HEADER_BYTES, PAGE_BYTES } from './page.ts';

// Whatever does not fit in its page throws a RangeError, as Buffer's own methods do.

const [ROW, MOVED_ROW] = [0, 1];
const [HAS_NULL_BITMAP, HAS_VARIABLE_PART] = [0x10, 0x20];
const OFF_ROW = 0x8000;
/** A moved row ends with a value that points back to where it was. */
const backPointer = { bytes: 10, mark: 1024 };

export function slice(bytes: Buffer, start: number, length: number): Buffer {
  if (length < 0 || start + length > bytes.length) throw new RangeError('Outside the page');
  return bytes.subarray(start, start + length);
}

export function slotCount(page: Buffer): number {
  const count = page.readUInt16LE(22);
  if (2 * count > PAGE_BYTES - HEADER_BYTES) throw new RangeError('Too many slots');
  return count;
}

/** The page from the start of a slot's record, or undefined for an empty slot. */
export function recordAt(page: Buffer, slot: number): Buffer | undefined {
  if (slot >= slotCount(page)) return undefined;
  const offset = page.readUInt16LE(PAGE_BYTES - 2 - 2 * slot);
  if (offset === 0) return undefined;
  if (offset < HEADER_BYTES) throw new RangeError('Inside the header');
  return page.subarray(offset);
}

/** The row in a slot. Deleted rows, and the stubs that moved ones leave, give undefined. */
export function rowAt(page: Buffer, slot: number): StoredRow | undefined {
  const bytes = recordAt(page, slot);
  if (!bytes) return undefined;
  const kind = (bytes.readUInt8() >> 1) & 7;
  return kind === ROW || kind === MOVED_ROW ? new StoredRow(bytes, kind === MOVED_ROW) : undefined;
}

export class StoredRow {
  readonly bytes: Buffer;
  /** Where the value that was last located lies in `bytes`. */
  start = 0;
  length = 0;
  readonly fixedEnd: number;
  /** How many columns the table had when the row was written. */
  readonly columnCount: number;
  readonly #hasBitmap: boolean;
  readonly #endsAt: number;
  readonly #valuesAt: number;
  readonly #valueCount: number;

  constructor(bytes: Buffer, wasMoved: boolean) {
    const status = bytes.readUInt8();
    this.bytes = bytes;
    this.fixedEnd = bytes.readUInt16LE(2);
    this.columnCount = bytes.readUInt16LE(this.fixedEnd);
    this.#hasBitmap = (status & HAS_NULL_BITMAP) !== 0;
    const countAt = this.fixedEnd + 2 + (this.#hasBitmap ? Math.ceil(this.columnCount / 8) : 0);
    const count = status & HAS_VARIABLE_PART ? bytes.readUInt16LE(countAt) : 0;
    this.#endsAt = countAt + 2;
    this.#valuesAt = this.#endsAt + 2 * count;
    this.#valueCount = count;
    if (wasMoved && count > 0 && this.isOffRow(count)) {
      const last = this.variable(count);
      if (last.length === backPointer.bytes && last.readUInt16LE() === backPointer.mark) this.#valueCount--;
    }
  }

  /** Columns and variable values are numbered from 1. */
  isNull(column: number): boolean {
    const bit = column - 1;
    return this.#hasBitmap && ((this.bytes.readUInt8(this.fixedEnd + 2 + (bit >> 3)) >> (bit & 7)) & 1) === 1;
  }

  /** Finds a value of the fixed part, or by a negative `offset` a variable one. Empty ones at the end are not stored. */
  locate(offset: number, length: number): void {
    if (offset >= 0) {
      if (offset + length > this.fixedEnd) throw new RangeError('Outside the fixed part');
      this.start = offset;
      this.length = length;
    } else if (-offset > this.#valueCount) {
      this.start = this.length = 0;
    } else {
      this.start = offset === -1 ? this.#valuesAt : this.#end(-offset - 1) & ~OFF_ROW;
      this.length = (this.#end(-offset) & ~OFF_ROW) - this.start;
      if (this.length < 0 || this.start + this.length > this.bytes.length)
        throw new RangeError('Outside the page');
    }
  }

  value(offset: number, length: number): Buffer {
    this.locate(offset, length);
    return this.bytes.subarray(this.start, this.start + this.length);
  }

  variable(number: number): Buffer {
    return this.value(-number, 0);
  }

  /** Whether the variable value is only a pointer to the real one. */
  isOffRow(number: number): boolean {
    return number <= this.#valueCount && (this.#end(number) & OFF_ROW) !== 0;
  }

  #end(number: number): number {
    return this.bytes.readUInt16LE(this.#endsAt + 2 * (number - 1));
  }
}
