import { bytes as size, type Message } from '../../model/message.ts';
import { place, type Refusal } from '../../model/refusal.ts';
import { cutFile, damagedFile, recordTooLarge } from '../refusals.ts';
import { LF } from './ascii.ts';
import { Joiner, returnChunk } from './chunk-pool.ts';
import { readLimits } from '../limits.ts';

/** Bytes that stop early return the reason instead of throwing it, so that what came before is still parsed. */
export type Chunks = AsyncGenerator<Buffer, Refusal | undefined>;

/** A parser runs synchronously and yields only when it must wait, so a record costs no `await`. */
export type Parser<T> = Generator<Promise<unknown>, T, void>;

export async function run<T>(parser: Parser<T>): Promise<T> {
  for (;;) {
    const step = parser.next();
    if (step.done) return step.value;
    await step.value;
  }
}

const MAX_RECORD_BYTES = readLimits.recordBytes;

/** The part of a stream that is in memory. Parsers read `bytes` from `at`, and move `at` past what they used. */
export class ByteWindow {
  bytes: Buffer = Buffer.alloc(0);
  at = 0;
  ended = false;
  /** Why the stream ended early, if it did. */
  failure: Refusal | undefined;
  seekable: { size: number; from(start: number): Chunks } | undefined;
  /** Sees every used byte once, as it leaves memory. */
  onRelease: ((used: Buffer) => void) | undefined;
  locate = (): Message => place.byte({ offset: this.offset });
  #chunks: Chunks | undefined;
  #base = 0;
  #heldFrom = Infinity;
  readonly #joiner = new Joiner();

  constructor(content: Chunks | Buffer) {
    if (Buffer.isBuffer(content)) [this.bytes, this.ended] = [content, true];
    else this.#chunks = content;
  }

  get left(): number {
    return this.bytes.length - this.at;
  }

  get offset(): number {
    return this.#base + this.at;
  }

  /** A window on something unpacked from this one, whose faults are placed where this one stands. */
  within(content: Chunks | Buffer): ByteWindow {
    return Object.assign(new ByteWindow(content), { locate: this.locate });
  }

  /** Makes places read as lines. */
  countLines(): void {
    let line = 1;
    this.onRelease = (used) => {
      for (let at = used.indexOf(LF); at >= 0; at = used.indexOf(LF, at + 1)) line++;
    };
    this.locate = () => {
      this.release();
      return place.line({ line });
    };
  }

  /** Up to `length` of the bytes in memory, as Latin-1. */
  peek(length: number): string {
    return this.bytes.toString('latin1', this.at, this.at + length);
  }

  /** Keeps the bytes from here on in memory, until `takeHeld` or `rewind`. */
  hold(): void {
    this.#heldFrom = this.offset;
  }

  takeHeld(): Buffer {
    const held = this.bytes.subarray(this.#heldFrom - this.#base, this.at);
    this.#heldFrom = Infinity;
    return held;
  }

  rewind(): void {
    this.at = this.#heldFrom - this.#base;
    this.#heldFrom = Infinity;
  }

  release(): void {
    const used = Math.min(this.at, this.#heldFrom - this.#base);
    this.onRelease?.(this.bytes.subarray(0, used));
    this.bytes = this.bytes.subarray(used);
    this.#base += used;
    this.at -= used;
  }

  /** For a parser between records: nothing that it has read is in use, so that memory may hold what comes next. */
  recycle(): void {
    this.#joiner.recycle();
  }

  /** Brings `length` bytes into memory, or as many as there are. */
  *fill(length: number): Parser<void> {
    while (this.left < length && !this.ended) yield this.#extend();
  }

  *need(length: number): Parser<void> {
    if (length > MAX_RECORD_BYTES) throw this.#tooLarge();
    yield* this.fill(length);
    if (this.left < length) throw this.cut();
  }

  *more(): Parser<void> {
    yield* this.need(this.left + 1);
  }

  /** As `more`, for a parser that has only looked at what its last call brought, so that the memory can be reused. */
  *skim(): Parser<void> {
    const passed = this.bytes;
    yield* this.more();
    returnChunk(passed);
  }

  *take(length: number): Parser<Buffer> {
    yield* this.need(length);
    return this.bytes.subarray(this.at, (this.at += length));
  }

  *skip(length: number): Parser<void> {
    const target = this.offset + length;
    while (target - this.offset > this.left) {
      this.at = this.bytes.length;
      yield* this.more();
    }
    this.at = target - this.#base;
  }

  /** As `skip`, without reading the bytes in between where the file can seek. */
  *jump(length: number): Parser<void> {
    if (!this.seekable || length <= this.left) {
      yield* this.skip(length);
      return;
    }
    const target = this.offset + length;
    [this.bytes, this.at, this.#base] = [Buffer.alloc(0), 0, Math.min(target, this.seekable.size)];
    if (this.#base < target) throw this.cut();
    this.#chunks = this.seekable.from(target);
  }

  /** Reads to the end, where a compressed stream has its checksum and a pipe's writer waits. */
  *finish(): Parser<void> {
    while (!this.ended && !this.seekable) {
      this.at = this.bytes.length;
      yield this.#extend();
    }
    if (this.failure) throw this.failure;
  }

  async *rest(): Chunks {
    for (;;) {
      await run(this.fill(1));
      if (this.left === 0) return this.failure;
      yield this.bytes.subarray(this.at, (this.at = this.bytes.length));
    }
  }

  cut(): Refusal {
    this.at = this.bytes.length;
    this.#heldFrom = Infinity;
    return this.failure ?? cutFile().at(this.locate());
  }

  damaged(): Refusal {
    return damagedFile().at(this.locate());
  }

  #tooLarge(): Refusal {
    return recordTooLarge({ limit: size(MAX_RECORD_BYTES) }).at(this.locate());
  }

  /** At least doubles what is kept, so that parsing a long record again each time stays linear. */
  async #extend(): Promise<void> {
    this.release();
    const kept = this.bytes.length;
    if (kept >= MAX_RECORD_BYTES) throw this.#tooLarge();
    const parts = kept > 0 ? [this.bytes] : [];
    for (let length = kept; this.#chunks && length <= Math.min(2 * kept, MAX_RECORD_BYTES);) {
      const next = await this.#chunks.next();
      if (next.done) {
        [this.ended, this.failure] = [true, next.value];
        break;
      }
      parts.push(next.value);
      length += next.value.length;
    }
    const [only] = parts;
    this.bytes = only && parts.length === 1 ? only : this.#joiner.join(parts);
    if (parts.length > 1) parts.forEach(returnChunk);
  }
}
