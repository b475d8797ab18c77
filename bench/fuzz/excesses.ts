import { gzipSync } from 'node:zlib';
import { workbookParts } from '../../test/engine/read/results/workbook.ts';
import { zipOf } from '../../test/support/archives.ts';

/** A small gzip file that holds `start`, and then `unit` over and over for 600 MB. */
function endless(start: string, unit: string): Buffer {
  const megabyte = gzipSync(Buffer.from(unit.repeat(Math.ceil((1 << 20) / unit.length)), 'latin1'));
  return Buffer.concat([gzipSync(Buffer.from(start, 'latin1')), ...Array<Buffer>(600).fill(megabyte)]);
}

const wrapped = (times: number, wrap: (inner: Buffer) => Buffer): Buffer =>
  times === 0 ? Buffer.from('a,b,c\n') : wrap(wrapped(times - 1, wrap));

function workbookWithCell(place: string): Buffer {
  const parts = workbookParts([['SessionGuid', 'Key', 'Page', 'Value']]);
  const row = `<row r="${place.replace(/\D+/, '')}"><c r="${place}"><v>1</v></c></row></sheetData>`;
  const sheet = parts['xl/worksheets/sheet1.xml'].replace('</sheetData>', row);
  return zipOf(Object.entries({ ...parts, 'xl/worksheets/sheet1.xml': sheet }));
}

const columns = ['SessionGuid', 'Key', 'Page', 'Value', 'ReadOnce'];
const names = (open: string, close: string) => columns.map((name) => open + name + close).join(', ');
const header = `${columns.join()}\n@1,View,,{},f\n`;
const line = `${'x'.repeat(39)}\n`;
const json = '[{"SessionGuid":"@1","Key":"View","Page":"","Value":"{}"},{"Value":';
const vertical = `${'*'.repeat(27)} 1. row ${'*'.repeat(27)}\n${columns.map((name) => `${name.padStart(11)}: x\n`).join('')}`;
const tooLarge = 'record-too-large';

/** Inputs that go past a limit, and the code with which each is refused. */
export const excesses: Record<string, [code: string, make: () => Buffer]> = {
  'a line of COPY': [tooLarge, () => endless(`COPY "Sessions" (${names('"', '"')}) FROM stdin;\n`, 'x')],
  'a comment in a dump': [tooLarge, () => endless('-- PostgreSQL database dump\n-- ', 'x')],
  'a string in an INSERT': [
    tooLarge,
    () => endless(`INSERT INTO \`Sessions\` (${names('`', '`')}) VALUES ('`, line),
  ],
  'a string in an SSMS script': [
    tooLarge,
    () => endless(`USE [a]\nGO\nINSERT [dbo].[Sessions] (${names('[', ']')}) VALUES (N'`, line),
  ],
  'a line of CSV': [tooLarge, () => endless(header, 'x')],
  'a quoted cell': [tooLarge, () => endless(`${header}@2,View,,"`, line)],
  'an unquoted cell': [tooLarge, () => endless(`${header}@2,View,,{"a":`, line)],
  'empty lines in an unquoted cell': [tooLarge, () => endless(`${header}@2,View,,{"a":`, '\n')],
  'a cell of psql': [
    tooLarge,
    () =>
      endless(` ${columns.join(' | ')}\n---+---\n @1 | View | | x+| f\n`, `  |  |  | ${'x'.repeat(40)}+|\n`),
  ],
  'a cell of a mysql table': [
    tooLarge,
    () => endless(`| ${columns.join(' | ')} |\n| @1 | View | | x\n`, '| x |  x\n'),
  ],
  'a vertical cell': [tooLarge, () => endless(vertical, line)],
  'a JSON string': [tooLarge, () => endless(`${json}"`, `${'x'.repeat(39)}`)],
  'JSON nesting': ['json-too-deep', () => endless(json, '[\n')],
  'a reply of redis-cli': [tooLarge, () => endless('> HGETALL @1\n', line)],
  'a string in an RDB file': [
    tooLarge,
    () => endless('REDIS0009\xfe\0\x04\x02@1\x01\x04View\x80\x20\0\0\0', 'x'),
  ],
  'a command in an AOF': [
    tooLarge,
    () => endless('*2\r\n$6\r\nSELECT\r\n$1\r\n0\r\n*999999999\r\n$4\r\nHSET\r\n', '$1\r\nx\r\n'),
  ],
  'a far cell of a workbook': ['workbook-too-large', () => workbookWithCell('XFD1048576')],
  'layers of compression': ['unsupported-format', () => wrapped(5, gzipSync)],
  'archives in archives': ['archive-too-large', () => wrapped(5, (inner) => zipOf([['a.zip', inner]]))],
  'files in an archive': [
    'archive-too-large',
    () => zipOf(Array.from({ length: 20_001 }, (_, at) => [String(at), '', { method: 0 }])),
  ],
  expansion: [
    'archive-too-large',
    () =>
      gzipSync(
        Buffer.concat([
          gzipSync("-- MySQL dump\nDO '"),
          ...Array<Buffer>(4000).fill(gzipSync(Buffer.alloc(1 << 20))),
        ]),
      ),
  ],
};
