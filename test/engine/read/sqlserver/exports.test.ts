import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { bacpac } from '../../../../src/engine/read/sqlserver/bacpac/bacpac.ts';
import { awkward, collect, collector, only } from '../collect.ts';
import { bacpacMembers, scriptOf, utf16File, zipped } from './build-exports.ts';
import { sessions } from './tables.ts';

const table = sessions(awkward.filter((text) => text !== null));
const bytes = (hex) => Buffer.from(hex, 'hex');

describe('a script', () => {
  // The format is chosen on the first 64 KB, which arrive in one piece however small the chunks are.
  const padding = `USE [Implem.Pleasanter]\r\n/*${' '.repeat(1 << 16)}*/\r\n`;
  const rowsOf = async (text) => {
    const whole = await collect(padding + text);
    expect(await collect(padding + text, { step: 1, encoding: 'utf8' })).toEqual(whole);
    expect(whole.problem).toBeUndefined();
    return whole.tables.flatMap(({ rows }) => rows);
  };

  test('gives the same records a byte at a time, in UTF-16, UTF-8 and Shift_JIS', async () => {
    const text = padding + scriptOf([{ ...table, name: '表ゾ' }, table]);
    const whole = await collect(text, { pick: only('Sessions') });
    expect(whole.tables).toMatchObject([{ rows: table.rows, ended: true }]);
    const choices = { step: 1, pick: only('Sessions') };
    expect((await collect(`\ufeff${text}`, choices)).tables).toEqual(whole.tables);
    expect((await collect(utf16File(text), choices)).tables).toEqual(whole.tables);
    expect((await collect(iconv.encode(text, 'cp932'), choices)).tables).toEqual(whole.tables);
  }, 30_000);

  test.each([
    ['CAST(0x0000A31500000000 AS DateTime)', '2014-04-22 00:00:00.000'],
    ["CAST(N'2026-01-02 03:04:05.123' AS DateTime)", '2026-01-02 03:04:05.123'],
    ['CAST(0x070100000000233F0B AS DateTime2)', '2019-01-01 00:00:00.0000001'],
    ['CAST(-1.50 AS Decimal(18, 2))', '-1.50'],
    ['1E-05', '1E-05'],
    ['0x0aff', '0x0AFF'],
    ["'a' + CHAR(13) + NCHAR(10) + n'b'", 'a\r\nb'],
  ])('reads %s', async (literal, cell) => {
    expect(await rowsOf(`INSERT [T] ([A]) VALUES (${literal})`)).toEqual([[cell]]);
  });

  test('takes no row from a procedure, a comment, a string or a name', async () => {
    const forged = 'INSERT [dbo].[T] ([A]) VALUES (0)';
    const text = `CREATE PROCEDURE [dbo].[P] AS\n${forged}\n  GO\nEXEC sp_executesql N'\nGO\n${forged}'
      /* /* */ ${forged} */ -- ${forged}\nGRANT INSERT ON [a]]${forged.replaceAll(']', ']]')}] TO [b]
      INSERT [dbo].[T] ([A]) VALUES (1)`;
    expect(await rowsOf(text)).toEqual([['1']]);
  });

  test('reads the INSERTs of other tools, by the columns of CREATE TABLE where they list none', async () => {
    const text = `CREATE TABLE dbo.T (Id int IDENTITY(1,1), A int, B AS (A+1), C decimal(9,2), PRIMARY KEY (Id));
      insert into db.dbo.t values (1, 2),\n(3, null); INSERT INTO T (C, A) VALUES (6, 5);`;
    expect(await rowsOf(text)).toEqual([
      ['1', '2'],
      ['3', null],
      ['5', '6'],
    ]);
  });

  test('rejects a row that holds an expression, and tells of rows that come from a query', async () => {
    const found = await collect(
      `INSERT [T] ([A]) VALUES (GETDATE())\nINSERT [T] ([A]) VALUES (1)\nINSERT [U] SELECT 1`,
    );
    expect(found.tables).toMatchObject([{ rows: [['1']], rejected: [{ place: { params: { line: 1 } } }] }]);
    expect(found.notices).toMatchObject([{ id: 'sqlserver.script.computedRows' }]);
  });

  test('does not take a table for whole if some of its rows come from a query', async () => {
    const { tables } = await collect(
      `INSERT [T] ([A]) VALUES (1)\nINSERT [T] ([A]) SELECT 2\nINSERT [U] ([A]) VALUES (1)`,
    );
    expect(tables.map(({ ended }) => ended)).toEqual([false, true]);
  });

  test.each([" ([A]) VALUES (N'a", ' ([A]) VALUES (1, ', ' ([A]) VALUES', ' ([A'])(
    'that ends in "%s" is refused as cut, after the rows before it',
    async (end) => {
      const { tables, code } = await collect(`INSERT [T] ([A]) VALUES (1)\nINSERT [T]${end}`);
      expect([tables[0].rows, tables[0].ended, code]).toEqual([[['1']], false, 'cut-file']);
    },
  );

  test('without data is refused, rather than read as an empty store', async () => {
    const { problem, tables } = await collect(scriptOf([sessions([])]));
    expect([problem.cause.id, tables]).toEqual(['sqlserver.unreadable.scriptWithoutData', []]);
  });
});

describe('a .bacpac', () => {
  test('gives the same records a byte at a time', async () => {
    const members = bacpacMembers([table]);
    async function* bytewise(name) {
      for (const byte of members[name]) yield Buffer.of(byte);
    }
    const { found, sink } = collector();
    await bacpac.read({ names: Object.keys(members), open: async (name) => bytewise(name) }, { sink });
    expect(found.tables).toMatchObject([{ rows: table.rows, ended: true }]);
    expect(found.tables).toEqual((await collect(zipped(members))).tables);
  });

  test.each([
    ['bigint', '0100000000002000', '9007199254740993'],
    ['money', 'ffffffff68c5ffff', '-1.5000'],
    ['decimal', `13060200f401${'00'.repeat(14)}`, '-5.00'],
    ['uniqueidentifier', '1000112233445566778899aabbccddeeff', '33221100-5544-7766-8899-aabbccddeeff'],
    ['datetimeoffset', '0000000000233f0b1c02', '2019-01-01 09:00:00.0000000 +09:00'],
    ['varbinary(max)', '02000000000000000aff', '0x0AFF'],
  ])('reads %s', async (type, stored, cell) => {
    const members = bacpacMembers([{ name: 'T', columns: [['A', type]], rows: [[bytes(stored)]] }]);
    expect((await collect(zipped(members))).tables[0].rows).toEqual([[cell]]);
  });

  test('names the data file that is cut, and still reads the other tables', async () => {
    const members = bacpacMembers([{ ...table, name: 'First' }, table]);
    const name = 'Data/dbo.First/TableData-000-00000.BCP';
    members[name] = members[name].subarray(0, -1);
    const { tables, problem } = await collect(zipped(members));
    expect(tables).toMatchObject([
      { rows: [table.rows[0]], ended: false },
      { rows: table.rows, ended: true },
    ]);
    expect(problem).toMatchObject({
      code: { text: 'cut-file' },
      place: { params: { member: { text: name } } },
    });
  });

  test('that is a .dacpac is refused by name', async () => {
    const origin = Buffer.from('<DacOrigin><ContainsExportedData>false</ContainsExportedData></DacOrigin>');
    const { problem } = await collect(zipped({ ...bacpacMembers([sessions([])]), 'Origin.xml': origin }));
    expect(problem.cause.id).toBe('sqlserver.unreadable.dacpac');
  });
});
