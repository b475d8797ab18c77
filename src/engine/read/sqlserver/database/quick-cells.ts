import { DOT } from '../../bytes/ascii.ts';
import { datetime, TICKS_PER_DAY } from '../values.ts';
import type { Column } from './catalogue.ts';

// The types of which a log has millions, spelled as `spellerOf` does but with no string in between.

/** Spells `length` stored bytes into `out`, which has room. Returns the end, or -1 to leave the value to `spellerOf`. */
export type QuickCell = (page: DataView, at: number, length: number, out: DataView, to: number) => number;

const ZERO = 0x30;

function putDigits(value: number, count: number, out: DataView, to: number): number {
  for (let at = to + count - 1; at >= to; at--, value = (value / 10) | 0)
    out.setUint8(at, ZERO + (value % 10));
  return to + count;
}

function putCount(value: number, out: DataView, to: number): number {
  let digits = 1;
  for (let limit = 10; value >= limit; limit *= 10) digits++;
  return putDigits(value, digits, out, to);
}

/** An int or bigint. */
const count: QuickCell = (page, at, length, out, to) => {
  if (length !== 4 && (length !== 8 || page.getInt32(at + 4, true) !== 0)) return -1;
  const value = page.getInt32(at, true);
  return value < 0 ? -1 : putCount(value, out, to);
};

/** A float of up to four decimals, as .NET's durations in milliseconds are. */
const measure: QuickCell = (page, at, length, out, to) => {
  const value = length === 8 ? page.getFloat64(at, true) : NaN;
  const ticks = Math.round(value * 10_000) | 0;
  if (ticks <= 0 || ticks / 10_000 !== value) return -1;
  const point = putCount((ticks / 10_000) | 0, out, to);
  out.setUint8(point, DOT);
  let end = putDigits(ticks % 10_000, 4, out, point + 1);
  while (end > point + 1 && out.getUint8(end - 1) === ZERO) end--;
  return end === point + 1 ? point : end;
};

/** UTF-16 that is all ASCII. */
const ascii: QuickCell = (page, at, length, out, to) => {
  const end = at + length;
  let bits = length % 2 === 0 ? 0 : -1;
  for (; at + 4 <= end; at += 4, to += 2) {
    const pair = page.getInt32(at, true);
    out.setUint16(to, pair | (pair >>> 8), true);
    bits |= pair;
  }
  if (at + 2 <= end) {
    bits |= page.getUint16(at, true);
    out.setUint8(to++, page.getUint8(at));
  }
  return (bits & 0xff80ff80) === 0 ? to : -1;
};

/** Neighbouring rows mostly share their day. */
let midnight = { days: 0, text: datetime(0, 0) };

const time: QuickCell = (page, at, length, out, to) => {
  if (length !== 8) return -1;
  const ticks = page.getUint32(at, true);
  const days = page.getInt32(at + 4, true);
  if (ticks >= TICKS_PER_DAY) return -1;
  if (days !== midnight.days) midnight = { days, text: datetime(days, 0) };
  const { text } = midnight;
  for (let place = 0; place < text.length; place++) out.setUint8(to + place, text.charCodeAt(place));
  const milliseconds = Math.round((ticks * 10) / 3) | 0;
  const seconds = (milliseconds / 1000) | 0;
  putDigits((seconds / 3600) | 0, 2, out, to + 11);
  putDigits(((seconds / 60) | 0) % 60, 2, out, to + 14);
  putDigits(seconds % 60, 2, out, to + 17);
  return putDigits(milliseconds % 1000, 3, out, to + 20);
};

const byType: Partial<Record<number, QuickCell>> = {
  56: count,
  127: count,
  61: time,
  62: measure,
  231: ascii,
  239: ascii,
};

export const quickCellOf = ({ typeId }: Column): QuickCell | undefined => byType[typeId];
