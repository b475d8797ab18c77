import { gunzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { dumpText, fileOf, inWords, judge } from '../../support/case.ts';
import { collect, sample } from './collect.ts';
import { readResult } from './results/rows.ts';

/** .NET takes any byte after a lead byte along with it, even a quote or a tab. */
function inConsole(bytes, codePage) {
  const pairs = /[\x81-\x9f\xe0-\xfc][^]|[\x80-\xff]/g;
  const one = (found) => iconv.decode(Buffer.from(found, 'latin1'), codePage).replace(/^\ufffd.*/s, '・');
  const text =
    codePage === 'cp932' ? bytes.toString('latin1').replace(pairs, one) : iconv.decode(bytes, codePage);
  return text.replace(/\r?\n/g, '\r\n');
}

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const plain = gunzipSync(sample('healthy/forms/plain.sql.gz'));

describe.each([
  ['a plain pg_dump', plain],
  ['a dump of INSERTs', sample('healthy/forms/column-inserts.sql')],
  ['a mysqldump', gunzipSync(sample('mysql-container/pleasanter.sql.gz'))],
  ["psql's CSV", sample('healthy/forms/psql.csv')],
])('%s', (_, bytes) => {
  test.each([
    ['> in Japanese', utf16(inConsole(bytes, 'cp932'))],
    ['> in English', utf16(inConsole(bytes, 'cp437'))],
    ['Out-File -Encoding utf8', `\ufeff${inConsole(bytes, 'cp932')}`],
  ])("garbled by PowerShell's %s names that, and how to export again", async (_, content) => {
    const { problem } = await readResult(content);
    expect(problem).toMatchObject({
      code: 'garbled-by-redirection',
      wayOut: expect.stringContaining('pg_dump -f'),
    });
  });

  test('in UTF-16 from a console in UTF-8 is sound', async () => {
    expect((await readResult(utf16(inConsole(bytes, 'utf8')))).problem).toBeUndefined();
  });
});

test('a dump that PowerShell 7 garbled has no byte order mark, and is known by its line ends', async () => {
  expect((await collect(inConsole(plain, 'cp932'))).code).toBe('garbled-by-redirection');
});

test('a dump in UTF-16 is remarked on even if no garbling shows', async () => {
  expect(inWords((await collect(utf16(plain.toString()))).notices)).toEqual([
    expect.stringContaining("PowerShell's redirection"),
  ]);
});

test('a value that lost its quote is not blamed on the installation', async () => {
  const view = { Key: 'View', Page: 'items/1', Value: { Id: 0, Search: '納期遅れ、申請', Own: true } };
  const garbled = inConsole(Buffer.from(dumpText({ Sessions: [view] })), 'cp932');
  expect(garbled).not.toContain('","Own');
  const { findings, study } = await judge([fileOf('dump.sql', utf16(garbled))]);
  expect(study.replica.sources).toMatchObject([{ state: 'partial', loaded: 1 }]);
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
});
