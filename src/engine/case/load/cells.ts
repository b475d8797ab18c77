import { isUtf8 } from 'node:buffer';
import { LastView } from '../../model/last-view.ts';
import type { Row } from '../../model/records.ts';
import { midnightOf } from '../../model/wall-time.ts';
import { HIGH_BITS } from '../../read/index.ts';
import type { RowWriter } from './batch.ts';
import type { Interner } from './interner.ts';

// Each reader gives null for NULL, and NaN for a cell that is not of its type.

const zero = 0x30;

export function digits(bytes: Buffer, start: number, end: number): number {
  let value = 0;
  for (let index = start; index < end; index++) {
    const digit = (bytes[index] ?? 0) - zero;
    if (digit < 0 || digit > 9) return NaN;
    value = value * 10 + digit;
  }
  return value;
}

export function integerCell({ bytes, starts, ends }: Row, cell: number): number | null {
  const start = starts[cell] ?? -1;
  const end = ends[cell] ?? 0;
  if (start < 0) return null;
  const from = bytes[start] === 0x2d ? start + 1 : start;
  const value = end <= from || end - from > 15 ? NaN : digits(bytes, from, end);
  if (!Number.isNaN(value)) return from === start ? value : -value;
  return formattedInteger(bytes.toString('utf8', start, Math.min(end, start + 64)));
}

/** As a grid or a spreadsheet shows it: `1,234`, `12.0`, `１２`. */
function formattedInteger(cell: string): number {
  const parts = /^([+-]?(?:\d{1,15}|\d{1,3}(?:[, ]\d{3}){1,4}))(?:[.,]00?)?$/.exec(cell.normalize('NFKC'));
  return Number(parts?.[1]?.replace(/[, ]/g, ''));
}

/** A measure such as `12.9175` or `1.2E+3`, rounded up. A grid may write it `1,234.5`, or `12,9175`. */
export function ceilingCell({ bytes, starts, ends }: Row, cell: number): number | null {
  const start = starts[cell] ?? -1;
  const end = ends[cell] ?? 0;
  if (start < 0 || start === end) return null;
  let point = start;
  while (point < end && bytes[point] !== 0x2e) point++;
  const whole = point > start && end - start < 16 ? digits(bytes, start, point) : NaN;
  const ceiling = whole + Math.sign(digits(bytes, point + 1, end));
  if (!Number.isNaN(ceiling)) return ceiling;
  const text = bytes.toString('latin1', start, Math.min(end, start + 64));
  const value = Math.ceil(
    Number(text.includes(',') ? text.replaceAll(',', text.includes('.') ? '' : '.') : text),
  );
  return Number.isSafeInteger(value) ? value : NaN;
}

/** `[v]` is how DBeaver shows it. */
const flags = new Map([
  ...['t', 'true', '1', '1.0', '-1', 'y', 'yes', 'on', '[v]'].map((word) => [word, 1] as const),
  ...['f', 'false', '0', '0.0', 'n', 'no', 'off', '[ ]'].map((word) => [word, 0] as const),
]);

export function flagCell({ bytes, starts, ends }: Row, cell: number): number | null {
  const start = starts[cell] ?? -1;
  const end = ends[cell] ?? 0;
  if (start < 0) return null;
  if (end - start === 1) {
    const letter = bytes[start];
    if (letter === 0x66 || letter === zero) return 0;
    if (letter === 0x74 || letter === zero + 1) return 1;
  }
  return flags.get(bytes.toString('latin1', start, Math.min(end, start + 6)).toLowerCase()) ?? NaN;
}

/** Negative unless both are digits. */
function pair(bytes: Buffer, at: number): number {
  const tens = (bytes[at] ?? 0) - zero;
  const units = (bytes[at + 1] ?? 0) - zero;
  return (tens | units | (9 - tens) | (9 - units)) < 0 ? -1 : tens * 10 + units;
}

