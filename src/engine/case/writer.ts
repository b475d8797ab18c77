import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { addIndexes } from './btree/indexes.ts';
import { withDraft } from './btree/page-file.ts';
import { Gate } from './gate.ts';
import { batchLimits, type Batch } from './load/batch.ts';
import { caseStamp } from './schema.ts';
import { collectGarbage, startThread } from './thread.ts';

export interface WriterSetup {
  path: string;
  /** The SQL that defines them. */
  tables: string;
  gate: Int32Array;
  /** Set at the first failure, so that the sender stops reading. */
  failed: Int32Array;
}

export interface Ending {
  /** SQL to run on the filled tables. */
  amendments?: string;
  /** The SQL that defines them. */
  indexes: string;
  isTemporary: boolean;
}

export type WriterOrder = { batch: Batch } | { amendments: string } | { close: true };

export interface WriterReport {
  failure?: { message: string; code: string | undefined };
}

const slotCount = 16;
const manyBatches = 500;
/** The thread makes next to no objects. */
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
  readonly #path: string;
  #ending: Ending | undefined;
  /** Await this before sending: a sender blocked at the gate would never hear that the thread failed to start. */
  readonly ready: Promise<unknown>;

  constructor(path: string, tables: string) {
    const setup: WriterSetup = { path, tables, gate: this.#gate.shared, failed: this.#failed };
    this.#path = path;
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

  /** Call it after the last row. Without it the file is no case. */
  finish(ending: Ending): void {
    this.#ending = ending;
    this.#thread.postMessage({ amendments: ending.amendments ?? '' } satisfies WriterOrder);
  }

  async close(): Promise<void> {
    await this.ready;
    this.#thread.postMessage({ close: true } satisfies WriterOrder);
    const [{ failure }] = (await once(this.#thread, 'message')) as [WriterReport];
    if (failure) throw Object.assign(new Error(failure.message), { code: failure.code });
    if (!this.#ending) return;
    // Sorting millions of rows then takes the memory that reading them needed.
    if (this.#sent > manyBatches) collectGarbage();
    addIndexes(this.#path, this.#ending.indexes);
    // WAL lets the case be read while the indexes for browsing are added.
    const journal = this.#ending.isTemporary ? 'PRAGMA journal_mode = WAL' : '';
    withDraft(this.#path, (db) => db.exec(`${caseStamp}; ${journal}`));
  }
}
