import { gzipSync, zstdCompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { loupe, parseLines, remarksIn } from '../../../support/cli.ts';
import { fileOf } from '../../../support/dumps.ts';
import { awkward, collect } from '../collect.ts';
import { compressedBackup, plainBackup } from './build-backup.ts';
import { bacpacMembers, scriptOf, utf16File, zipped } from './build-exports.ts';
import { Database } from './build-pages.ts';
import { longText, sessions, sorted } from './tables.ts';

const dataFile = (tables) => new Database(tables).toFile();
const sets = (tables) => [{ extents: [dataFile(tables)] }];

const forms = {
  '.mdf': dataFile,
  '.bak': (tables) => plainBackup(sets(tables)),
  'gzipped .bak with large values out of row': (tables) =>
    gzipSync(plainBackup(sets(tables.map((table) => ({ ...table, textPointers: true }))))),
  'compressed .bak': (tables) => compressedBackup(sets(tables)),
  'zstd .bak': (tables) => compressedBackup(sets(tables), { flags: 0x83, pack: zstdCompressSync }),
  '.bacpac': (tables) => zipped(bacpacMembers(tables)),
  script: (tables) => utf16File(scriptOf(tables)),
};

const texts = [...awkward.filter((text) => text !== null), 'a\\\r\nb\r\nGO\r\n'];
const other = { name: 'Other table', columns: [['Id', 'int']], rows: [['7']] };

describe.each(Object.entries(forms))('%s', (_name, build) => {
  test('entries gives every value, those of 100 KB and 1 MB too', async () => {
    const table = sessions([...texts, longText(100 << 10), longText(1 << 20)]);
    const { status, stdout, stderr } = await loupe([
      'entries',
      fileOf('input', build([other, table])),
      '--reveal',
      '--json',
    ]);
    expect([status, remarksIn(stderr)]).toEqual([0, '']);
    const entries = parseLines(stdout);
    expect(
      sorted(entries.map(({ owner, key, page, value, creator }) => [owner, key, page, value, creator])),
    ).toEqual(sorted(table.rows.map((row) => [...row.slice(0, 4), Number(row[8])])));
    expect(entries.find(({ key }) => key === 'User_1')).toMatchObject({
      readOnce: true,
      userArea: false,
      createdTime: '2026-10-06T09:00:00.003',
      updatedTime: '2026-10-06T23:59:59.997',
    });
  }, 30_000);

  test('gives the wanted columns in the wanted order, and an empty table as empty', async () => {
    const table = sessions(texts);
    const pick = ({ name }) => ({ Sessions: [4, -1, 1], Empty: [0] })[name];
    const found = await collect(build([other, table, { ...other, name: 'Empty', rows: [] }]), { pick });
    expect([found.problem, found.notices, found.facts.dbms]).toEqual([undefined, [], 'SQLServer']);
    expect(found.tables).toMatchObject([
      {
        database: 'Implem.Pleasanter',
        schema: 'dbo',
        rows: table.rows.map((row) => [row[4], null, row[1]]),
        ended: true,
      },
      { name: 'Empty', rows: [], ended: true },
    ]);
  });

  test('a cut or mutated file gives rows or a refusal, and a cut one no altered row', async () => {
    const table = sessions(['a', longText(60_000), '{}']);
    const whole = build([table]);
    // Most of a data file is zeros, in which a change would test nothing.
    const used = [...whole.keys()].filter((at) => whole[at] !== 0 && whole[at + 1] !== whole[at]);
    let seed = 20_261_007;
    const random = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
    let refused = 0;
    for (let round = 0; round < 25; round++) {
      const cut = await collect(whole.subarray(0, used[random(used.length)]));
      expect(table.rows).toEqual(expect.arrayContaining(cut.tables.flatMap(({ rows }) => rows)));
      if (cut.problem ?? cut.tables[0].rejected.length > 0) refused++;
      const mutated = Buffer.from(whole);
      for (let change = 0; change < 3; change++) mutated[used[random(used.length)]] = random(256);
      await collect(mutated);
    }
    expect(refused).toBeGreaterThan(22);
  }, 30_000);
});

test.each(['.bak', 'compressed .bak', '.bacpac'])('a %s tells its server and capture time', async (form) => {
  const { facts } = await collect(forms[form]([other]));
  expect(facts).toMatchObject({
    serverVersion: '16.0',
    capturedAt: { clock: 'utc', time: Date.parse('2026-10-07T09:30:15+09:00') },
  });
});
