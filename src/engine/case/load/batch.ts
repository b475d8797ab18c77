import { copyBytes } from './copy-bytes.ts';

export interface Target {
  table: string;
  /** In the order in which cells are written. */
  columns: string[];
}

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
  #bytes = Buffer.allocUnsafeSlow(1 << 12);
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

  endRow(): void {
    if (this.#used >= batchLimits.bytes || this.#cell === this.#cells.length) this.flush();
  }

  flush(): void {
    if (this.#cell === 0) return;
    const cells = this.#cells.subarray(0, this.#cell);
    this.#send({ target: this.#target, cells, bytes: this.#bytes.subarray(0, this.#used) });
    if (this.#bytes.length > 4 * batchLimits.bytes)
      this.#bytes = Buffer.allocUnsafeSlow(2 * batchLimits.bytes);
    this.#cell = this.#used = 0;
  }

  #reserve(length: number): void {
    if (this.#used + length <= this.#bytes.length) return;
    const larger = Buffer.allocUnsafeSlow(Math.max(this.#used + length, this.#bytes.length * 2));
    this.#bytes.copy(larger, 0, 0, this.#used);
    this.#bytes = larger;
  }
}
