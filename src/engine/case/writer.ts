import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { Gate } from './gate.ts';
import { batchLimits, type Batch } from './load/batch.ts';
import { startThread } from './thread.ts';

export interface WriterSetup {
  path: string;
  gate: Int32Array;
  /** Set at the first failure, so that the sender stops reading. */
  failed: Int32Array;
}

export type WriterOrder = { batch: Batch } | { sql: string } | { close: true };

export interface WriterReport {
  failure?: { message: string; code: string | undefined };
}

const slotCount = 16;
/** What the thread makes is garbage once one statement has run. */
const youngMegabytes = 3;

const shared = (bytes: number) => new SharedArrayBuffer(bytes);
const newSlot = () => ({
  cells: new Float64Array(shared(batchLimits.cells * Float64Array.BYTES_PER_ELEMENT)),
  bytes: new Uint8Array(shared(2 * batchLimits.bytes)),
});

/** Writes a new case in a second thread, while this one goes on parsing. */
export class Writer {
  readonly #gate = new Gate();
  readonly #failed = new Int32Array(new SharedArrayBuffer(4));
  readonly #thread: Worker;
  /** Used in turn. The thread takes batches in order, so the gate keeps a slot from being used while it is read. */
  readonly #slots = Array.from({ length: slotCount }, newSlot);
  #sent = 0;
  /** Await this before sending: a sender blocked at the gate would never hear that the thread failed to start. */
  readonly ready: Promise<unknown>;

  constructor(path: string) {
    const setup: WriterSetup = { path, gate: this.#gate.shared, failed: this.#failed };
    this.#thread = startThread('writer-thread', import.meta.url, setup, youngMegabytes);
    this.ready = once(this.#thread, 'message');
  }

  insert({ target, cells, bytes }: Batch): void {
    // `close` throws the real cause in place of this.
    if (Atomics.load(this.#failed, 0)) throw new Error('The case could not be written');
    const slot = this.#slots[this.#sent++ % slotCount];
    // Few batches with a huge value may wait at once.
    this.#gate.enter(bytes.length > slotCount * batchLimits.bytes ? 2 : slotCount);
    if (slot && bytes.length <= slot.bytes.length) {
      slot.cells.set(cells);
      slot.bytes.set(bytes);
      const batch = {
        target,
        cells: slot.cells.subarray(0, cells.length),
        bytes: slot.bytes.subarray(0, bytes.length),
      };
      this.#thread.postMessage({ batch } satisfies WriterOrder);
    } else {
      // Not in shared memory, which the collector does not count and so lets pile up.
      const batch = { target, cells: new Float64Array(cells), bytes: new Uint8Array(bytes) };
      this.#thread.postMessage({ batch } satisfies WriterOrder, [batch.cells.buffer, batch.bytes.buffer]);
    }
  }

  run(sql: string): void {
    this.#thread.postMessage({ sql } satisfies WriterOrder);
  }

  async close(): Promise<void> {
    await this.ready;
    this.#thread.postMessage({ close: true } satisfies WriterOrder);
    const [{ failure }] = (await once(this.#thread, 'message')) as [WriterReport];
    if (failure) throw Object.assign(new Error(failure.message), { code: failure.code });
  }
}
