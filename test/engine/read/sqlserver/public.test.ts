import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { available } from '../../../support/available.ts';
import { loupe, parseLines } from '../../../support/cli.ts';
import { publicSamples } from '../../../support/samples.ts';
import { collect } from '../collect.ts';
import { sorted } from './tables.ts';

const present = available('the public samples', existsSync(publicSamples), 'files written by SQL Server');
const files = present ? readdirSync(publicSamples, { recursive: true }).sort() : [];
const read = (path) => readFileSync(join(publicSamples, path));
const expectedOf = (path) => path.replace(/(bak|mdf)\.gz$/, 'expected.json.gz');

const objects = ({ columns, rows }) =>
  rows.map((row) => Object.fromEntries(columns.map((column, at) => [column, row[at]])));
const asText = (row) =>
  Object.fromEntries(
    Object.entries(row).map(([column, cell]) => [column, cell === null ? null : String(cell)]),
  );
const counts = ({ tables }) => Object.fromEntries(tables.map(({ name, rows }) => [name, rows.length]));

describe.runIf(present)('files written by SQL Server', () => {
  test.each(files.filter((path) => /(bak|mdf)\.gz$/.test(path) && files.includes(expectedOf(path))))(
    '%s gives every row of every table, as many as its catalogue counts',
    async (path) => {
      const { tables, problem, notices } = await collect(read(path));
      const expected = Object.entries(JSON.parse(gunzipSync(read(expectedOf(path)))));
      expect([problem, notices]).toEqual([undefined, []]);
      expect(
        Object.fromEntries(tables.map((each) => [`${each.schema}.${each.name}`, sorted(objects(each))])),
      ).toEqual(Object.fromEntries(expected.map(([name, rows]) => [name, sorted(rows.map(asText))])));
    },
  );

  test('peek prints a text of 65,071 bytes as the script that made it has it', async () => {
    const path = join(publicSamples, 'dataplat-docker/pubs.bak.gz');
    const { stdout } = await loupe(['peek', path, '--table', 'pub_info', '--reveal', '--json']);
    const text = parseLines(stdout).find((row) => row.pub_id === '0736').pr_info;
    expect(createHash('sha256').update(text, 'latin1').digest('hex')).toBe(
      'a08e1489908de11e4e61c612ea6660018ca2b7d3504d0d3e9fa27aadf6e112d8',
    );
  }, 30_000);

  test('of two appended backups, the last is read', async () => {
    const [first, last] = ['dataplat-docker/pubs', 'durabletask-mssql/DurableDB-v1.0.0'].map((name) =>
      gunzipSync(read(`${name}.bak.gz`)),
    );
    const found = await collect(Buffer.concat([first, last.subarray(8192)]));
    expect([found.problem, found.tables.length, counts(found).History]).toEqual([undefined, 7, 37]);
    expect(found.facts.capturedAt.time).toBe(Date.parse('2022-10-29T21:37:34-07:00'));
  });

  test.each([
    ['sqltoolsservice/DiffBackup', 'differential'],
    ['sqltoolsservice/TransactionLogBackup', 'log'],
    ['cake-sqlserver/multiFilesBackup1', 'striped'],
    ['cake-sqlserver/multiFilesBackup1-compressed', 'striped'],
  ])('%s is refused as %s', async (name, cause) => {
    expect((await collect(read(`${name}.bak.gz`))).problem.cause.id).toBe(`sqlserver.unreadable.${cause}`);
  });

  test.each([
    [
      'azure-saas-accelerator/AMPSaaSDB.bacpac',
      {
        ApplicationConfiguration: 14,
        EmailTemplate: 4,
        Events: 3,
        Roles: 1,
        SchedulerFrequency: 5,
        Users: 0,
      },
      [
        'Events',
        { EventsId: '1', EventsName: 'Activate', IsActive: '1', CreateDate: '2022-03-25 17:14:26.593' },
      ],
    ],
    [
      'sushi-microorm/TestDatabase.bacpac',
      { cat_Orders: 22_847, cat_Identifiers: 42_116, cat_CompositeKeys: 31_434, cat_Products: 121 },
      ['cat_Orders', { Order_Key: '1', Order_Created: '2018-01-18 13:25:45.743' }],
    ],
    ['sushi-microorm/Customers.bacpac', { cat_Customers: 2 }, ['cat_Customers', { Customer_Key: '1' }]],
    [
      'azure-saas-accelerator/AMP-DB.sql',
      { ApplicationConfiguration: 10, EmailTemplate: 2 },
      ['EmailTemplate', { Status: 'Subscribed', InsertDate: '2020-03-17 19:35:07.420', CC: null }],
    ],
  ])(
    '%s gives its rows',
    async (path, expected, [name, first]) => {
      const found = await collect(read(path));
      expect(found.problem).toBeUndefined();
      expect(counts(found)).toMatchObject(expected);
      expect(objects(found.tables.find((each) => each.name === name))[0]).toMatchObject(first);
    },
    30_000,
  );
});
