import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { readInBatches } from '../../../../src/engine/read/live/sql/sqlserver-batches.ts';
import { troubles } from '../../../../src/engine/read/live/sql/sqlserver-troubles.ts';

const column = (name, type, keyPosition) => ({ name, type, keyPosition, readable: true });
const columns = [column('Owner', 'int', 1), column('At', 'datetime', -2), column('Key', 'nvarchar', 3)];
const table = { schema: 'main', name: 'T', columns: [...columns, column('Value', 'nvarchar', 0)] };
const values = Array.from({ length: 3000 }, (_, n) => `v${n}`);

/** Runs the statements on SQLite, less the words that it lacks. `hinder` may throw before each row. */
async function read(selection, hinder = () => undefined) {
  const db = new Database(':memory:').exec('CREATE TABLE T (Owner INTEGER, At TEXT, Key TEXT, Value TEXT)');
  const insert = db.prepare('INSERT INTO T VALUES (?, ?, ?, ?)');
  values.forEach((value, n) => insert.run(n % 11, `2026-10-0${1 + (n % 7)} 09:00:00.003`, `k${n}`, value));
  const [statements, rows] = [[], []];
  async function send(sql, parameters, take) {
    statements.push(sql);
    const text = sql
      .replace(/ WITH \(ROWLOCK\)| OPTION .*/g, '')
      .replace(/CONVERT\(.+?, (.+?), 12\d\)/g, '$1')
      .replace(/TOP \((\d+)\) (.*)/, '$2 LIMIT $1');
    const named = Object.fromEntries(parameters.map((value, index) => [`p${index + 1}`, value]));
    for (const row of await Promise.resolve(db.prepare(text).raw().all(named))) {
      hinder(rows.length);
      take(row.map(String));
    }
  }
  const route = { rest: () => Promise.resolve() };
  await readInBatches(route, send, { table, columns: ['Value'], ...selection }, (cells) => rows.push(cells));
  return { statements, rows: rows.map(String).sort() };
}

test('reads each row once, a thousand at a time, and never under NOLOCK', async () => {
  const { statements, rows } = await read({});
  expect(rows).toEqual(values.toSorted());
  expect(statements).toHaveLength(4);
  expect(statements.join()).not.toContain('NOLOCK');
});

test('keeps to its condition in every batch', async () => {
  const { rows } = await read({ where: [{ column: 'At', is: '>=', time: '2026-10-03 00:00:00' }] });
  expect(rows).toEqual(values.filter((_, n) => n % 7 >= 2).sort());
});

test('goes on from the last row after giving way to a writer, but not for ever', async () => {
  const obstacles = new Map([
    [0, 1222],
    [1500, 1205],
  ]);
  const { rows } = await read({}, (count) => {
    const number = obstacles.get(count);
    if (obstacles.delete(count)) throw troubles[number]({});
  });
  expect(rows).toEqual(values.toSorted());
  const stuck = read({}, (count) => {
    if (count === 10) throw troubles[1222]({});
  });
  await expect(stuck).rejects.toThrow('rows-locked');
});

test('reads a table without a usable key in one statement, unsorted', async () => {
  const unkeyed = {
    ...table,
    columns: table.columns.map((each) => ({ ...each, readable: each.name !== 'Key' })),
  };
  const { statements, rows } = await read({ table: unkeyed });
  expect([rows.length, statements]).toEqual([values.length, [expect.not.stringMatching(/TOP|ORDER/)]]);
});
