import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { withDistinctRows } from './distinct-rows.ts';
import { Gate } from './gate.ts';
import { Inserter } from './inserter.ts';
import type { Batch, Target } from './load/batch.ts';
import type { WriterOrder, WriterReport, WriterSetup } from './writer.ts';

const setup = workerData as WriterSetup;
const gate = new Gate(setup.gate);
const db = new Database(setup.path);
// A case that fails to load is thrown away, so it needs no journal on disk. Indexes build fastest with a small cache.
db.exec(`PRAGMA page_size = 16384; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;
  PRAGMA cache_size = -2000; PRAGMA threads = 2; BEGIN`);

const inserters = new Map<string, (batch: Batch) => void>();

function inserterOf(target: Target): (batch: Batch) => void {
  const [inserter, putIds] = [new Inserter(db, target), withDistinctRows(target, insert)];
  return (batch) => {
    putIds(batch);
    inserter.insert(batch);
  };
}

function insert(batch: Batch): void {
  const name = `${batch.target.table} ${batch.target.columns.join()}`;
  const inserter = inserters.get(name) ?? inserterOf(batch.target);
  inserters.set(name, inserter);
  inserter(batch);
}

const report = (message: WriterReport) => parentPort?.postMessage(message);
let failure: WriterReport['failure'];

parentPort?.on('message', (order: WriterOrder) => {
  try {
    if (failure) return;
    if ('batch' in order) insert(order.batch);
    else if ('sql' in order) db.exec(order.sql);
  } catch (error) {
    failure = {
      message: String(error),
      code: error instanceof Database.SqliteError ? error.code : undefined,
    };
    Atomics.store(setup.failed, 0, 1);
  } finally {
    if ('batch' in order) gate.leave();
    if ('close' in order) {
      db.close();
      report({ failure });
      parentPort?.close();
    }
  }
});
report({});
