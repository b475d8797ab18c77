import type { Facts } from '../../../model/entry.ts';
import { isCalendarTime, midnightOf } from '../../../model/wall-time.ts';
import { marks } from '../../facts.ts';

const [space, slash, dot, dash, colon, zero] = [0x20, 0x2f, 0x2e, 0x2d, 0x3a, 0x30];
const [letterA, letterP, letterM] = [0x41, 0x50, 0x4d];
const longest = 64;

/** Reused, since every other row of a store holds a date. */
const numbers = new Int32Array(6);

function wallOf(year: number, month: number, day: number, hour: number): number {
  const minute = numbers[4] ?? 0;
  const second = numbers[5] ?? 0;
  if (year < 1000 || hour > 23 || minute > 59 || second > 59) return NaN;
  return midnightOf(year, month, day) + ((hour * 60 + minute) * 60 + second) * 1000;
}

/** Reads six numbers and their separators, and gives the position after them, or -1. */
function scanNumbers(bytes: Buffer, start: number, end: number): number {
  let at = start;
  for (let index = 0; index < 6; index++) {
    if (index > 0) {
      const byte = bytes[at++];
      const expected =
        index < 3 ? byte === slash || byte === dot || byte === dash : byte === (index === 3 ? space : colon);
      if (!expected) return -1;
    }
    const first = at;
    let number = 0;
    for (; at < end && at < first + 4; at++) {
      const digit = (bytes[at] ?? 0) - zero;
      if (digit < 0 || digit > 9) break;
      number = number * 10 + digit;
    }
    if (at === first) return -1;
    numbers[index] = number;
  }
  return at;
}

/** The hour on a 24-hour clock, given what follows the seconds; NaN if that is not AM, PM or nothing. */
function hourOf(bytes: Buffer, at: number, end: number): number {
  const hour = numbers[3] ?? 0;
  if (at === end) return hour;
  const narrowSpace = end - at === 5 && bytes.readUIntBE(at, 3) === 0xe280af;
  const spaced = narrowSpace || (end - at === 3 && bytes[at] === space);
  const half = bytes[end - 2];
  if (!spaced || bytes[end - 1] !== letterM || hour > 12) return NaN;
  return half === letterA ? hour % 12 : half === letterP ? (hour % 12) + 12 : NaN;
}

function scan(facts: Facts, bytes: Buffer, start: number, end: number): boolean {
  const at = scanNumbers(bytes, start, end);
  if (at < 0) return false;
  const hour = hourOf(bytes, at, end);
  const [first, second, third] = [numbers[0] ?? 0, numbers[1] ?? 0, numbers[2] ?? 0];
  // Only cultures that write slashes put the month first.
  const monthFirst = first <= 12 && (bytes[start + 1] === slash || bytes[start + 2] === slash);
  let wall: number;
  if (first > 31) wall = wallOf(first, second, third, hour);
  else wall = monthFirst ? wallOf(third, first, second, hour) : wallOf(third, second, first, hour);
  if (!isCalendarTime(wall)) return false;
  facts.moment = wall;
  if (monthFirst && second <= 12 && first !== second) facts.marks |= marks.ambiguousDate;
  return true;
}

const rarerForm =
  /^(\d{1,4})([./-]) ?(\d\d?)\2 ?(\d{1,4})\.?,?\s(?:(오전|오후|上午|下午|午前|午後)\s?)?(\d\d?)[:.](\d\d)[:.](\d\d)(?:\s([ap]\.?\s?m\.?|SA|CH))?$/i;

/** Rewrites the Korean, Chinese, Spanish, Vietnamese and Nordic forms as a usual one. */
function usualForm(text: string): string {
  const parts = rarerForm.exec(text);
  if (!parts) return '';
  const half = parts[5] ?? parts[9];
  const suffix = half === undefined ? '' : /^(?:오후|下午|午後|p|CH)/i.test(half) ? ' PM' : ' AM';
  return `${[parts[1], parts[3], parts[4]].join(parts[2])} ${parts.slice(6, 9).join(':')}${suffix}`;
}

/** Reads .NET's general date and time form, in whichever culture the server's process ran. */
export function deriveDate(facts: Facts, bytes: Buffer, start: number, end: number): void {
  if (end - start <= longest) {
    if (scan(facts, bytes, start, end)) return;
    const usual = Buffer.from(usualForm(bytes.toString('utf8', start, end)));
    if (scan(facts, usual, 0, usual.length)) return;
  }
  facts.marks |= marks.unreadable;
}

/** The other reading of a date whose day and month could be swapped. */
export function withDayFirst(wall: number): number {
  const date = new Date(wall);
  return date.setUTCMonth(date.getUTCDate() - 1, date.getUTCMonth() + 1);
}

/** The wall time of a date string. Where day and month could be swapped, the one closer to `near`. */
export function readDate(text: string, near: number): number | null {
  const facts: Facts = { marks: 0, moment: null, details: null };
  const bytes = Buffer.from(text.slice(0, longest + 1));
  deriveDate(facts, bytes, 0, bytes.length);
  if (facts.moment === null || !(facts.marks & marks.ambiguousDate)) return facts.moment;
  const swapped = withDayFirst(facts.moment);
  return Math.abs(swapped - near) < Math.abs(facts.moment - near) ? swapped : facts.moment;
}
