import { describe, expect, test } from 'vitest';
import { collect, only } from '../collect.ts';
import { compressedBackup, plainBackup } from './build-backup.ts';
import { Database, PAGE, withChecksum } from './build-pages.ts';
import { longText, sessions, u16, u32 } from './tables.ts';

const EXTENT = 8 * PAGE;
const values = ({ tables }) => tables.flatMap(({ rows }) => rows.map((row) => row[3]));
const fileWith = (texts, options) => new Database([sessions(texts)], options).toFile();
const pointTo = (number) => Buffer.concat([u32(number), u16(1)]);
const pageOf = (file, number) => file.subarray(number * PAGE, (number + 1) * PAGE);
/** Two rows fill a page. */
const wideTexts = ['a', 'b', 'c', 'd', 'e', 'f'].map((letter) => letter.repeat(1800));

describe('rows', () => {
  test('ghosts and the stubs of moved rows are left out, and moved rows are kept', async () => {
    const table = { ...sessions(['kept', 'ghost', 'stub', '']), kinds: [0, 6, 2, 1], rowCount: 2 };
    const found = await collect(new Database([table]).toFile());
    expect([values(found), found.notices]).toEqual([['kept', ''], []]);
  });

  test('a freed page is left out, and the difference from the catalogue is told', async () => {
    const database = new Database([sessions(wideTexts)]);
    database.freed.add(database.dataPages.Sessions[0]);
    const found = await collect(database.toFile());
    expect(values(found)).toEqual(wideTexts.slice(2));
    expect(found.notices).toMatchObject([
      { id: 'sqlserver.rows.countDiffers', params: { read: 4, expected: 6 } },
    ]);
  });

  test('numbers, times and text are spelled alike on either side of each limit', async () => {
    const columns = ['int', 'bigint', 'float', 'datetime', 'nvarchar'].map((type) => [`of_${type}`, type]);
    const rows = [
      ['0', '9', '0.5', '1900-01-01 00:00:00.000', ''],
      ['10', '2147483647', '12.9175', '2026-10-06 23:59:59.997', 'odd'],
      ['2147483647', '2147483648', '-1', '2026-10-07 01:02:03.003', 'even'],
      ['-1', '4294967297', '0', '1999-12-31 10:20:30.007', 'abé'],
      ['-2147483648', '-5', '1', '9999-12-31 12:00:00.000', 'aĀ'],
    ];
    const found = await collect(new Database([{ name: 'T', columns, rows }]).toFile());
    expect(found.tables[0].rows).toEqual(rows);
  });

  test('varchar is read in the code page of its collation, and never by a guess', async () => {
    const read = async (collation, encoding) => {
      const table = { name: 'T', columns: [['A', 'varchar']], rows: [[[0x95, 0x5c]], ['x']], collation };
      const [{ rows, rejected }] = (await collect(new Database([table]).toFile(), { encoding })).tables;
      return [...rows.flat(), ...rejected.map(({ cause }) => cause.id)];
    };
    expect(await read(0xd010)).toEqual(['表', 'x']);
    expect(await read(0x3400d008)).toEqual(['•\\', 'x']);
    expect(await read(0xd0fe)).toEqual(['x', 'sqlserver.unreadable.codePage']);
    expect(await read(0xd0fe, 'cp932')).toEqual(['表', 'x']);
  });

  test('a compressed table is refused by name after the others are read, and only if it is wanted', async () => {
    const file = new Database([
      { ...sessions(['x']), name: 'Packed', compressed: true },
      sessions(['a']),
    ]).toFile();
    const found = await collect(file);
    expect([values(found), found.problem.cause.id]).toEqual([['a'], 'sqlserver.unreadable.compressedTable']);
    expect((await collect(file, { pick: only('Sessions') })).problem).toBeUndefined();
  });

  test('a database that is named after its path does not show its folders', async () => {
    const { tables } = await collect(fileWith(['a'], { name: 'C:\\USERS\\SATO\\SHOP.MDF' }));
    expect(tables[0].database).toBe('SHOP.MDF');
  });
});

