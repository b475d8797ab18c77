import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { available } from '../../../support/available.ts';
import { installed, startMariadb, startPostgres } from '../../../support/servers.ts';
import { sample } from '../collect.ts';
import { readResult, shapes } from './rows.ts';

const awkward = [
  'a|b | c,d;e',
  '"quoted"',
  'NULL',
  'C:\\new\\',
  'ends+',
  'one\n\n(2 rows)\n漢字 | two+\nend',
  '{"a":"x\\ny \\"z\\"","b":[1,2]}',
];

/** The cells that the application takes, spelt alike. */
function wanted({ name, rows }) {
  const { columns } = shapes.find((shape) => shape.name === name);
  const alike = (cell, column) => {
    if (/Time$/.test(column)) return Date.parse(`${cell}Z`);
    return (
      { true: 't', false: 'f' }[cell] ??
      (cell
        ?.trim()
        .replaceAll('\r', '')
        .replace(/\s*\t\s*| {2,}/g, ' ') ||
        null)
    );
  };
  return rows.map((row) => columns.map((column) => alike(row[column], column)));
}

describe.runIf(available('PostgreSQL', installed.postgres, 'results written by psql'))('psql', () => {
  let server;
  const tables = ['Sessions', 'Users', 'Sites', 'Items', 'SysLogs', 'McpLogs'];
  const select = (table) => `SELECT * FROM "Implem.Pleasanter"."${table}" ORDER BY 1, 2, 3`;
  const psql = (args, ...queries) =>
    server.client('psql', ['-X', ...args, ...queries.flatMap((query) => ['-c', query])]);
  const truth = {};

  beforeAll(async () => {
    server = await startPostgres();
    psql([], 'CREATE SCHEMA "Implem.Pleasanter"');
    const only = tables.flatMap((table) => ['-t', table]);
    server.client('pg_restore', ['-d', 'postgres', '-O', '-x', ...only], sample('bad-day/pleasanter.dump'));
    const rows = awkward.map(
      (text, at) => `('@9', 'User_${at}', '', $$${text}$$, false, true, 1, NULL, 9, 9, now(), now())`,
    );
    psql(
      [],
      `INSERT INTO "Implem.Pleasanter"."Sessions" VALUES ${rows.join()}`,
      `DELETE FROM "Implem.Pleasanter"."Sessions" WHERE length("Value") > 3000`,
    );
    for (const table of tables)
      truth[table] = wanted(await readResult(psql(['-At'], `SELECT json_agg(t) FROM (${select(table)}) t`)));
  }, 120_000);
  afterAll(() => server?.stop());

  const layouts = [
    ['--csv'],
    ['--csv', '-t'],
    ['-A'],
    ['-A', '-F,'],
    ['-At', '-F,'],
    [],
    ['-t'],
    ['-x'],
    ['-x', '-A'],
    ['-P', 'border=2'],
    ['-x', '-P', 'border=2'],
    ['-P', 'linestyle=unicode'],
    ['-x', '-P', 'linestyle=unicode'],
  ];

  test.each(layouts.map((args) => [args.join(' '), args]))('%s gives the tables', async (_, args) => {
    // Each row of McpLogs has commas and line breaks, which leaves nothing to know it by without a header.
    for (const table of args.join() === '-At,-F,' ? tables.slice(0, -1) : tables) {
      const result = await readResult(psql(args, select(table)));
      expect(result, table).toMatchObject({ name: table, rejected: [], notices: [], ended: true });
      expect(wanted(result), table).toEqual(truth[table]);
    }
  });

  test.each(['', 'CSV', 'CSV HEADER FORCE QUOTE *'])('COPY %s gives every table', async (options) => {
    for (const table of tables)
      expect(
        wanted(await readResult(psql([], `COPY (${select(table)}) TO STDOUT ${options}`))),
        table,
      ).toEqual(truth[table]);
  });

  const headed = layouts.filter((args) => !/-A?t/.test(args.join())).map((args) => [args.join(' '), args]);
  const tablesIn = async (args, ...queries) => (await readResult(psql(args, ...queries))).tables;

  test.each(headed)('%s gives the tables of several results in one file', async (_, args) => {
    const found = await tablesIn(args, ...tables.map(select));
    expect(found.flatMap(({ rejected }) => rejected)).toEqual([]);
    expect(found.map(wanted)).toEqual(tables.map((table) => truth[table]));
  });

  test('-x -A passes over a title and a count, and keeps a result of one row', async () => {
    const args = ['-x', '-A'];
    const counted = await tablesIn(args, '\\echo Ticket 12', 'SELECT count(*)', select('Sessions'));
    expect(counted.map(wanted)).toEqual([truth.Sessions]);
    const [one, all] = await tablesIn(args, `${select('McpLogs')} LIMIT 1`, select('Sessions'));
    expect([wanted(one), wanted(all)]).toEqual([truth.McpLogs.slice(0, 1), truth.Sessions]);
  });

  const other = (rows, last = `'y'`) =>
    `SELECT 1 AS "TenantId", n AS "DeptId", 1 AS "Ver", ${last} AS "Body" FROM generate_series(1, ${rows}) n`;
  const another = `SELECT 1 AS "TenantId", n AS "GroupId", 1 AS "Ver", 'z' AS "Title" FROM generate_series(1, 200) n`;
  const oneSite = `${select('Sites')} LIMIT 1`;

  test.each([
    ['a short one first', [other(2), select('Sessions'), select('Sites')]],
    ['a count and a long one first', ['SELECT count(*)', other(200), select('Sessions'), select('Sites')]],
    ['several', [select('Sessions'), other(200), 'SELECT count(*)', another, other(3), select('Sites')]],
    ['lines like labels', [select('Sessions'), other(200, `E'a\\n\\nb|c\\n'`), select('Sites')]],
    [
      'titles',
      ['\\echo Sessions', select('Sessions'), '\\echo Depts', other(9), '\\echo Sites', select('Sites')],
    ],
    ['one before a single row', [select('Sessions'), other(200), oneSite], 1],
    ['one after a single row', [select('Sessions'), oneSite, other(200)], 1],
  ])('-x -A goes on past other results: %s', async (_, queries, sites = Infinity) => {
    const output = psql(['-x', '-A'], ...queries).toString();
    for (const text of [output, output.replaceAll('\n', '\r\n')]) {
      const { tables: found, problem } = await readResult(text);
      expect([problem, found.flatMap(({ rejected }) => rejected)]).toEqual([undefined, []]);
      expect(found.map(wanted)).toEqual([truth.Sessions, truth.Sites.slice(0, sites)]);
    }
  });

  test('results in JSON are read one by one', async () => {
    const queries = [other(2), select('Sessions'), other(30_000), select('Sites')];
    const found = await tablesIn(['-At'], ...queries.map((query) => `SELECT json_agg(t) FROM (${query}) t`));
    expect(found.map(({ rejected, ended }) => [rejected, ended])).toEqual(Array(2).fill([[], true]));
    expect(found.map(wanted)).toEqual([truth.Sessions, truth.Sites]);
  });

  test('-x -A takes no line of a last column for another result', async () => {
    const query = `SELECT "SessionGuid", "Key", "Page", "Value", "UpdatedTime", E'one\\ntwo,three' AS "Comments"
      FROM "Implem.Pleasanter"."Sessions"`;
    const [{ rows }] = await tablesIn(['-x', '-A'], query);
    expect(rows).toHaveLength(truth.Sessions.length);
  });

  test.each(headed)('%s passes over other results', async (_, args) => {
    const long = `SELECT 'x' AS "DeptName", n AS "DeptId", 'y' AS "Body" FROM generate_series(1, 30000) n`;
    const found = await tablesIn(args, 'SELECT now()', select('Sessions'), long, select('Sites'));
    expect(found.map(wanted)).toEqual([truth.Sessions, truth.Sites]);
  });
});

