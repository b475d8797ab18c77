import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { Gate } from './gate.ts';
import type { Batch } from './load/batch.ts';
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

/** Writes a new case in a second thread, while this one goes on parsing. */
export class Writer {
  readonly #gate = new Gate();
  readonly #failed = new Int32Array(new SharedArrayBuffer(4));
  readonly #thread: Worker;
  /** Await this before sending: a sender blocked at the gate would never hear that the thread failed to start. */
  readonly ready: Promise<unknown>;

  constructor(path: string) {
    const setup: WriterSetup = { path, gate: this.#gate.shared, failed: this.#failed };
    this.#thread = startThread('writer-thread', import.meta.url, setup);
    this.ready = once(this.#thread, 'message');
  }

  insert(batch: Batch): void {
    // `close` throws the real cause in place of this.
    if (Atomics.load(this.#failed, 0)) throw new Error('The case could not be written');
    this.#gate.enter();
    this.#thread.postMessage({ batch } satisfies WriterOrder, [batch.cells.buffer, batch.bytes.buffer]);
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