describe('damage', () => {
  const at = (page) => ({ id: 'sqlserver.place.page', params: { file: 1, page } });

  test('a page with a wrong checksum is rejected with its number, and the rest are read', async () => {
    const database = new Database([sessions(wideTexts)]);
    const [number] = database.dataPages.Sessions;
    const file = database.toFile();
    pageOf(file, number)[500] ^= 1;
    const found = await collect(file);
    expect(values(found)).toEqual(wideTexts.slice(2));
    expect(found.tables[0].rejected).toMatchObject([{ code: { text: 'damaged-page' }, place: at(number) }]);
  });

  test.each([
    ['the allocation maps of a table', (database) => database.maps.Sessions],
    ['the pages of the catalogue', (database) => database.dataPages[7][0]],
  ])('a cycle in %s is refused with its page', async (_name, choose) => {
    const database = new Database([sessions(['a'])]);
    const number = choose(database);
    pointTo(number).copy(database.pages.get(number), 16);
    const found = await collect(database.toFile());
    expect(found.problem).toMatchObject({ code: { text: 'page-cycle' }, place: at(number) });
    expect(found.tables.filter(({ ended }) => ended)).toEqual([]);
  });

  test.each([
    ['page-cycle', (number) => [96 + 28, pointTo(number)]],
    ['damaged-page', () => [96 + 20, u32(8041)]],
  ])(
    'a large value with a %s costs its row alone, and nothing if its column is not wanted',
    async (code, harm) => {
      const database = new Database([sessions([longText(100_000), 'b'])]);
      const [offset, bytes] = harm(database.branches[0]);
      bytes.copy(database.pages.get(database.branches[0]), offset);
      const found = await collect(database.toFile());
      expect([values(found), found.tables[0].rejected[0].code.text]).toEqual([['b'], code]);
      const { tables } = await collect(database.toFile(), { pick: () => [1] });
      expect(tables).toMatchObject([{ rows: [['User_0'], ['User_1']], rejected: [] }]);
    },
  );

  test('pages whose checksums hide their damage give rows or a located refusal', async () => {
    let seed = 7;
    const random = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
    const whole = fileWith(['a', longText(50_000), '']);
    const used = [...whole.keys()].filter((at) => at > PAGE && at % PAGE < 400 && whole[at] !== 0);
    const codes = new Set();
    for (let round = 0; round < 200; round++) {
      const file = Buffer.from(whole);
      for (const at of [used[random(used.length)], used[random(used.length)]]) {
        file[at] = random(256);
        withChecksum(pageOf(file, Math.floor(at / PAGE)));
      }
      const { problem, tables } = await collect(file);
      for (const each of [problem ?? [], ...tables.map(({ rejected }) => rejected)].flat()) {
        codes.add(each.code.text);
        if (each.code.text !== 'unsupported-format') expect(each.place).toBeDefined();
      }
    }
    expect(codes).toContain('damaged-page');
  }, 30_000);
});

describe('a backup', () => {
  const full = (text, name) => ({ name, extents: [fileWith([text], { name })] });

  test('ignores old copies of other pages in the unused part of an extent', async () => {
    const database = new Database([sessions(['new'])]);
    const [number] = database.dataPages.Sessions;
    const file = database.toFile();
    const stale = pageOf(fileWith(['old']), number);
    // The first extent holds only pages 0 and 1, so leftovers are the majority there.
    for (let unit = 2; unit < 8; unit++) {
      pointTo((number & ~7) + unit).copy(stale, 32);
      withChecksum(stale).copy(file, unit * PAGE);
    }
    expect(values(await collect(plainBackup([{ extents: [file] }])))).toEqual(['new']);
  });

  test.each([
    [50, 'again'],
    [49, 'first'],
  ])('takes the page of a repeated extent with log number %i as %s', async (sequence, value) => {
    const database = new Database([sessions(['again'])]);
    const [number] = database.dataPages.Sessions;
    database.pages.get(number).writeUInt32LE(sequence, 40);
    const extent = database.toFile().subarray((number >> 3) * EXTENT, ((number >> 3) + 1) * EXTENT);
    expect(values(await collect(plainBackup([{ extents: [fileWith(['first']), extent] }])))).toEqual([value]);
  });

  test.each([plainBackup, compressedBackup])(
    'of several sets gives the last full one, and says so',
    async (build) => {
      const found = await collect(
        build([full('old'), full('new'), { ...full('diff'), differential: true }, { extents: [] }]),
      );
      expect([values(found), found.problem]).toEqual([['new'], undefined]);
      expect(found.notices).toMatchObject([{ id: 'sqlserver.sets.chosen', params: { count: 4, number: 2 } }]);
    },
  );

  test('of several databases gives the last, names the others, and lets one of them be chosen', async () => {
    const file = plainBackup([full('a', 'First'), full('b', 'Second')]);
    const found = await collect(file);
    expect([values(found), found.notices[1].params.databases[0].text]).toEqual([['b'], 'First']);
    const pick = ({ database }) => (database === 'First' ? [0, 1, 2, 3] : undefined);
    expect(values(await collect(file, { pick }))).toEqual(['a']);
  });

  test('that is cut in its last set gives the whole one before it, and is refused as cut', async () => {
    const found = await collect(plainBackup([full('old'), full('new')]).subarray(0, -EXTENT));
    expect([values(found), found.code]).toEqual([['old'], 'cut-file']);
  });
});

test.each(
  Object.entries({
    differential: () => plainBackup([{ extents: [fileWith([])], differential: true }]),
    log: () => compressedBackup([{ extents: [] }]),
    striped: () => plainBackup([{ extents: [fileWith([])] }], { stripes: 2 }),
    encrypted: () => compressedBackup([], { flags: 7 }),
    tde: () => compressedBackup([], { flags: 0x23 }),
    compression: () => compressedBackup([], { flags: 0x43 }),
    old: () => fileWith([], { version: 611 }),
    secondary: () => fileWith([]).fill(3, 36, 37),
  }),
)('a file is refused by name: %s', async (name, build) => {
  const { problem, tables } = await collect(build());
  expect([problem.code.text, problem.cause.id, tables]).toEqual([
    'unsupported-format',
    `sqlserver.unreadable.${name}`,
    [],
  ]);
});
