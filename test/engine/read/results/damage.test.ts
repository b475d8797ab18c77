import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileOf, inWords, judge, scratchPath, studyOf, ticketOf } from '../../../support/case.ts';
import { sample } from '../collect.ts';
import { csvOf, header, inSqlServer, joined, padded, readResult, respelt, sessions } from './rows.ts';
import { workbookOf } from './workbook.ts';

const ticket = sessions.find(({ Key }) => Key === 'AuthenticationTicket');
const longTicket = { ...ticket, Value: ticketOf('a'.repeat(200), '2026-10-06T00:00Z', '2026-10-07T00:00Z') };
const withLongTicket = sessions.map((row) => (row === ticket ? longTicket : row));
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

test('shows a value cut at 256 characters as cut, and blames nothing on the installation', async () => {
  const result = await judge([fileOf('result.rpt', padded(inSqlServer(withLongTicket)))]);
  const { replica } = result.study;
  const [entry] = replica.entries({ owner: ticket.SessionGuid, keyKinds: ['ticket'] });
  expect(inWords(result.study.decode(entry, replica.value(entry.id))).summary).toMatch(
    /^Cut or altered by the export/,
  );
  expect(inWords(replica.sources[0].notices)).toEqual([expect.stringContaining('exactly 256 characters')]);
  expect(rulesOf(result)).toEqual(rulesOf(await judge([fileOf('whole.csv', csvOf(withLongTicket))])));
});

test('still reports a broken ticket of 256 characters where longer values came through', async () => {
  const rows = [{ ...longTicket, Value: longTicket.Value.slice(0, 256) }, sessions[0]];
  expect(rulesOf(await judge([fileOf('result.csv', csvOf(rows))]))).toContain('bad-ticket');
});

test('counts characters, not bytes, and takes whole JSON for whole', async () => {
  const notices = async (Value) =>
    (await readResult(joined(inSqlServer([ticket, { ...sessions[1], Value }]), ','))).notices;
  expect(await notices('{"a":"'.padEnd(65_535, 'あ,'))).toEqual([expect.stringContaining('65,535')]);
  expect(await notices(`${'{"a":"'.padEnd(65_533, 'あ,')}"}`)).toEqual([]);
});

test('keeps nothing of site settings that were cut', async () => {
  const sites = [
    {
      SiteId: 1,
      Title: 'Tasks',
      UpdatedTime: '2026-10-01 09:00:00',
      SiteSettings: '{"a":"'.padEnd(256, 'x'),
    },
  ];
  const { directory, replica } = await studyOf([
    fileOf('a.csv', csvOf(sessions)),
    fileOf('b.csv', csvOf(sites)),
  ]);
  expect(directory.site(1)).toMatchObject({ saveViewType: null, settingsDigest: null });
  expect(replica.table('Sites').complete).toBe(false);
});

test('names what Excel did to times, and keeps the values', async () => {
  const minutes = await readResult(csvOf(respelt(sessions, { time: (text) => text.slice(0, 16) })));
  expect(minutes.notices[0]).toContain('have no seconds');
  const dateless = await readResult(csvOf(respelt(sessions, { time: () => '04:05.1' })));
  expect(dateless).toMatchObject({ ended: false, rows: { length: 91 } });
  expect(dateless.rows[0].UpdatedTime).toBeNull();
  expect(dateless.notices[0]).toContain('lost the date or the hour');
});

test('rejects owners that Excel rounded or took for a formula, and names values', async () => {
  const changes = [{ SessionGuid: '1.23457E+31' }, { SessionGuid: '#NAME?' }, { Value: '1.23457E+19' }];
  const result = await readResult(csvOf(changes.map((change) => ({ ...ticket, ...change }))));
  expect(result.rejected).toEqual(['mangled-cell', 'mangled-cell']);
  expect(result.notices).toEqual([expect.stringContaining('1 value in Value into a rounded number')]);
});

test('rejects JSON that Excel spread over columns', async () => {
  const rows = [
    [...header, ''],
    [...Object.values(ticket), ''],
    Object.values(ticket).toSpliced(3, 1, '{"a":1', 'b:2}'),
  ];
  for (const content of [csvOf(rows, { header: false }), workbookOf(rows)])
    expect(await readResult(content)).toMatchObject({ rows: { length: 1 }, rejected: ['spread-row'] });
});

test('does not join a broken row to the next one', async () => {
  const text = `${joined([header, ['@1', 'View', ''], ticket], ',', '\n')}(3 rows)\n`;
  const result = await readResult(text);
  expect(result).toMatchObject({ rows: [{ Value: ticket.Value }], rejected: ['unsplit-row'], ended: false });
  expect(result.notices).toEqual([expect.stringContaining('has 3 rows, but 2 were found')]);
});

test('rejects each row that has a cell too few, though its value has commas to spare', async () => {
  const rows = sessions.map((row) => Object.values(row).toSpliced(2, 1));
  const result = await readResult(joined([header, ...rows], ',', '\n'));
  expect(result.rows).toEqual([]);
  expect(result.rejected).toHaveLength(91);
});

