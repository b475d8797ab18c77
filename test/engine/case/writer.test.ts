import { MessagePort } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RowWriter } from '../../../src/engine/case/load/batch.ts';
import { Writer } from '../../../src/engine/case/writer.ts';
import { scratchPath } from '../../support/dumps.ts';

test('writes huge values among small ones, and takes no new shared memory for them', async () => {
  const sent = vi.spyOn(MessagePort.prototype, 'postMessage');
  onTestFinished(() => sent.mockRestore());
  const path = scratchPath('written.db');
  const writer = new Writer(path);
  writer.run('CREATE TABLE t (id INTEGER PRIMARY KEY, value TEXT)');
  await writer.ready;
  const sizes = [10, 200_000, 500_000, 0, 200_000, 4_000_000, 200_000];
  const values = Array.from({ length: 42 }, (_, id) => String(id % 10).repeat(sizes[id % sizes.length]));
  const out = new RowWriter({ table: 't', columns: ['id', 'value'] }, (batch) => writer.insert(batch));
  for (const [id, value] of values.entries()) out.number(id).text(value).endRow();
  out.flush();
  writer.run('COMMIT');
  await writer.close();

  const db = new Database(path);
  const stored = db.prepare('SELECT value FROM t ORDER BY id').pluck().all();
  db.close();
  expect(stored.map((value, id) => value === values[id])).toEqual(values.map(() => true));
  // The collector does not count shared memory, so any that is not reused piles up.
  const buffers = sent.mock.calls.map(([{ batch }]) => batch?.bytes.buffer);
  const shared = buffers.filter((buffer) => buffer instanceof SharedArrayBuffer);
  expect(new Set(shared.map(({ byteLength }) => byteLength)).size).toBe(1);
});
