import { truncateSync } from 'node:fs';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addIndexes } from '../../../src/engine/case/btree/indexes.ts';
import { Inserter } from '../../../src/engine/case/btree/inserter.ts';
import { define, PAGE_BYTES, PageFile, withDraft } from '../../../src/engine/case/btree/page-file.ts';
import { memoryOf, StoredRecord } from '../../../src/engine/case/btree/record.ts';
import { TableTree } from '../../../src/engine/case/btree/tree.ts';
import { RowWriter } from '../../../src/engine/case/load/batch.ts';
import { scratchPath } from '../../support/dumps.ts';

const table = 'CREATE TABLE t (id INTEGER PRIMARY KEY, a INTEGER, b INTEGER, words TEXT, c INTEGER)';
const columns = ['id', 'a', 'b', 'words', 'c'];
const indexes = `
  CREATE INDEX by_a ON t (a);
  CREATE INDEX IF NOT EXISTS by_all ON t (b, a, c);
  CREATE INDEX by_some ON t (a, b) WHERE c IS NOT NULL;
  CREATE INDEX by_either ON t (coalesce(nullif(a, 0), b), c);
  CREATE INDEX by_words ON t (words) WHERE words IS NOT NULL;
  CREATE INDEX by_id ON t (a, id);`;

function written(rows, definition = table, indexSql = indexes) {
  const path = scratchPath('written.db');
  const inserter = new Inserter(path, definition);
  try {
    const out = new RowWriter({ table: 't', columns }, (batch) => inserter.insert(batch));
    for (const [id, a, b, words, c] of rows)
      out.number(id).number(a).number(b).text(words).number(c).endRow();
    out.flush();
    inserter.finish('');
  } finally {
    inserter.close();
  }
  addIndexes(path, indexSql);
  return path;
}

function bySqlite(rows, db = new Database(':memory:')) {
  const insert = db.exec(table).prepare('INSERT OR REPLACE INTO t VALUES (?, ?, ?, ?, ?)');
  for (const row of rows) insert.run(row);
  return db;
}

/** The integrity check compares every index with its table. */
function contentOf(db) {
  const all = (sql) => db.prepare(sql).raw().all();
  const content = {
    integrity: db.pragma('integrity_check', { simple: true }),
    definitions: all('SELECT type, name, tbl_name, sql FROM sqlite_schema ORDER BY name'),
    rows: all('SELECT *, typeof(a), typeof(b) FROM t ORDER BY id'),
  };
  db.close();
  return content;
}

const edges = [7, 8, 15, 16, 23, 31, 32, 47].flatMap((bits) => [-2, -1, 0].map((by) => 2 ** bits + by));
const counts = [
  fc.constant(null),
  fc.option(fc.nat(2)),
  fc.nat(),
  fc.option(fc.constantFrom(...edges.slice(0, -1))),
];
const others = fc.constantFrom(0.5, 2 ** 53 - 1, 1e19, Infinity, ...edges, ...edges.map((edge) => -edge - 1));
const numbers = fc.constantFrom(...counts, others);
/** Around the lengths at which a row leaves its leaf, and fills an overflow page. */
const long = fc.tuple(fc.constantFrom(16_310, 18_360, 32_690), fc.nat(60)).map(([a, b]) => 'x'.repeat(a + b));
const texts = fc.constantFrom(fc.constant(null), fc.option(fc.string({ unit: 'grapheme' })), long);
const ids = fc.constantFrom(
  fc.constant(null),
  fc.nat(400),
  fc.option(fc.integer({ min: 0, max: 2 ** 31 - 1 })),
  fc.integer({ min: -9, max: 9 }),
);
const tables = fc
  .tuple(ids, numbers, numbers, texts, numbers)
  .chain((ranges) => fc.array(fc.tuple(...ranges), { maxLength: 120, size: 'max' }));

test('writes the rows and indexes that SQLite would', async () => {
  await fc.assert(
    fc.property(tables, (rows) => {
      expect(contentOf(new Database(written(rows)))).toEqual(contentOf(bySqlite(rows).exec(indexes)));
    }),
    { seed: 11, numRuns: 120 },
  );
});

test('writes a table and an index of three levels', () => {
  const large = (id, factor) => 2 ** 46 + ((id * factor) % 1_000_003);
  const rows = Array.from({ length: 120_000 }, (_, id) => [
    null,
    large(id, 7),
    large(id, 7919),
    'x'.repeat(250),
    id,
  ]);
  const db = new Database(written(rows, table, 'CREATE INDEX wide ON t (b, a, b, a, b, a)'));
  const depths = `SELECT name, max(length(path)) / 4 + 1 FROM dbstat WHERE name IN ('t', 'wide') GROUP BY 1`;
  expect(db.prepare(depths).raw().all()).toEqual([
    ['t', 3],
    ['wide', 3],
  ]);
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(db.prepare('SELECT count(*) FROM t WHERE c = id - 1').pluck().get()).toBe(rows.length);
  db.close();
});

test.each(['page_size = 16384', 'page_size = 4096', 'page_size = 16384; PRAGMA auto_vacuum = FULL'])(
  'indexes a table that SQLite wrote with %s',
  (pragma) => {
    const rows = Array.from({ length: 3000 }, (_, id) => [
      3 * id,
      id % 7,
      (id * 31) % 1000,
      null,
      id % 2 || null,
    ]);
    const path = scratchPath('given.db');
    bySqlite(rows, new Database(path).exec(`PRAGMA ${pragma}; BEGIN`))
      .exec('COMMIT')
      .close();
    addIndexes(path, indexes);
    addIndexes(path, indexes);
    expect(contentOf(new Database(path))).toEqual(contentOf(bySqlite(rows).exec(indexes)));
  },
);

test('keeps the last row of a key that is no id, and refuses a NULL that the table forbids', () => {
  const keyed =
    'CREATE TABLE t (id INTEGER, a INTEGER NOT NULL, b INTEGER, words TEXT PRIMARY KEY, c INTEGER)';
  const rows = ['k', 'j', 'k'].map((words, at) => [at, at, 0, words, 0]);
  const { integrity, rows: kept } = contentOf(new Database(written(rows, keyed, '')));
  expect([integrity, kept.map(([id]) => id)]).toEqual(['ok', [1, 2]]);
  expect(() => written([[1, null, 0, 'k', 0]], keyed)).toThrow('NULL in t');
});

test('steps over the page at 1 GB, which SQLite never reads', () => {
  const path = scratchPath('large.db');
  withDraft(path, (db) => db.exec(table));
  truncateSync(path, 2 ** 30 - 3 * PAGE_BYTES);
  const text = Array.from({ length: 30_000 }, (_, at) => at).join();
  const [file, record] = [new PageFile(path), new StoredRecord()];
  const tree = new TableTree(file);
  record.addText(memoryOf(Buffer.from(text)), 0, text.length);
  tree.add(1, record);
  const root = file.append(tree.root());
  file.commit();
  file.close();
  withDraft(path, (db) => {
    define(db, { type: 'table', name: 'far', table: 'far', root, sql: 'CREATE TABLE far (words)' });
    expect(db.prepare('SELECT words FROM far').pluck().get()).toBe(text);
    const pages = db.prepare(`SELECT pageno FROM dbstat WHERE name = 'far'`).pluck().all();
    expect([65_536, 65_537, 65_538].map((page) => pages.includes(page))).toEqual([true, false, true]);
  });
});
