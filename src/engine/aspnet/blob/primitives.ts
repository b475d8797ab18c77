import type { Cursor } from './cursor.ts';
import type { Scalar } from './value.ts';

const ticksPerSecond = 10_000_000n;
const ticksAtUnixEpoch = 621_355_968_000_000_000n;
const lastTick = 3_155_378_975_999_999_999n;

/** Milliseconds since 1970, on whatever clock the ticks were read from. */
export const millisecondsOf = (ticks: bigint): number => Number(ticks / 10_000n - ticksAtUnixEpoch / 10_000n);

const digits = (value: bigint, width: number) => value.toString().padStart(width, '0');

export function dateText(ticks: bigint): string {
  if (ticks < 0n || ticks > lastTick) return `${ticks.toString()} ticks`;
  return `${new Date(millisecondsOf(ticks)).toISOString().slice(0, 19)}.${digits(ticks % ticksPerSecond, 7)}`;
}

/** BinaryFormatter keeps the kind in the top two bits. */
export const kindedDateText = (data: bigint): string =>
  dateText(BigInt.asUintN(62, data)) + (['', 'Z'][Number(BigInt.asUintN(64, data) >> 62n)] ?? ' local');

export function timeSpanText(ticks: bigint): string {
  const size = ticks < 0n ? -ticks : ticks;
  const [seconds, fraction] = [size / ticksPerSecond, size % ticksPerSecond];
  const days = seconds / 86_400n;
  const clock = [(seconds / 3600n) % 24n, (seconds / 60n) % 60n, seconds % 60n]
    .map((part) => digits(part, 2))
    .join(':');
  return `${ticks < 0n ? '-' : ''}${days > 0n ? `${days.toString()}.` : ''}${clock}${fraction > 0n ? `.${digits(fraction, 7)}` : ''}`;
}

/** Each part is 32 bits, signed or not. */
export function decimalText(low: number, middle: number, high: number, flags: number): string {
  const magnitude = [high, middle, low].reduce((sum, part) => (sum << 32n) | BigInt(part >>> 0), 0n);
  const places = (flags >>> 16) & 0xff;
  const all = digits(magnitude, places + 1);
  const text = places === 0 ? all : `${all.slice(0, -places)}.${all.slice(-places)}`;
  return flags >>> 31 === 1 && magnitude > 0n ? `-${text}` : text;
}

/** The first three groups are little-endian. */
export function guidText(bytes: Buffer): string {
  const reversed = (start: number, end: number) =>
    Buffer.from(bytes.subarray(start, end)).reverse().toString('hex');
  return [
    reversed(0, 4),
    reversed(4, 6),
    reversed(6, 8),
    bytes.toString('hex', 8, 10),
    bytes.toString('hex', 10, 16),
  ].join('-');
}

/** JSON has no NaN or infinity. */
export const floatOf = (value: number): Scalar => (Number.isFinite(value) ? value : String(value));

function char(cursor: Cursor): string {
  const first = cursor.bytes[cursor.at] ?? 0;
  return cursor.take(first < 0xc0 ? 1 : first < 0xe0 ? 2 : 3).toString();
}

export type ReadPrimitive = (cursor: Cursor) => Scalar;

/** The payloads that session blobs and BinaryFormatter share. 64-bit integers are strings. */
export const primitives = {
  Boolean: (cursor) => cursor.byte() !== 0,
  Byte: (cursor) => cursor.byte(),
  SByte: (cursor) => cursor.take(1).readInt8(),
  Char: char,
  Int16: (cursor) => cursor.take(2).readInt16LE(),
  UInt16: (cursor) => cursor.take(2).readUInt16LE(),
  Int32: (cursor) => cursor.int(),
  UInt32: (cursor) => cursor.take(4).readUInt32LE(),
  Int64: (cursor) => cursor.take(8).readBigInt64LE().toString(),
  UInt64: (cursor) => cursor.take(8).readBigUInt64LE().toString(),
  Single: (cursor) => floatOf(cursor.take(4).readFloatLE()),
  Double: (cursor) => floatOf(cursor.take(8).readDoubleLE()),
  TimeSpan: (cursor) => timeSpanText(cursor.take(8).readBigInt64LE()),
  String: (cursor) => cursor.string(),
} satisfies Record<string, ReadPrimitive>;