describe.runIf(available('MariaDB', installed.mariadb, 'results written by the mysql client'))(
  'mysql',
  () => {
    let server;
    const mysql = (args, input) =>
      server.client('mariadb', ['--default-character-set=utf8mb4', ...args], input);

    beforeAll(async () => {
      server = await startMariadb();
      mysql(['-e', 'CREATE DATABASE p']);
      mysql(['p'], sample('mysql-container/forms/table.sql'));
      const text = (value) => `CONVERT(x'${Buffer.from(value).toString('hex')}' USING utf8mb4)`;
      const rows = awkward.map(
        (value, at) => `('@9', 'User_${at}', '', ${text(value)}, 0, 1, 1, NULL, 9, 9, now(), now())`,
      );
      mysql(['p'], `INSERT INTO Sessions VALUES ${rows.join()}`);
    }, 120_000);
    afterAll(() => server?.stop());

    test.each(['-B', '-t'])('%s keeps a short result above one of \\G', async (option) => {
      const queries = `SELECT 7 AS UserId, 'sato' AS LoginId, 0 AS Disabled; SELECT * FROM Sessions\\G`;
      const { tables } = await readResult(mysql([option, 'p', '-e', queries]));
      expect(tables.map(({ name, rows, rejected }) => [name, rows.length, rejected])).toEqual([
        ['Users', 1, []],
        ['Sessions', 60 + awkward.length, []],
      ]);
    });

    test('a query above the rows of \\G tells that they were chosen', async () => {
      const output = mysql(['-v', 'p', '-e', 'SELECT * FROM Sessions WHERE Updator = 9\\G']);
      expect(await readResult(output)).toMatchObject({ name: 'Sessions', ended: false });
    });

    test.each(['-B', '-B -N', '-B -r', '-t', '-t -N', '-t -vvv', '-E'])(
      '%s gives each value',
      async (args) => {
        const { rows, ...result } = await readResult(
          mysql([...args.split(' '), 'p', '-e', 'SELECT * FROM Sessions']),
        );
        expect(result).toMatchObject({ rejected: [], notices: [], ended: true });
        expect(rows).toHaveLength(60 + awkward.length);
        expect(rows.filter(({ Key }) => /^User_\d$/.test(Key)).map(({ Value }) => Value)).toEqual(awkward);
      },
    );
  },
);
