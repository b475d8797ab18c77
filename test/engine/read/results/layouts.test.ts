import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { BLOCK_BYTES, LATER_BLOCK_BYTES } from '../../../../src/engine/read/results/text.ts';
import { sample } from '../collect.ts';
import {
  csvOf,
  essence,
  header,
  inSqlServer,
  joined,
  padded,
  readResult,
  respelt,
  sessions,
} from './rows.ts';
import { workbookOf } from './workbook.ts';

const mssql = inSqlServer(sessions);
const csv = csvOf(sessions);
const utf16 = (text) => iconv.encode(text, 'utf16le', { addBOM: true });
const clock = (text) => text.slice(11).replace(/^0/, '');
const typed = respelt(sessions, { flag: (text) => text === 't', Comments: null });
const rule = header.map((name) => '-'.repeat(name.length));
const reordered = (rows, names) =>
  rows.map((row) => Object.fromEntries(names.map((name) => [name, row[name]])));
const valueLast = [...header.filter((name) => name !== 'Value'), 'Value'];
const quoted = (row) => ({ ...row, Value: /^\{.*,/.test(row.Value) ? `"${row.Value}"` : row.Value });

const layouts = {
  'SSMS grid as CSV': `\ufeff${joined(mssql, ',')}`,
  'SSMS grid with quotes, in CP932': iconv.encode(
    csvOf(mssql, { header: false, record_delimiter: 'windows', quoted_match: /\n/ }),
    'cp932',
  ),
  'SSMS grid with quotes that are not doubled': joined(mssql.map(quoted), ','),
  'SSMS grid copied with headers': joined([header, ...mssql], '\t'),
  'SSMS text': utf16(padded(mssql, { valueWidth: 2000, footer: '行処理されました' })),
  'sqlcmd -s': padded(mssql, { separator: ',', valueWidth: 2000 }),
  'sqlcmd -s -W': `Changed database context to 'Implem.Pleasanter'.\r\n${joined([header, rule, ...mssql], '|')}\r\n(91 rows affected)\r\n`,
  'sqlcmd -y 0 -s, which has no header': `${joined(mssql, ',')}\r\n(91 rows affected)\r\n`,
  'the same, padded': padded(mssql, { separator: ',', valueWidth: 2000 }).replace(/^(.*\r\n){2}/, ''),
  'sqlcmd -W': joined([header, rule, ...mssql], ' '),
  'bcp -w': utf16(
    joined(
      mssql.map((row) => ({ ...row, Page: row.Page || '\0', Comments: '' })),
      '\t',
    ),
  ),
  pgAdmin: csvOf(respelt(sessions, { flag: (text) => (text === 't' ? 'True' : 'False'), Comments: 'NULL' }), {
    quoted_string: true,
  }),
  DBeaver: csvOf(respelt(sessions, { flag: (text) => String(text === 't'), Comments: '[NULL]' }), {
    delimiter: ';',
  }),
  'DBeaver JSON': JSON.stringify({ 'select * from "Sessions"': typed }, null, '\t'),
  'JSON in a code fence': ['```json', JSON.stringify(typed), '```'].join('\r\n'),
  'JSON lines': typed.map((row) => JSON.stringify(row)).join('\n'),
  'A5:SQL': iconv.encode(
    csvOf(
      respelt(sessions, {
        time: (text) => `${text.slice(0, 10).replaceAll('-', '/')} ${clock(text)}`,
        Comments: '≪ NULL ≫',
      }),
    ).replace('SessionGuid,Key,Page,Value', 'セッションGUID,キー,ページ,値'),
    'cp932',
  ),
  'a title, empty rows and another letter case': `Sessions, 6 October\n\n${csv.replace(/^.*/, (line) => `${line.toUpperCase()}\n,,,,,,,,,,,`)}\n\n`,
  'columns in another order': csvOf(reordered(sessions, header.toReversed())),
  'no quotes, and Value last': `${joined([valueLast, ...reordered(sessions, valueLast)], ',', '\n')}(91 行)\n`,
  'no quotes, and Value first': `${joined(
    [valueLast.toReversed(), ...reordered(sessions, valueLast.toReversed())],
    ',',
    '\n',
  )}(91 rows)\n`,
  'lines that end in CR': csvOf(sessions, { record_delimiter: 'mac', quoted_match: /\n/ }),
  'a code fence around it': `\`\`\`csv\n${csv}\`\`\`\n`,
  'COPY, saved again by a spreadsheet': csvOf(
    String(sample('healthy/forms/copy.tsv'))
      .trimEnd()
      .split('\n')
      .map((line) => [...line.split('\t'), '']),
    { header: false },
  ),
  'EUC-JP': iconv.encode(csv, 'eucjp'),
};

describe.each(Object.entries(layouts))('%s', (_, content) => {
  test('gives every row', async () => {
    const result = await readResult(content);
    expect(result).toMatchObject({
      name: 'Sessions',
      rejected: [],
      notices: [],
      ended: true,
      problem: undefined,
    });
    expect(essence(result.rows)).toEqual(essence(sessions));
  });
});

test.each([
  ...[
    'psql.csv',
    'psql-unaligned.csv',
    'psql-aligned.txt',
    'psql-expanded.txt',
    'copy.tsv',
    'json-agg.json',
  ].map((name) => [name, sample(`healthy/forms/${name}`)]),
  ...['batch.tsv', 'table.txt', 'vertical.txt'].map((name) => [
    name,
    sample(`mysql-container/forms/${name}`),
  ]),
  ...['A5:SQL', 'bcp -w', 'sqlcmd -s'].map((name) => [name, layouts[name]]),
])('%s reads the same a byte at a time', async (_, content) => {
  const whole = await readResult(content);
  expect(whole.rows.length).toBeGreaterThan(59);
  expect(await readResult(content, { step: 1 })).toEqual(whole);
});

describe('a file of many blocks', () => {
  const plain = sessions.filter(({ Key }) => Key === 'StartTime');
  const long = { ...sessions[1], Value: `{"a":"${'行,"x"\r\n'.repeat(90_000)}"}` };
  const rows = [...Array.from({ length: 300 }, () => plain).flat(), ...sessions, long, ...sessions];

  test.each([
    ['quotes', csvOf(rows)],
    ['no quotes', joined([header, ...rows], ',', '\n')],
    ['CP932', iconv.encode(csvOf(rows), 'cp932')],
  ])('shows only late that it has %s', async (_, content) => {
    const result = await readResult(content, { step: 4093 });
    expect(result.rejected).toEqual([]);
    expect(essence(result.rows)).toEqual(essence(rows));
  });

  const columns = ['SessionGuid', 'Key', 'Page', 'Value', 'UpdatedTime'];
  const cellsOf = (value) => ['A'.repeat(32), 'User_memo', '', value, '2026-10-01 00:00:00'];

  test.each([
    ['cp932', 'ﾃｽ'],
    ['euc-jp', '見積'],
  ])('tells %s from more than its first few characters', async (encoding, first) => {
    const [large, small] = [BLOCK_BYTES, LATER_BLOCK_BYTES].map((size) => 'x'.repeat(size));
    const values = [large, first, small, '請求書の再提出をお願いします。担当の方はこちらです'];
    const content = iconv.encode(joined([columns, ...values.map(cellsOf)], ','), encoding);
    const { rows } = await readResult(content);
    expect([rows[1].Value, rows[3].Value]).toEqual([values[1], values[3]]);
  });

  test.each(['\n', '\r\n'])('finds the next table when a block would end with a foot and %j', async (end) => {
    const line = (cells) => `| ${cells.join(' | ')} |${end}`;
    const rule = (cells) => `+${cells.map(() => '-----').join('+')}+${end}`;
    const table = (head, row) => rule(head) + line(head) + rule(head) + line(row) + rule(head);
    const filling = 'x'.repeat(BLOCK_BYTES + 5 - table(columns, cellsOf('')).length);
    const users = table(['UserId', 'LoginId', 'Name'], ['7', 'hayato', 'Hayato']);
    const { tables } = await readResult(table(columns, cellsOf(filling)) + users);
    expect(tables).toMatchObject([
      { name: 'Sessions', rejected: [] },
      { name: 'Users', rows: [{ UserId: '7' }] },
    ]);
  });
});

test('reads each sheet of a workbook, with its times to the millisecond', async () => {
  const cells = respelt(sessions, {
    flag: (text) => text === 't',
    time: (text) => new Date(`${text}Z`),
    Ver: 1,
  });
  const users = [
    ['UserId', 'LoginId', 'Disabled'],
    [7, ' hayato', false],
  ];
  const { tables, format } = await readResult(
    workbookOf([['notes']], [['Sessions'], [], header, ...cells.map(Object.values)], users),
  );
  expect(format).toBe('xlsx');
  expect(essence(tables[0].rows)).toEqual(essence(sessions));
  expect(tables[1]).toMatchObject({ name: 'Users', rows: [{ UserId: '7', LoginId: ' hayato' }] });
});

test.each([
  ['2026/10/6 9:05:03', '2026-10-06 09:05:03.0'],
  ['2026年10月6日 午後1時05分03秒', '2026-10-06 13:05:03.0'],
  ['10/13/2026 12:05:03.25 AM', '2026-10-13 00:05:03.25'],
  ['13/10/2026 13:05:03', '2026-10-13 13:05:03.0'],
  ['06.10.2026 13:05:03,5', '2026-10-06 13:05:03.5'],
  ['Oct  6 2026  1:05:03:250PM', '2026-10-06 13:05:03.250'],
  ['46301.5', '2026-10-06T12:00:00.000'],
])('reads the time %s', async (written, read) => {
  const { rows } = await readResult(csvOf(respelt(sessions.slice(0, 2), { time: () => written })));
  expect(rows[0].UpdatedTime).toBe(read);
});

test('lets a later date show whether the day or the month comes first', async () => {
  const rows = ['06/10/2026', '13/10/2026'].map((date) => ({
    ...sessions[1],
    UpdatedTime: `${date} 10:00:00`,
  }));
  expect((await readResult(csvOf(rows))).rows.map(({ UpdatedTime }) => UpdatedTime.slice(0, 10))).toEqual([
    '2026-10-06',
    '2026-10-13',
  ]);
  expect((await readResult(csvOf(rows.slice(0, 1)))).problem).toMatchObject({
    code: 'ambiguous-dates',
    place: 'table Sessions, row 1',
  });
});

describe('without a header', () => {
  const without = (names) => readResult(joined(reordered(mssql, names), ','));

  test('reads the four columns that make an entry', async () => {
    expect((await without(header.slice(0, 4))).rows).toEqual(reordered(mssql, header.slice(0, 4)));
  });

  test.each([[[...header.slice(0, 4), 'UpdatedTime']], [valueLast], [header.toReversed()]])(
    'does not guess at %j',
    async (names) => {
      expect(await without(names)).toMatchObject({ tables: [], problem: { code: 'header-needed' } });
    },
  );
});

test.each([
  ['SessionGuid,Key,Value', 'missing-columns'],
  ['SessionGuid,Key,Page,Value,Value', 'repeated-column'],
])('refuses the header %s', async (line, code) => {
  expect((await readResult(`${line}\n`)).problem.code).toBe(code);
});

test.each([
  ['Created on,Log ID,Class,Method,Session GUID', '10/06/2026 13:05:03'],
  ['作成日時,ログID,クラス,メソッド,セッション識別子', '2026/10/06 13:05:03'],
])("reads the administration screen's export of SysLogs: %s", async (labels, time) => {
  const { name, rows } = await readResult(
    csvOf([labels.split(','), [time, 9, 'items', 'index', 'AB']], { header: false, quoted: true }),
  );
  expect(name).toBe('SysLogs');
  expect(rows).toEqual([
    {
      CreatedTime: '2026-10-06 13:05:03.0',
      SysLogId: '9',
      Class: 'items',
      Method: 'index',
      SessionGuid: 'AB',
    },
  ]);
});

test("takes the file's name for a table that has the same columns", async () => {
  expect((await readResult(csv, { name: 'dbo.Sessions_history.csv' })).name).toBe('Sessions_history');
});

test.each(
  [
    'Key,Value\na,1\n',
    'id,name,kind,note\nab,Cd,ef,gh\n',
    'SiteId,IssueId,Title,UpdatedTime\n1,2,Task,2026-10-06 10:00:00\n',
    'Dear support, the filter, sadly, is gone.\n',
    '{"a":[{"b":1},{"b":',
    sample('healthy/entries.jsonl'),
    sample('healthy/pages.json'),
  ].map((text) => [text]),
)('finds no table in unrelated text %#', async (text) => {
  expect(await readResult(text)).toMatchObject({ tables: [], problem: undefined });
});
