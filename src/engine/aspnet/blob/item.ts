import { isUtf8 } from 'node:buffer';
import { attempt, Cursor, Damage } from './cursor.ts';
import { beginsNrbf, readNrbf } from './nrbf.ts';
import { dateText, decimalText, guidText, primitives, type ReadPrimitive } from './primitives.ts';
import { scalar, type Value } from './value.ts';

/** How an item's bytes are written: with a type byte, as a bare stream (Redis provider to 4.x), or with no type (Core). */
export type Encoding = 'typed' | 'nrbf' | 'untyped';

export interface Item {
  /** A session may have one item whose name is null. */
  name: string | null;
  bytes: Buffer;
  /** A Global.asax `<object>`. One that was never created has its type's name for bytes. */
  static?: 'created' | 'declared';
}

/** A pointer has the writer's width, which only the bytes left can tell. */
const pointer =
  (narrow: ReadPrimitive, wide: ReadPrimitive): ReadPrimitive =>
  (cursor) =>
    String((cursor.left === 4 ? narrow : wide)(cursor));

const typeIds: Partial<Record<number, [name: string, read: ReadPrimitive]>> = {
  1: ['String', primitives.String],
  2: ['Int32', primitives.Int32],
  3: ['Boolean', primitives.Boolean],
  4: ['DateTime', (cursor) => dateText(cursor.take(8).readBigInt64LE())],
  5: ['Decimal', (cursor) => decimalText(cursor.int(), cursor.int(), cursor.int(), cursor.int())],
  6: ['Byte', primitives.Byte],
  7: ['Char', primitives.Char],
  8: ['Single', primitives.Single],
  9: ['Double', primitives.Double],
  10: ['SByte', primitives.SByte],
  11: ['Int16', primitives.Int16],
  12: ['Int64', primitives.Int64],
  13: ['UInt16', primitives.UInt16],
  14: ['UInt32', primitives.UInt32],
  15: ['UInt64', primitives.UInt64],
  16: ['TimeSpan', primitives.TimeSpan],
  17: ['Guid', (cursor) => guidText(cursor.take(16))],
  18: ['IntPtr', pointer(primitives.Int32, primitives.Int64)],
  19: ['UIntPtr', pointer(primitives.UInt32, primitives.UInt64)],
};
const objectTypeId = 20;
const nullTypeId = 21;

export function readTyped(cursor: Cursor): Value {
  const start = cursor.at;
  const id = cursor.byte();
  if (id === objectTypeId) return readNrbf(cursor);
  if (id === nullTypeId) return scalar(null, null, { start, end: cursor.at });
  const [name, read] = typeIds[id] ?? [];
  if (!read) throw cursor.damage();
  return scalar(`System.${name ?? ''}`, read(cursor), { start, end: cursor.at });
}

/** SetString stores UTF-8 and SetInt32 four bytes, most significant first; neither says so. */
function guess(bytes: Buffer): Value {
  const span = { start: 0, end: bytes.length };
  const text = isUtf8(bytes) ? bytes.toString() : '';
  if (/^(?:\P{Cc}|[\t\r\n])+$/u.test(text)) return scalar('System.String', text, span);
  if (bytes.length === 4) return scalar('System.Int32', bytes.readInt32BE(), span);
  return { form: 'bytes', type: 'System.Byte[]', bytes, ...span };
}

/** Whether the type is only a guess. A provider with a serializer of its own may have written anything. */
export const isGuessed = (bytes: Buffer, encoding: Encoding): boolean =>
  encoding === 'untyped' || (encoding === 'nrbf' && !beginsNrbf(bytes));

export function decodeItem(bytes: Buffer, encoding: Encoding): Value | Damage {
  if (isGuessed(bytes, encoding)) return guess(bytes);
  return attempt(() => {
    const cursor = new Cursor(bytes);
    const value = encoding === 'typed' ? readTyped(cursor) : readNrbf(cursor);
    if (cursor.left > 0) throw new Damage('malformed', cursor.at);
    return value;
  });
}
