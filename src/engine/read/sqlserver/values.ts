import { day, hour, isCalendarTime, minute, second, wallText } from '../../model/wall-time.ts';

// SQL Server's binary values, spelled as it displays them. Bytes that are no such value throw a RangeError.

export type Spell = (bytes: Buffer) => string;

const YEAR_1 = -719_162 * day;
const YEAR_1900 = Date.UTC(1900, 0, 1);
export const TICKS_PER_DAY = 300 * 86_400;
const DATE_BYTES = 3;
export const FINEST_SCALE = 7;

function checked(time: number): number {
  if (!isCalendarTime(time)) throw new RangeError('Not a date');
  return time;
}

export const hex: Spell = (bytes) => `0x${bytes.toString('hex').toUpperCase()}`;

export const utf16: Spell = (bytes) => bytes.toString('utf16le');

function scaled(amount: bigint, scale: number): string {
  const digits = String(amount < 0 ? -amount : amount).padStart(scale + 1, '0');
  const point = digits.length - scale;
  return `${amount < 0 ? '-' : ''}${digits.slice(0, point)}${scale > 0 ? '.' : ''}${digits.slice(point)}`;
}

export const money = (amount: bigint): string => scaled(amount, 4);

export function decimal(bytes: Buffer, scale: number): string {
  const magnitude = BigInt(`0x0${Buffer.from(bytes.subarray(1)).reverse().toString('hex')}`);
  return scaled(bytes.readUInt8() === 1 ? magnitude : -magnitude, scale);
}

/** Writing a date is slow, and neighbouring rows mostly share theirs. */
let lastDate = { days: NaN, text: '' };

const padded = (value: number, digits: number) => String(Math.floor(value)).padStart(digits, '0');

/** Ticks are three-hundredths of a second. */
export function datetime(days: number, ticks: number): string {
  if (ticks >= TICKS_PER_DAY) throw new RangeError('Not a time of day');
  if (days !== lastDate.days)
    lastDate = { days, text: wallText(checked(YEAR_1900 + days * day)).slice(0, 10) };
  const time = Math.round((ticks * 10) / 3);
  const clock = `${padded(time / hour, 2)}:${padded((time / minute) % 60, 2)}:${padded((time / second) % 60, 2)}`;
  return `${lastDate.text} ${clock}.${padded(time % second, 3)}`;
}

export const smalldatetime = (days: number, minutes: number): string => datetime(days, minutes * 60 * 300);

function timeOfDay(bytes: Buffer, scale: number): { time: number; fraction: string } {
  const units = bytes.readUIntLE(0, bytes.length);
  const time = Math.floor(units / 10 ** scale) * second;
  if (time >= day || scale > FINEST_SCALE) throw new RangeError('Not a time of day');
  return { time, fraction: scale > 0 ? `.${String(units % 10 ** scale).padStart(scale, '0')}` : '' };
}

const midnight = (bytes: Buffer) => YEAR_1 + bytes.readUIntLE(0, DATE_BYTES) * day;

function datetime2(bytes: Buffer, scale: number, shift = 0): string {
  const { time, fraction } = timeOfDay(bytes.subarray(0, -DATE_BYTES), scale);
  return wallText(checked(midnight(bytes.subarray(-DATE_BYTES)) + time + shift)) + fraction;
}

/** The types that are laid out alike in pages, in a .bacpac and in a script's hexadecimal literals. */
export const sharedTypes: ReadonlyMap<string, (bytes: Buffer, scale: number) => string> = new Map(
  Object.entries<(bytes: Buffer, scale: number) => string>({
    tinyint: (bytes) => String(bytes.readUInt8()),
    smallint: (bytes) => String(bytes.readInt16LE()),
    int: (bytes) => String(bytes.readInt32LE()),
    bigint: (bytes) => String(bytes.readBigInt64LE()),
    real: (bytes) => String(bytes.readFloatLE()),
    float: (bytes) => String(bytes.length === 4 ? bytes.readFloatLE() : bytes.readDoubleLE()),
    smallmoney: (bytes) => money(BigInt(bytes.readInt32LE())),
    uniqueidentifier(bytes) {
      const guid = Buffer.from(bytes.subarray(0, 16));
      guid.subarray(0, 4).swap32();
      guid.subarray(4, 8).swap16();
      return guid.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
    },
    date: (bytes) => wallText(checked(midnight(bytes))).slice(0, 10),
    time(bytes, scale) {
      const { time, fraction } = timeOfDay(bytes, scale);
      return wallText(time).slice(11) + fraction;
    },
    datetime2: (bytes, scale) => datetime2(bytes, scale),
    // The time is stored in UTC.
    datetimeoffset(bytes, scale) {
      const offset = bytes.readInt16LE(bytes.length - 2) * minute;
      const zone = (offset < 0 ? '-' : '+') + wallText(Math.abs(offset)).slice(11, 16);
      return `${datetime2(bytes.subarray(0, -2), scale, offset)} ${zone}`;
    },
  }),
);
