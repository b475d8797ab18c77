import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { Gate } from './gate.ts';
import type { Batch, Target } from './load/batch.ts';
import type { WriterOrder, WriterReport, WriterSetup } from './writer.ts';

const rowsPerStatement = 50;

const setup = workerData as WriterSetup;
const gate = new Gate(setup.gate);
const db = new Database(setup.path);
// A case that fails to load is thrown away, so it needs no journal. Indexes build fastest with a small cache.
db.exec(`PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
  PRAGMA cache_size = -2000; PRAGMA threads = 2; BEGIN`);

interface Inserter {
  isText: boolean[];
  one: Database.Statement;
  many: Database.Statement;
}

const inserters = new Map<string, Inserter>();

function inserterFor({ table, columns }: Target): Inserter {
  const known = inserters.get(table);
  if (known) return known;
  const texts = db.prepare("SELECT name FROM pragma_table_info(?) WHERE type = 'TEXT'").pluck().all(table);
  const isText = columns.map((column) => texts.includes(column));
  const tuple = `(${isText.map((text) => (text ? 'CAST(? AS TEXT)' : '?')).join()})`;
  const prepare = (rows: number) =>
    db.prepare(
      `INSERT OR REPLACE INTO ${table} (${columns.join()}) VALUES ${Array<string>(rows).fill(tuple).join()}`,
    );
  const inserter = { isText, one: prepare(1), many: prepare(rowsPerStatement) };
  inserters.set(table, inserter);
  return inserter;
}

function insert({ target, cells, bytes }: Batch): void {
  const { isText, one, many } = inserterFor(target);
  const width = isText.length;
  let offset = 0;
  for (let cell = 0; cell < cells.length;) {
    const rows = cells.length - cell >= rowsPerStatement * width ? rowsPerStatement : 1;
    const values = new Array<number | Uint8Array | null>(rows * width);
    for (let index = 0; index < values.length; index++) {
      const value = cells[cell++] ?? NaN;
      if (Number.isNaN(value)) values[index] = null;
      else if (isText[index % width]) {
        values[index] = new Uint8Array(bytes.buffer, offset, value - offset);
        offset = value;
      } else values[index] = value;
    }
    (rows === 1 ? one : many).run(...values);
  }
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
