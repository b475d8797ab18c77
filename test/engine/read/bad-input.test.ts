import { gunzipSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { collect, only, sample } from './collect.ts';

const archive = sample('healthy/pleasanter.dump');
const snapshot = sample('redis/dump.rdb');
const plain = sample('healthy/forms/table.sql');

test.each([
  ['nothing', '', 'empty-file'],
  ['blank lines', '\ufeff\r\n\r\n', 'empty-file'],
  ['nothing, gzipped', gzipSync(''), 'empty-file'],
  ['prose', 'Notes on\n-- PostgreSQL database dump\n', 'unknown-format'],
  ['zeros', Buffer.alloc(9000), 'unknown-format'],
  ['a zip', 'PK\x03\x04....', 'broken-zip'],
  ['a 7z archive', Buffer.from('377abcaf271c0004', 'hex'), 'unsupported-format'],
  ["a directory dump's contents alone", sample('healthy/forms/directory/toc.dat'), 'missing-part'],
  ["an AOF's manifest alone", sample('redis/appendonlydir/appendonly.aof.manifest'), 'missing-part'],
  [
    'an archive through PowerShell',
    Buffer.from(`\ufeff${archive.toString()}`, 'utf16le'),
    'unsupported-format',
  ],
  ['five layers of gzip', [1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), plain), 'unsupported-format'],
  ['a gzip header alone', gzipSync(plain).subarray(0, 10), 'cut-file'],
  ['a gzip without its checksum', gzipSync(plain).subarray(0, -5), 'cut-file'],
  [
    'a gzip with a wrong checksum',
    Buffer.concat([gzipSync(plain).subarray(0, -8), Buffer.alloc(8)]),
    'damaged-file',
  ],
  [
    'a snapshot with a wrong checksum',
    Buffer.concat([snapshot.subarray(0, -8), Buffer.alloc(8, 1)]),
    'damaged-file',
  ],
  ['an archive whose last block is cut', archive.subarray(0, -1), 'cut-file'],
])('refuses %s', async (_, content, code) => {
  expect((await collect(content, { pick: only('Sessions') })).code).toBe(code);
});

describe.each([
  ['a custom archive', archive],
  ['a tar archive', gunzipSync(sample('healthy/forms/archive.tar.gz'))],
  ['a gzip', gzipSync(plain)],
  ['a snapshot', snapshot],
])("%s that went through PowerShell's >", (_, bytes) => {
  const asLines = (encoding) => iconv.decode(bytes, encoding).replace(/\r\n|\r|\n/g, '\r\n');
  test.each([
    ['5.1 in Japanese', () => Buffer.from(`\ufeff${asLines('cp932')}`, 'utf16le')],
    ['5.1 in English', () => Buffer.from(`\ufeff${asLines('cp437')}`, 'utf16le')],
    ['7 on Windows', () => asLines('cp932')],
    ['7 elsewhere', () => bytes.toString()],
  ])('of %s is named as such', async (_, ruin) => {
    const { problem } = await collect(ruin());
    expect(problem.cause.params.format.id).toBe('unsupported.name.reencoded');
  });
});

test('a cut names its line, after every whole row has been delivered', async () => {
  const lines = plain.toString().split('\n');
  const copy = lines.findIndex((line) => line.startsWith('COPY'));
  const cut = lines.slice(0, copy + 12).join('\n');
  const { tables, problem } = await collect(cut);
  expect(problem.place.params).toEqual({ line: copy + 12 });
  expect(tables).toMatchObject([{ rows: { length: 10 }, ended: false }]);
});

test('a cut gzip gives all the rows that can be unpacked', async () => {
  const cut = gzipSync(plain).subarray(0, -900);
  const { tables } = await collect(gunzipSync(cut, { finishFlush: 2 }));
  expect(tables[0].rows.length).toBeGreaterThan(10);
  expect(await collect(cut)).toMatchObject({ code: 'cut-file', tables });
});

test.each([
  [
    'COPY',
    'COPY s.t (a, b) FROM stdin;\n1\tx\n2\n3\ty\tz\n4\t\\101\\x42\\q\n\\.\n',
    ['wrong-cell-count', 'wrong-cell-count'],
  ],
  [
    'INSERT',
    "INSERT INTO `t` (a, b) VALUES (1,'x'),(2,concat('a)',f(1))),(3),(4,x'414271');",
    ['not-a-literal', 'wrong-cell-count'],
  ],
])('%s rejects the rows that do not fit, and goes on', async (_, text, codes) => {
  const [table] = (await collect(text)).tables;
  expect(table.rows).toEqual([
    ['1', 'x'],
    ['4', 'ABq'],
  ]);
  expect(table.rejected.map(({ code }) => code.text)).toEqual(codes);
  expect(table.rejected.map(({ place }) => place.params.row)).toEqual([2, 3]);
});

test('follows a column list that changes between statements', async () => {
  const text = 'INSERT INTO `t` (a, b) VALUES (1,2);\nINSERT INTO `t` (b, a) VALUES (4,3);';
  const { tables } = await collect(text, { pick: () => [1, -1, 0, 1] });
  expect(tables).toMatchObject([
    {
      rows: [
        ['2', null, '1', '2'],
        ['4', null, '3', '4'],
      ],
      ended: true,
    },
  ]);
});

describe.each([
  'healthy/pleasanter.dump',
  'healthy/forms/table-sjis.sql',
  'healthy/forms/column-inserts.sql',
  'mysql-container/forms/table.sql',
  'mysql-container/pleasanter.sql.gz',
  'redis/dump.rdb',
])('%s', (path) => {
  const bytes = sample(path);
  const options = { pick: only('Sessions') };
  const runs = { seed: 1, numRuns: bytes.length > 30_000 ? 25 : 150 };
  // Clear of the signature and of what follows a dump's closing words.
  const position = fc.noBias(fc.integer({ min: 100, max: bytes.length - (path.endsWith('.sql') ? 130 : 1) }));

  test('cut anywhere gives whole records and a located refusal', async () => {
    const whole = await collect(bytes, options);
    const [{ rows } = {}] = whole.tables;
    const property = fc.asyncProperty(position, fc.boolean(), async (length, pipe) => {
      const cut = await collect(bytes.subarray(0, length), { ...options, pipe });
      expect(cut).toMatchObject({ code: 'cut-file', problem: { place: { tag: 'message' } } });
      for (const table of cut.tables)
        expect(table.rows).toEqual(table.ended ? rows : rows.slice(0, table.rows.length));
      cut.keys.forEach((key, at) => key.fields && expect(key).toEqual(whole.keys[at]));
    });
    await fc.assert(property, runs);
  });

  test('changed anywhere gives records or a located refusal', async () => {
    const changes = fc.array(fc.tuple(position, fc.noBias(fc.nat(255))), { minLength: 1, maxLength: 8 });
    const property = fc.asyncProperty(changes, async (edits) => {
      const changed = Buffer.from(bytes);
      for (const [at, byte] of edits) changed[at] = byte;
      const { problem, code } = await collect(changed, options);
      if (problem && !code.startsWith('unknown-')) expect(problem.place).toBeDefined();
    });
    await fc.assert(property, runs);
  });
});
