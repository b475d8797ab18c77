import { LastView } from '../../model/last-view.ts';
import { copyBytes } from './copy-bytes.ts';

export interface Target {
  table: string;
  /** In the order in which cells are written. */
  columns: string[];
  /**
   * By column, a table whose rows repeat. The column is written as the parts of such a row, and stored as its id.
   * A table with such a column has none of text.
   */
  distinct?: Record<string, Target> | undefined;
}

/** A part begins with its length in bytes, or with one of these. */
export const partHead = { bytes: 4, null: -1, number: -2 };

/** A number for each cell: its value, or for a TEXT column its end in `bytes`. NaN is NULL. */
export interface Batch {
  target: Target;
  cells: Float64Array;
  bytes: Uint8Array;
}

/** A batch is full at either, which its last row may take it past. Both stay in the processor's cache. */
export const batchLimits = { bytes: 192 << 10, cells: 24 << 10 };

/** Gathers rows into batches. A batch's memory is used again once `send` has returned. */
export class RowWriter {
  readonly #target: Target;
  readonly #send: (batch: Batch) => void;
  readonly #cells: Float64Array;
  /** What is never written takes no memory. */
  #bytes = Buffer.allocUnsafeSlow(2 * batchLimits.bytes);
  #view = new DataView(this.#bytes.buffer);
  readonly #given = new LastView();
  #cell = 0;
  #used = 0;

  constructor(target: Target, send: (batch: Batch) => void) {
    const width = target.columns.length;
    this.#target = target;
    this.#send = send;
    this.#cells = new Float64Array(width * Math.floor(batchLimits.cells / width));
  }

  number(value: number | null): this {
    this.#cells[this.#cell++] = value ?? NaN;
    return this;
  }

  /** A `start` below 0 is NULL. */
  bytes(from: Buffer, start: number, end: number): this {
    if (start < 0) return this.number(null);
    this.#reserve(end - start);
    copyBytes(from, start, end, this.#bytes, this.#used);
    return this.number((this.#used += end - start));
  }

  text(value: string | null): this {
    if (value === null) return this.number(null);
    this.#reserve(value.length * 3);
    // For a short ASCII text, a loop costs less than the call.
    if (value.length <= 24) {
      const [bytes, from] = [this.#bytes, this.#used];
      let at = 0;
      for (let unit; at < value.length && (unit = value.charCodeAt(at)) < 0x80; at++) bytes[from + at] = unit;
      if (at === value.length) return this.number((this.#used += at));
    }
    return this.number((this.#used += this.#bytes.write(value, this.#used)));
  }

  json(value: object | null): this {
    return this.text(value && JSON.stringify(value));
  }

  numberPart(value: number | null): this {
    const at = this.#beginPart(value === null ? partHead.null : partHead.number, value === null ? 0 : 8);
    if (value !== null) this.#view.setFloat64(at, value, true);
    return this;
  }

  /** A `start` below 0 is NULL. Parts are short, so a loop copies one sooner than a call would. */
  part(from: Buffer, start: number, end: number): this {
    if (start < 0) return this.numberPart(null);
    let to = this.#beginPart(end - start, end - start);
    const given = this.#given.of(from);
    const view = this.#view;
    for (; start + 4 <= end; start += 4, to += 4) view.setInt32(to, given.getInt32(start, true), true);
    while (start < end) view.setUint8(to++, given.getUint8(start++));
    return this;
  }

  /** For a buffer that begins with the part, and is not the file's: a view on it would cost more than the copy. */
  wholePart(part: Buffer | null, length = part?.length ?? 0): this {
    if (part === null) return this.numberPart(null);
    const at = this.#beginPart(length, length);
    copyBytes(part, 0, length, this.#bytes, at);
    return this;
  }

  /** The parts since the last cell make one. */
  endParts(): this {
    return this.number(this.#used);
  }

  endRow(): void {
    if (this.#used >= batchLimits.bytes || this.#cell === this.#cells.length) this.flush();
  }

  flush(): void {
    if (this.#cell === 0) return;
    const cells = this.#cells.subarray(0, this.#cell);
    this.#send({ target: this.#target, cells, bytes: this.#bytes.subarray(0, this.#used) });
    this.#cell = this.#used = 0;
    if (this.#bytes.length > 4 * batchLimits.bytes) this.#resize(2 * batchLimits.bytes);
  }

  /** Gives the place for the part's content. */
  #beginPart(head: number, length: number): number {
    this.#reserve(partHead.bytes + length);
    this.#view.setInt32(this.#used, head, true);
    this.#used += partHead.bytes + length;
    return this.#used - length;
  }

  #reserve(length: number): void {
    if (this.#used + length > this.#bytes.length)
      this.#resize(Math.max(this.#used + length, this.#bytes.length * 2));
  }

  #resize(length: number): void {
    const resized = Buffer.allocUnsafeSlow(length);
    this.#bytes.copy(resized, 0, 0, this.#used);
    [this.#bytes, this.#view] = [resized, new DataView(resized.buffer)];
  }
}
