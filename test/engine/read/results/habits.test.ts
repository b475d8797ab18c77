import { expect, test } from 'vitest';
import { fileOf, guid, judge } from '../../../support/case.ts';
import { sample } from '../collect.ts';
import { csvOf, essence, header, joined, readResult, sessions } from './rows.ts';
import { workbookOf } from './workbook.ts';

const csv = csvOf(sessions);
const users = [
  ['UserId', 'LoginId', 'Disabled'],
  [7, 'hayato', 'f'],
];
const valueLast = [...header.filter((name) => name !== 'Value'), 'Value'];
const escaped = (cell, special) => cell.replace(special, '\\$&');
const lines = (write) =>
  sessions
    .map((row) => `${header.map((name) => (name === 'Comments' ? '\\N' : write(row[name]))).join()}\n`)
    .join('');
const quotedIfNeeded = (cell) => (/[",\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : ` ${cell}`);
const spaced = sessions.map((row) => `${Object.values(row).map(quotedIfNeeded).join().slice(1)}\n`).join('');

test.each([
  ['a space after the commas, but not before a quote', `${header.join(', ')}\n${spaced}`],
  ['a space after the commas of the rows alone', `${header.join()}\n${spaced}`],
  ['a space after the commas of the header alone', csv.replace(header.join(), header.join(', '))],
  [
    "COPY with DELIMITER ','",
    lines((cell) => escaped(cell, /[\\,]/g).replace('\r\n', '\\r\\n').replace('\t', '\\t')),
  ],
  ['INTO OUTFILE with quotes', lines((cell) => `"${escaped(cell, /[\\"\n]/g)}"`)],
  [
    '\\timing after a last column of text',
    `${joined([valueLast, ...sessions.map((row) => valueLast.map((name) => row[name]))], ',', '\n')}Time: 0.718 ms\n`,
  ],
])('reads every value from %s', async (_, text) => {
  const result = await readResult(text);
  expect(result).toMatchObject({ rejected: [], ended: true });
  expect(essence(result.rows)).toEqual(essence((await readResult(csv)).rows));
});

const framed =
  '+---+---+---+\n| UserId | LoginId | Disabled |\n+---+---+---+\n| 7 | hayato | 0 |\n+---+---+---+\n';
const vertical = `${'*'.repeat(27)} 1. row ${'*'.repeat(27)}\n  UserId: 7\n LoginId: hayato\nDisabled: 0\n`;

test.each([
  ['CSV', csv + joined(users, ',', '\n')],
  ['tabs', sample('mysql-container/forms/batch.tsv') + joined(users, '\t', '\n')],
  ['tables', sample('mysql-container/forms/table.txt') + framed],
  ['vertical rows', sample('mysql-container/forms/vertical.txt') + vertical],
])('tells apart two results as %s, with no footer between', async (_, text) => {
  expect((await readResult(text)).tables).toMatchObject([
    { name: 'Sessions', rejected: [], ended: true },
    { name: 'Users', rows: [{ LoginId: 'hayato' }], ended: true },
  ]);
});

const many = (length) =>
  csvOf(Array.from({ length }, (_, at) => ({ ...sessions[1], SessionGuid: guid(at) })));

test.each([
  [true, '999 rows', many(999)],
  [false, '1,000 rows', many(1000)],
  [true, 'a query for all', `db=# SELECT * FROM "Sessions" ORDER BY 1;\n${csv}`],
  [false, 'WHERE', `db=# select * from "Sessions"\ndb-# where "Updator" = 4;\n${csv}`],
  [false, 'a line break after SELECT', `SELECT\n  *\nFROM Sessions\nWHERE(Updator = 4)\n${csv}`],
  [false, 'a subquery', `SELECT * FROM Sessions WHERE Updator IN (\n  SELECT UserId FROM Users)\n${csv}`],
  [false, 'FETCH NEXT', `SELECT * FROM Sessions ORDER BY 1 OFFSET 0 ROWS FETCH NEXT 91 ROWS ONLY\n${csv}`],
  [true, 'WHERE in an earlier query', `SELECT 1 WHERE 1 = 0;\nSELECT * FROM Sessions;\n${csv}`],
  [false, "WHERE in DBeaver's JSON", JSON.stringify({ 'select *\nfrom "Sessions"\nwhere a = 4': sessions })],
  [true, "a query for all in DBeaver's JSON", JSON.stringify({ 'select * from "Sessions"': sessions })],
  [
    false,
    'WHERE above the header of a sheet',
    workbookOf([['select * from Sessions'], ['where Updator = 4'], header, ...sessions.map(Object.values)]),
  ],
  [false, 'LIMIT', `mysql> SELECT * FROM Sessions LIMIT 91;\n${csv}`],
  [
    false,
    'mysqldump --where',
    sample('mysql-container/forms/table.sql')
      .toString()
      .replace(/-- Dumping data.*\n--\n/, '$&-- WHERE:  Updator = 4\n'),
  ],
])('the table is whole (%s) with %s', async (isWhole, _, text) => {
  const { ended, notices, rejected } = await readResult(text);
  expect([ended, notices.length, rejected]).toEqual([isWhole, isWhole ? 0 : 1, []]);
});

test('an empty cell is NULL where the column may be', async () => {
  const { rows } = await readResult('McpLogId,StartTime,UserId,TargetName\n1,2026-10-06 10:00:00,2,\n');
  expect(rows).toMatchObject([{ TargetName: null }]);
});

test("another program's Id and Value columns leave a case whole", async () => {
  const { study } = await judge([
    fileOf('sessions.csv', csv),
    fileOf('prices.csv', 'Id,Value,Unit\n1,2,3\n'),
  ]);
  expect(study.replica.sources.map(({ state }) => state)).toEqual(['whole', 'unused']);
});

test('a lock that the export cut is kept, and not called stale', async () => {
  const [lock] = (await readResult(sample('bad-day/pleasanter.dump'))).tables
    .find(({ name }) => name === 'Sessions')
    .rows.filter(({ Key }) => Key.startsWith('TableExclusive'));
  const cut = { ...lock, Value: `{"Comment":"${'x'.repeat(300)}`.slice(0, 256) };
  const { findings, study } = await judge([fileOf('cut.csv', csvOf([cut]))]);
  expect(study.replica.count({ keyKinds: ['lock'] })).toBe(1);
  expect(findings.map(({ rule }) => rule)).not.toContain('stale-lock');
});
