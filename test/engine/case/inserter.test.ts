import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Inserter } from '../../../src/engine/case/inserter.ts';
import { RowWriter } from '../../../src/engine/case/load/batch.ts';

const numbers = [
  fc.constant(null),
  fc.nat(1),
  fc.nat(300),
  fc.integer({ min: 2 ** 31 - 2, max: 2 ** 31 - 1 }),
  fc.nat(),
  fc.option(fc.nat(9)),
  fc.constantFrom(-1, 0.5, 2 ** 31, 2 ** 32, 2 ** 53 - 1),
];
const texts = [fc.constant(null), fc.constant(''), fc.option(fc.string({ unit: 'grapheme' }))];
const columns = ['a', 'b', 'c', 'd', 'e', 'first', 'second'];

/** Each batch draws each column from a range of its own, so that the layout must change between them. */
const batch = fc
  .tuple(...columns.map((name) => fc.constantFrom(...(name.length === 1 ? numbers : texts))))
  .chain((ranges) => fc.array(fc.tuple(...ranges), { maxLength: 130, size: 'max' }));

test('stores every cell as given, however the numbers of a row are packed', async () => {
  await fc.assert(
    fc.property(fc.array(batch, { maxLength: 4 }), (batches) => {
      const db = new Database(':memory:');
      db.exec(
        'CREATE TABLE t (a INTEGER, b INTEGER, c INTEGER, d INTEGER, e INTEGER, first TEXT, second TEXT)',
      );
      const target = { table: 't', columns };
      const inserter = new Inserter(db, target);
      const out = new RowWriter(target, (rows) => inserter.insert(rows));
      for (const rows of batches) {
        for (const row of rows) {
          row.forEach((cell, at) => (at < 5 ? out.number(cell) : out.text(cell)));
          out.endRow();
        }
        out.flush();
      }
      expect(db.prepare('SELECT * FROM t ORDER BY rowid').raw().all()).toEqual(batches.flat());
      db.close();
    }),
    { seed: 11, numRuns: 60 },
  );
});
