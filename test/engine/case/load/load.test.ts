import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { Interner } from '../../../../src/engine/case/load/interner.ts';
import { dumpOf, dumpText, fileOf, guid, inWords, rdbOf, studyOf } from '../../../support/case.ts';
import { installation } from '../../../support/samples.ts';

const row = (number, more = {}) => ({ SessionGuid: guid(number), Key: 'ViewMode', Value: '{}', ...more });
const refusalOf = (...args) =>
  studyOf(...args).then(
    () => 'accepted',
    (error) => inWords(error.problem),
  );

it('numbers distinct names in order of first sight', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.string({ unit: 'grapheme', maxLength: 4 }), { maxLength: 3000, size: 'max' }),
      (names) => {
        const interner = new Interner();
        const ids = names.map((name) => interner.internText(name));
        expect(ids.map((id) => interner.text(id))).toEqual(names);
        const distinct = [...new Set(names)].sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
        expect([...interner.sorted()].map((id) => interner.text(id))).toEqual(distinct);
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});

it('keeps values, NULL flags and times exactly, across many batches', async () => {
  const rows = Array.from({ length: 9001 }, (_, index) =>
    row(index, {
      Value: index === 77 ? 'あ'.repeat(1_000_000) : index % 5 === 0 ? '' : `\t値\\${index}`,
      ReadOnce: [null, true, false][index % 3],
      UpdatedTime: `2026-10-06 09:00:00.${String(index % 1000).padStart(3, '0')}`,
    }),
  );
  const { replica } = await studyOf([dumpOf({ Sessions: rows })]);
  expect(
    replica.rows('SELECT SessionGuid, Key, Value, ReadOnce, UpdatedTime FROM Sessions ORDER BY SessionGuid'),
  ).toEqual(
    rows.map((each) => ({ ...each, ReadOnce: each.ReadOnce === null ? null : Number(each.ReadOnce) })),
  );
});

it('keeps no password hash, API key, connection string or mail address of the context tables', async () => {
  const { inputs, secret } = installation('lost-filters');
  const file = (await studyOf(inputs)).replica.db.serialize();
  const forbidden = secret.filter((text) => /^[0-9a-f]{128}$|PWD$|@example/.test(text));
  expect(forbidden.length).toBeGreaterThan(10);
  expect(forbidden.filter((text) => file.includes(text))).toEqual([]);
});

it('gives the same aliases whatever the order of inputs', async () => {
  const { inputs } = installation('redis');
  const aliases = async (paths) => {
    const { replica } = await studyOf(paths);
    return [
      replica.about('aliasKey'),
      replica.rows(
        'SELECT name, alias, user_id FROM owners UNION SELECT name, alias, 0 FROM keys ORDER BY 1',
      ),
    ];
  };
  expect(await aliases(inputs.toReversed())).toEqual(await aliases(inputs));
});

it('rejects a row with an impossible cell, names it, and keeps the rest', async () => {
  const { replica } = await studyOf([
    dumpOf({ Sessions: [row(1), row(2, { UpdatedTime: '2026-02-30 09:00:00' }), row(3, { Value: null })] }),
  ]);
  const [source] = replica.sources;
  expect(source).toMatchObject({ loaded: 1, rejected: 2, state: 'partial' });
  expect(inWords(source.problem)).toMatchObject({ file: 'backup.sql', place: 'table Sessions, row 2' });
  expect(replica.coverage('rdb')).toBe('partial');
});

it('knows which tables lay before a cut', async () => {
  const text = dumpText({ Sessions: [row(1)], Users: [{ UserId: 1 }, { UserId: 2, Name: 'CUT' }] });
  const { replica } = await studyOf([fileOf('cut.sql', text.slice(0, text.indexOf('CUT')))]);
  expect([replica.sources[0].state, replica.coverage('rdb')]).toEqual(['partial', 'whole']);
  expect(replica.table('Users')).toMatchObject({ rows: 1, complete: false });
});

it("skips other programs' keys, and those that had expired", async () => {
  const fields = { ViewMode: '{}' };
  const hashes = [
    { hash: guid(1), fields },
    { hash: 'cache:1', fields },
    { hash: guid(2), fields, expiresAt: '2026-10-06T00:59:59Z' },
  ];
  expect((await studyOf([rdbOf(hashes)])).replica.sources[0]).toMatchObject({
    loaded: 1,
    skipped: 2,
    state: 'whole',
  });
});

it("takes a bare GUID for Pleasanter's only if it holds one of its fields, wherever that comes", async () => {
  const hashes = [
    { hash: guid(1), fields: { user_name: 'bob', cart: '3' } },
    { hash: guid(2), fields: { Extension: 'kept', LastAccessTime: '2026/10/06 9:00:00' } },
  ];
  const { replica } = await studyOf([rdbOf(hashes)]);
  expect(replica.sources[0]).toMatchObject({ loaded: 2, skipped: 2 });
  expect(replica.value(1)).toBe('kept');
});

it('reads a dump that names no columns by their order', async () => {
  const { inputs, entries } = installation('healthy');
  const { replica } = await studyOf([join(inputs[0], '../forms/inserts-data-only.sql')]);
  expect(replica.column('SELECT Value FROM Sessions').sort()).toEqual(
    entries.map(({ value }) => value).sort(),
  );
});

