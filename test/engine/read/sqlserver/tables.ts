// What the builders beside this file share. A table is `{name, columns, rows}`; a column is `[name, type, nullable]`.

export const u16 = (value) => integer(value, 2);
export const u32 = (value) => integer(value, 4);
export const u64 = (value) => integer(value, 8);
export const wide = (text) => Buffer.from(text, 'utf16le');

export function integer(value, length) {
  const bytes = Buffer.alloc(8);
  bytes.writeBigInt64LE(BigInt(value));
  return bytes.subarray(0, length);
}

/** `length` zeros with `fields` written over them, by offset. */
export function laidOut(length, fields) {
  const bytes = Buffer.alloc(length);
  for (const [at, field] of Object.entries(fields)) Buffer.from(field).copy(bytes, Number(at));
  return bytes;
}

export function daysAndTicks(text) {
  const time = Date.parse(`${text.replace(' ', 'T')}Z`) - Date.UTC(1900, 0, 1);
  return [u32(Math.floor(time / 86_400_000)), u32(Math.round((time % 86_400_000) * 0.3))];
}

const sessionColumns = [
  ['SessionGuid', 'nvarchar(32)'],
  ['Key', 'nvarchar(256)'],
  ['Page', 'nvarchar(32)'],
  ['Value', 'nvarchar(max)'],
  ['ReadOnce', 'bit', true],
  ['UserArea', 'bit', true],
  ['Ver', 'int'],
  ['Comments', 'nvarchar(max)', true],
  ['Creator', 'int'],
  ['Updator', 'int'],
  ['CreatedTime', 'datetime'],
  ['UpdatedTime', 'datetime'],
];

/** A row for each value, with the other cells varied. Cells are spelled as the readers spell them. */
export const sessions = (values) => ({
  name: 'Sessions',
  columns: sessionColumns,
  rows: values.map((value, at) => [
    `AB${String(at >> 2).padStart(30, '0')}`,
    `User_${at}`,
    at % 2 ? 'items/5' : '',
    value,
    ['0', '1', null][at % 3],
    ['1', '0'][at % 2],
    '1',
    null,
    String(at),
    '-2',
    '2026-10-06 09:00:00.003',
    '2026-10-06 23:59:59.997',
  ]),
});

/** Text that never repeats, of `bytes` in UTF-16, with surrogate pairs that fragments are bound to split. */
export function longText(bytes) {
  let text = '';
  for (let count = 0; text.length < bytes / 2; count++) text += `${count}𠮷野家'`;
  return text.slice(0, bytes / 2).toWellFormed();
}

export const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
