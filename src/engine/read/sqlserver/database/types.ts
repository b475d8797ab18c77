import { isAscii } from 'node:buffer';
import type { Charset } from '../../bytes/charset.ts';
import type { Cell } from '../../sql/row-feed.ts';
import { datetime, decimal, hex, money, sharedTypes, smalldatetime, utf16 } from '../values.ts';
import type { Column } from './catalogue.ts';

const sharedNames: Partial<Record<number, string>> = {
  36: 'uniqueidentifier',
  40: 'date',
  42: 'datetime2',
  48: 'tinyint',
  52: 'smallint',
  56: 'int',
  59: 'real',
  62: 'float',
  122: 'smallmoney',
  127: 'bigint',
};

const ownTypes: Partial<Record<number, (bytes: Buffer, scale: number) => string>> = {
  58: (bytes) => smalldatetime(bytes.readUInt16LE(2), bytes.readUInt16LE()),
  60: (bytes) => money(bytes.readBigInt64LE()),
  61: (bytes) => datetime(bytes.readInt32LE(4), bytes.readUInt32LE()),
  99: utf16,
  106: decimal,
  108: decimal,
  231: utf16,
  239: utf16,
};

const BIT = 104;
/** text, varchar and char. */
const narrowText = [35, 167, 175];

/** The integers below bigint, real, float and bit. */
export const isNumeric = ({ typeId }: Column): boolean => [48, 52, 56, 59, 62, BIT].includes(typeId);

export const isNarrowText = ({ typeId }: Column): boolean => narrowText.includes(typeId);

/** Gives undefined for text that needs a code page when none is known. Unusual types stay bytes. */
export function spellerOf(
  column: Column,
  bit: number,
  codePage: Pick<Charset, 'toUtf8'> | undefined,
): (bytes: Buffer) => Cell | undefined {
  if (column.typeId === BIT) return (bytes) => ((bytes.readUInt8() >> bit) & 1 ? '1' : '0');
  if (isNarrowText(column)) return (bytes) => (isAscii(bytes) ? bytes : codePage?.toUtf8(bytes));
  const spell = ownTypes[column.typeId] ?? sharedTypes.get(sharedNames[column.typeId] ?? '') ?? hex;
  return (bytes) => spell(bytes, column.scale);
}

/** The low byte of a Windows collation's id names its language. 0 is no collation at all. */
const languageCodePages: [string, number[]][] = [
  ['cp1252', [0, 0x08, 0x0b, 0x48]],
  ['cp932', [0x10]],
  ['cp949', [0x11]],
  ['cp936', [0x24]],
  ['cp950', [0x03]],
];

/** The high byte of a SQL collation's id is its sort order: 51 to 54 are SQL_Latin1_General_CP1. */
export function codePageOf({ collation }: Column): string | undefined {
  const sortOrder = collation >>> 24;
  if (sortOrder !== 0) return sortOrder >= 51 && sortOrder <= 54 ? 'cp1252' : undefined;
  return languageCodePages.find(([, languages]) => languages.includes(collation & 0xff))?.[0];
}