it('names the encoding when a dump was saved again in another', async () => {
  const path = fileOf(
    'sjis.sql',
    iconv.encode(dumpText({ Sessions: [row(1), row(2, { Value: '丸山' })] }), 'cp932'),
  );
  expect((await studyOf([path])).replica.sources[0]).toMatchObject({
    rejected: 1,
    problem: { code: { text: 'not-utf8' } },
  });
  expect((await studyOf([path], {}, { encoding: 'cp932' })).replica.value(2)).toBe('丸山');
});

it("does not take another program's session.json for Pleasanter's", async () => {
  const stray = fileOf('session.json', '{"cookies":[]}');
  const { settings } = await studyOf([dumpOf({ Sessions: [row(1)] }), dirname(stray)]);
  expect(settings['Session.RetentionPeriod'].origin).toBe('default');
});

it('names only the scheme of an unknown URL', async () => {
  expect(await refusalOf(['ftp://127.0.0.1:1/hush'])).toMatchObject({ file: 'ftp://…' });
  expect(JSON.stringify(await refusalOf(['mongodb://:hush@127.0.0.1:1']))).not.toContain('hush');
});

it('joins the shards of a cluster, but refuses two captures', async () => {
  const shard = (hash) => rdbOf([{ hash, fields: { Message: '{}' } }]);
  expect((await studyOf([shard(guid(1)), shard(`${guid(1)}_readOnce`)])).replica.count({})).toBe(2);
  expect(await refusalOf([shard(guid(1)), shard(guid(1))])).toMatchObject({ code: 'several-captures' });
  const [a, b] = ['a.sql', 'b.sql'].map((name) => dumpOf({ Sessions: [row(1)] }, name));
  expect(await refusalOf([a, b])).toMatchObject({
    code: 'several-captures',
    file: 'b.sql',
    cause: expect.stringContaining('a.sql'),
  });
});

it('says so when one file holds a table twice', async () => {
  const result = (number) =>
    `SessionGuid|Key|Page|Value|UpdatedTime\n${guid(number)}|Language||ja|2026-01-01 00:00:00\n(1 row)\n`;
  expect(await refusalOf([fileOf('twice.txt', result(1) + result(2))])).toMatchObject({
    code: 'repeated-table',
    file: 'twice.txt',
  });
});

it('asks which database is meant, and then takes that one alone', async () => {
  const both = fileOf(
    'all.sql',
    dumpText({ Sessions: [row(1)] }, 'live') + dumpText({ Sessions: [row(2), row(3)] }, 'test'),
  );
  expect(await refusalOf([both])).toMatchObject({ code: 'several-databases', choices: ['live', 'test'] });
  expect((await studyOf([both], {}, { database: 'test' })).replica.count({})).toBe(2);
  expect(await refusalOf([both], {}, { database: 'other' })).toMatchObject({ code: 'no-such-database' });

  const redis = rdbOf(
    [0, 3].map((database) => ({ hash: '@1', fields: { ViewMode: `{"${database}":"index"}` }, database })),
  );
  expect(await refusalOf([redis])).toMatchObject({ choices: ['0', '3'] });
  expect((await studyOf([redis], {}, { database: '3' })).replica.value(1)).toBe('{"3":"index"}');
});

it('opens a backup whose Sessions table is empty, as under Redis, with or without the Redis dump', async () => {
  const backup = dumpOf({ Sessions: [], Users: [{}] });
  const { replica } = await studyOf([backup]);
  expect([replica.count({}), replica.coverage('rdb'), replica.table('Users').rows]).toEqual([0, 'whole', 1]);
  expect(replica.sources[0].notices[0].id).toBe('refusal.empty-store.cause');
  const both = (await studyOf([backup, installation('redis').inputs.find((path) => path.endsWith('.rdb'))]))
    .replica;
  expect([both.coverage('redis'), both.sources[0].notices, both.sources[1].schema]).toEqual([
    'whole',
    [],
    '0',
  ]);
});

it.each([
  ['no-sessions', () => dumpOf({ Users: [{}] })],
  ['no-sessions', () => dumpOf({ sessions2: [{ id: 1 }] })],
  ['no-sessions', () => installation('healthy').inputs[1]],
  ['empty-store', () => dumpOf({ Sessions: [], Users: [] })],
  ['empty-file', () => fileOf('empty.dump', '')],
  ['unknown-format', () => fileOf('note.dump', 'Dear support,\n')],
  ['cut-file', () => fileOf('cut.dump', readFileSync(installation('healthy').inputs[0]).subarray(0, 5000))],
])('refuses with %s a load that found nothing', async (code, input) => {
  expect(await refusalOf([input()])).toMatchObject({ code, file: expect.stringMatching(/\w/) });
});

it('reads rows whole between megabytes of tables that it skips', async () => {
  const attachments = Array.from({ length: 3 }, (_, id) => ({ Id: id, Bin: 'ab'.repeat(1_200_000) }));
  const rows = Array.from({ length: 900 }, (_, at) => ({
    SessionGuid: guid(at),
    Key: 'User_memo',
    Value: `${at}\\\t請求書 `.repeat(at % 300 === 0 ? 90_000 : at),
  }));
  const { replica } = await studyOf([
    dumpOf({ Binaries: attachments, Sessions: rows, Later: attachments, Users: [{ LoginId: 'last' }] }),
  ]);
  const values = replica.column('SELECT value FROM entries ORDER BY id');
  expect(values.length).toBe(rows.length);
  expect(values.filter((value, at) => value !== rows[at].Value).length).toBe(0);
  expect(replica.column('SELECT login FROM users')).toEqual(['last']);
});
