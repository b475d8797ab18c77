import {
  datetime,
  decimal,
  FINEST_SCALE,
  hex,
  money,
  sharedTypes,
  smalldatetime,
  utf16,
  type Spell,
} from '../values.ts';
import type { ModelColumn } from './model.ts';

/** How a column's values are written in native bulk copy format. */
export interface Field {
  /** The size of the length that precedes each value. */
  prefix: 0 | 1 | 2 | 4 | 8;
  /** The size of every value, where the type has one. */
  size?: number;
  spell: Spell;
}

const fixedSizes = new Map(
  Object.entries({
    tinyint: 1,
    smallint: 2,
    int: 4,
    bigint: 8,
    real: 4,
    float: 8,
    smallmoney: 4,
    money: 8,
    smalldatetime: 4,
    datetime: 8,
    date: 3,
    time: 5,
    datetime2: 8,
    datetimeoffset: 10,
  }),
);

/** Unlike in a page, these have their more significant half first. */
const ownSpellings = new Map(
  Object.entries<Spell>({
    datetime: (bytes) => datetime(bytes.readInt32LE(), bytes.readUInt32LE(4)),
    smalldatetime: (bytes) => smalldatetime(bytes.readUInt16LE(), bytes.readUInt16LE(2)),
    money: (bytes) => money((BigInt(bytes.readInt32LE()) << 32n) + BigInt(bytes.readUInt32LE(4))),
  }),
);

function spellingOf(type: string): Spell {
  const shared = sharedTypes.get(type);
  return ownSpellings.get(type) ?? (shared ? (bytes) => shared(bytes, FINEST_SCALE) : hex);
}

const prefixed: [RegExp, Field][] = [
  [/^bit$/, { prefix: 1, size: 1, spell: (bytes) => (bytes[0] ? '1' : '0') }],
  [/^uniqueidentifier$/, { prefix: 1, size: 16, spell: spellingOf('uniqueidentifier') }],
  [/^(decimal|numeric)$/, { prefix: 1, spell: (bytes) => decimal(bytes.subarray(2), bytes.readUInt8(1)) }],
  // A .bacpac holds all text as UTF-16, whatever the column's collation.
  [/^(n?(var)?char|sysname)$/, { prefix: 2, spell: utf16 }],
  [/^(var)?binary$/, { prefix: 2, spell: hex }],
  [/^(timestamp|rowversion)$/, { prefix: 2, size: 8, spell: hex }],
  [/^n?text$/, { prefix: 4, spell: utf16 }],
  [/^image$/, { prefix: 4, spell: hex }],
  [/^xml$/, { prefix: 8, spell: utf16 }],
  [/^(geography|geometry|hierarchyid)$/, { prefix: 8, spell: hex }],
];

/** Undefined for a type whose layout is not known, past which no row can be followed. */
export function fieldOf({ type, length, precision, isMax, isNullable }: ModelColumn): Field | undefined {
  const size = fixedSizes.get(type === 'float' && precision > 0 && precision <= 24 ? 'real' : type);
  if (size) return { prefix: isNullable ? 1 : 0, size, spell: spellingOf(type) };
  if (type === 'char' && !isNullable)
    return Number.isInteger(length) && length > 0 ? { prefix: 0, size: 2 * length, spell: utf16 } : undefined;
  const field = prefixed.find(([pattern]) => pattern.test(type))?.[1];
  return field && isMax ? { ...field, prefix: 8 } : field;
}