test('names JSON that is broken within its first row', async () => {
  const json = JSON.stringify(sessions).replace('"Value":', '"Value":\\');
  expect((await readResult(json)).problem).toMatchObject({ code: 'broken-json-result' });
});

test('takes a JSON column that only a late row names, and misses one that none does', async () => {
  const { UserArea, ...early } = sessions[0];
  const rows = Array(4321).fill(early);
  const late = await readResult(JSON.stringify([...rows, { ...early, user_area: UserArea }]), { step: 4096 });
  expect([late.rows.at(-1).UserArea, late.rows[0].UserArea, late.ended]).toEqual([UserArea, null, true]);
  const never = await readResult(JSON.stringify(rows), { step: 4096 });
  expect([never.ended, never.notices]).toEqual([false, [expect.stringContaining('UserArea')]]);
});

test('names JSON that is cut short, and keeps the rows before', async () => {
  const result = await readResult(sample('healthy/forms/json-agg.json').subarray(0, 9000));
  expect(result).toMatchObject({ ended: false, problem: { code: 'broken-json-result' } });
  expect(result.rows.length).toBeGreaterThan(10);
});

test('without times, leaves ages unchecked and dates no lock in the future', async () => {
  const rows = sample('bad-day/entries.jsonl')
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const cells = rows.map(({ owner, key, page, value }) => [owner, key, page, value]);
  const result = await judge([fileOf('result.csv', csvOf(cells, { columns: header.slice(0, 4) }))]);
  expect(result.notChecked.map(({ rule }) => rule)).toContain('stalled-cleanup');
  expect(
    result.findings.filter(({ rule, severity }) => rule === 'held-lock' && severity === 'error'),
  ).toEqual([]);
  expect(result.study.settings.capturedAt).toMatchObject({
    value: expect.stringMatching(/^2026-10/),
    doubtful: true,
  });
});

test('skips the unrelated text in a folder', async () => {
  const folder = scratchPath('ticket');
  mkdirSync(folder);
  const files = {
    'a.csv': csvOf(sessions),
    'b.csv': 'id,name,price\n1,"x,3\n',
    'c.txt': 'Well, hello, there',
    'd.json': '[{"a":',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { sources } = (await studyOf([folder])).replica;
  expect(sources.map(({ state, problem }) => [state, problem])).toEqual([
    ['whole', null],
    ...Array(3).fill(['unused', null]),
  ]);
});

test.each([
  'psql.csv',
  'psql-unaligned.csv',
  'psql-aligned.txt',
  'psql-expanded.txt',
  'copy.tsv',
  'json-agg.json',
])('%s changed anywhere gives rows, rejections or a refusal', async (name) => {
  const original = sample(`healthy/forms/${name}`);
  const change = fc.tuple(
    fc.integer({ min: 4000, max: original.length - 1 }),
    fc.constantFrom(...Buffer.from('",|\t\n\\\0\xff', 'latin1')),
  );
  await fc.assert(
    fc.asyncProperty(change, async ([at, byte]) => {
      const {
        rows = [],
        rejected = [],
        notices,
        problem,
      } = await readResult(Buffer.from(original).fill(byte, at, at + 1));
      expect(rows.length === 91 || rejected.length + notices.length > 0 || problem !== undefined).toBe(true);
    }),
    { seed: 7, numRuns: 40 },
  );
});

const valueLast = sessions
  .filter(({ Key }) => Key === 'View')
  .map(({ SessionGuid, Key, Page, ReadOnce, UserArea, Updator, UpdatedTime, Value }) =>
    [SessionGuid, Key, Page, ReadOnce, UserArea, Updator, UpdatedTime, Value].join('\t'),
  );

test.each([
  ['CSV', sample('healthy/forms/psql.csv').toString(), [7, 12, 23]],
  ['psql -x', sample('healthy/forms/psql-expanded.txt').toString(), [7, 12, 23]],
  [
    'sqlcmd -W',
    joined([header, header.map((name) => '-'.repeat(name.length)), ...inSqlServer(sessions)], ' '),
    [1, 5, 23],
  ],
  ["SSMS's grid", joined([header, ...inSqlServer(sessions)], ','), [1, 4, 9]],
  [
    'text that ends in JSON',
    ['SessionGuid\tKey\tPage\tReadOnce\tUserArea\tUpdator\tUpdatedTime\tValue', ...valueLast].join('\n'),
    [1, 5],
  ],
])('%s is whole without its last line break, but not if its last cell breaks off', async (_, text, cuts) => {
  const whole = text.trimEnd();
  expect(await readResult(whole)).toMatchObject({ ended: true, rejected: [] });
  for (const cut of cuts) expect((await readResult(whole.slice(0, -cut))).rejected).toHaveLength(1);
});

test('tells by their numbers that the first rows of psql -x are missing', async () => {
  const text = sample('healthy/forms/psql-expanded.txt').toString();
  const result = await readResult(text.slice(text.indexOf('-[ RECORD 12 ]') - 40));
  expect(result).toMatchObject({ ended: false, notices: [expect.stringContaining('has 91 rows, but 80')] });
});