/** Wall time from `YYYY-MM-DD HH:mm:ss`, with any fraction. */
export function timeCell({ bytes, starts, ends }: Row, cell: number): number | null {
  const at = starts[cell] ?? -1;
  const end = ends[cell] ?? 0;
  if (at < 0) return null;
  if (end - at < 19 || bytes[at + 4] !== 0x2d || bytes[at + 13] !== 0x3a) return NaN;
  const century = pair(bytes, at);
  const year = pair(bytes, at + 2);
  const month = pair(bytes, at + 5);
  const date = pair(bytes, at + 8);
  const hours = pair(bytes, at + 11);
  const minutes = pair(bytes, at + 14);
  const seconds = pair(bytes, at + 17);
  if ((century | year | month | date | hours | minutes | seconds) < 0) return NaN;
  if (hours > 23 || minutes > 59 || seconds > 59) return NaN;
  let time = ((hours * 60 + minutes) * 60 + seconds) * 1000;
  if (end > at + 19) {
    const cut = Math.min(end, at + 23);
    if (bytes[at + 19] !== 0x2e || Number.isNaN(digits(bytes, cut, end))) return NaN;
    time += digits(bytes, at + 20, cut) * (cut === at + 23 ? 1 : cut === at + 22 ? 10 : 100);
  }
  return time + midnightOf(century * 100 + year, month, date);
}

export function internCell(names: Interner, { bytes, starts, ends }: Row, cell: number): number | null {
  const start = starts[cell] ?? -1;
  const end = ends[cell] ?? 0;
  return start < 0 ? null : names.intern(bytes, start, end);
}

export const copyCell = (rows: RowWriter, { bytes, starts, ends }: Row, cell: number): RowWriter =>
  rows.bytes(bytes, starts[cell] ?? -1, ends[cell] ?? 0);

export const copyPart = (rows: RowWriter, { bytes, starts, ends }: Row, cell: number): RowWriter =>
  rows.part(bytes, starts[cell] ?? -1, ends[cell] ?? 0);

/** Whether the cell is this word, in any case. The word is in lower-case ASCII letters. */
export function cellIs({ bytes, starts, ends }: Row, cell: number, word: string): boolean {
  const start = starts[cell] ?? -1;
  if (start < 0 || ends[cell] !== start + word.length) return false;
  for (let at = 0; at < word.length; at++)
    if (((bytes[start + at] ?? 0) | 0x20) !== word.charCodeAt(at)) return false;
  return true;
}

/** The bytes of a cell, valid as long as its row is. */
export function cellBytes({ bytes, starts, ends }: Row, cell: number): Buffer | null {
  const start = starts[cell] ?? -1;
  const end = ends[cell] ?? 0;
  return start < 0 ? null : bytes.subarray(start, end);
}

const rowView = new LastView();

function isText(bytes: Buffer, start: number, end: number): boolean {
  // For a short span, a loop tells sooner than a call does that it is ASCII.
  if (end - start < 160) {
    const view = rowView.of(bytes);
    let bits = 0;
    let at = start;
    for (; at + 4 <= end; at += 4) bits |= view.getInt32(at, true);
    while (at < end) bits |= view.getUint8(at++);
    if ((bits & HIGH_BITS) === 0) return true;
  }
  return isUtf8(bytes.subarray(start, end));
}

/** Whether every cell is UTF-8. Nearly always, all that lies from the first to the last is. */
export function holdsText({ bytes, starts, ends }: Row): boolean {
  let from = bytes.length;
  let to = 0;
  for (let cell = 0; cell < starts.length; cell++) {
    const start = starts[cell] ?? -1;
    if (start < 0) continue;
    from = Math.min(from, start);
    to = Math.max(to, ends[cell] ?? 0);
  }
  return isText(bytes, from, to) || areTexts(bytes, starts, ends);
}

const areTexts = (bytes: Buffer, starts: Int32Array, ends: Int32Array) =>
  starts.every((start, cell) => start < 0 || isText(bytes, start, ends[cell] ?? 0));

/** The position of each column in the rows of a wanted table. */
export const positionsOf = <Name extends string>(columns: readonly Name[]): Record<Name, number> =>
  Object.fromEntries(columns.map((name, index) => [name, index])) as Record<Name, number>;
