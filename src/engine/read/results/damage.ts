import type { Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { isNullWord, type Column } from './heading.ts';
import { notices } from './messages.ts';
import { decoded } from './text.ts';

/** The limits of SSMS's text output and sqlcmd, their maxima, an Excel cell, and SSMS's grid. */
export const SHORTEST_LIMIT = 256;
const CUT_LENGTHS = new Set([SHORTEST_LIMIT, 8000, 8192, 32_767, 43_679, 65_535]);
const LONGEST_LIMIT = Math.max(...CUT_LENGTHS);

/** What a spreadsheet makes of a long number, and of a cell that it takes for a formula. */
export const isMangled = (cell: string): boolean =>
  cell.length <= 24 && /^(?:\d(?:[.,]\d+)?E\+\d{2,3}|#(?:NAME\?|VALUE!|REF!|NUM!))$/i.test(cell);

/** In UTF-16 units, as Windows programs count. */
const lengthOf = (cell: string) => (/[\x80-\xff]/.test(cell) ? decoded(cell) : cell).length;

function isWholeJson(cell: string): boolean {
  try {
    return typeof JSON.parse(cell) === 'object';
  } catch {
    return false;
  }
}

/** Tells the values of one column that an export cut. Once a longer one is seen, a length is no limit. */
export class CutWatch {
  #longest = 0;

  see(cell: string): void {
    if (cell.length >= SHORTEST_LIMIT && cell.length > this.#longest && this.#longest <= LONGEST_LIMIT)
      this.#longest = Math.max(this.#longest, lengthOf(cell));
  }

  get isAtLimit(): boolean {
    return CUT_LENGTHS.has(this.#longest);
  }

  /** The length at which a cell that was seen is cut, if it is. */
  cutAt(cell: string): number | undefined {
    const longest = this.#longest;
    if (cell.length < longest || !this.isAtLimit) return undefined;
    return lengthOf(cell) === longest && !isWholeJson(cell) ? longest : undefined;
  }
}

const fractionOf = (time: string) => /:\d\d\.(\d+)$/.exec(time)?.[1] ?? '';

/** Whether a file's last cell is plainly unfinished, to judge by the cells above it. */
export function isUnfinished(cell: string, above: string[], { isFree, isTime }: Column): boolean {
  if (isFree) return /^[[{]+(?:"|$)/.test(cell) && !isWholeJson(cell) && !CUT_LENGTHS.has(lengthOf(cell));
  const withSeconds = /\d:\d\d:\d\d(?!\.$)/;
  if (!isTime || isNullWord(cell) || above.length === 0) return false;
  if (!above.every((time) => withSeconds.test(time))) return false;
  // Some clients drop a fraction's last zeros. One that keeps them writes every fraction at one length.
  const digits = above.map(fractionOf).find((fraction) => fraction.endsWith('0'))?.length ?? 0;
  return (
    !withSeconds.test(cell) ||
    (above.every((time) => fractionOf(time).length === digits) && fractionOf(cell).length < digits)
  );
}

export type Flaw = 'cut' | 'mangled' | 'lostTimes' | 'lostSeconds' | 'zoned';

/** Counts the flaws of each column, for one notice each. */
export class Flaws {
  readonly #counts = new Map<string, { flaw: Flaw; column: string; length: number; count: number }>();

  add(flaw: Flaw, column: string, length = 0): void {
    const key = `${flaw} ${column} ${String(length)}`;
    const entry = this.#counts.get(key) ?? { flaw, column, length, count: 0 };
    entry.count++;
    this.#counts.set(key, entry);
  }

  has(flaws: Flaw[], column: string): boolean {
    return [...this.#counts.values()].some((entry) => entry.column === column && flaws.includes(entry.flaw));
  }

  notices(): Message[] {
    return [...this.#counts.values()].map(({ flaw, column, ...numbers }) =>
      notices[flaw]({ column: plain(column), ...numbers }),
    );
  }
}
