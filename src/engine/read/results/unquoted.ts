import type { Refusal } from '../../model/refusal.ts';
import { RowSize } from '../row-size.ts';
import { fit } from './fit.ts';
import { suits, type Column } from './heading.ts';
import type { RowSplitter } from './layout.ts';
import { unsplitRow } from './messages.ts';
import { linesOf, withoutReturn } from './text.ts';

/** How one layout without quotes divides a row's text. */
export interface Divider {
  cellsOf(text: string): string[] | undefined;
  /** A quick test of whether a row could end with this line. */
  mayEnd(line: string): boolean;
  /** Whether the line is surely the last of a row, be the row sound or not. */
  surelyEnds?(line: string): boolean;
  /** Whether the line holds nothing but separators or a rule. */
  isBlank(line: string): boolean;
}

export function dividerAt(separator: string, columns: Column[]): Divider {
  const last = columns.at(-1);
  const blank = new RegExp(`^[-${separator} ]*$`);
  const loosely = separator.length > 1 && new RegExp(`[${separator.charAt(0)}] ?`);
  return {
    cellsOf(text) {
      const cells = fit(text.split(separator), columns, separator);
      if (cells !== undefined || !loosely) return cells;
      const pieces = text.split(loosely, columns.length + 1);
      return pieces.length === columns.length ? pieces : undefined;
    },
    mayEnd: (line) => !last || suits(last, line.slice(line.lastIndexOf(separator) + separator.length)),
    surelyEnds(line) {
      const pieces = line.split(separator);
      return 2 * pieces.length > columns.length && last?.form?.test(pieces.at(-1) ?? '') === true;
    },
    isBlank: (line) => blank.test(line),
  };
}

/** A row is divided afresh as lines join it, so one that never fits must be given up. */
const MAX_TRIED_BYTES = 32 << 20;

/** Rows with no quoting, where a line break may end a row or belong to its text. */
export class UnquotedRows implements RowSplitter {
  readonly #columns: Column[];
  readonly #divider: Divider;
  /** The columns before any free text, by which the first line of a row is known. */
  readonly #leading: Column[];
  /** If the last column is free text, only the next row shows where one ends. */
  readonly #endsFreely: boolean;
  readonly #size = new RowSize();
  #pending: string | undefined;
  #blanks = '';
  #tried = 0;
  #rows: (string[] | Refusal)[] = [];

  constructor(columns: Column[], divider: Divider) {
    const firstFree = columns.findIndex(({ isFree }) => isFree);
    this.#columns = columns;
    this.#divider = divider;
    this.#leading = firstFree < 0 ? columns : columns.slice(0, firstFree);
    this.#endsFreely = columns.at(-1)?.isFree === true;
  }

  push(block: string): (string[] | Refusal)[] {
    for (const line of linesOf(block)) this.#take(line);
    return this.#rows.splice(0);
  }

  isWithinRow(): boolean {
    return this.#pending !== undefined && !this.#cellsOf(this.#pending);
  }

  finish(): (string[] | Refusal)[] {
    this.#flush();
    return this.#rows.splice(0);
  }

  #take(line: string): void {
    const bare = withoutReturn(line);
    if (this.#divider.isBlank(bare)) {
      if (this.#pending === undefined) return;
      this.#size.add(line.length);
      this.#blanks += `\n${line}`;
      return;
    }
    if (this.#pending !== undefined && this.#opensRow(bare)) this.#flush();
    this.#pending = this.#pending === undefined ? line : `${this.#pending}${this.#blanks}\n${line}`;
    this.#blanks = '';
    this.#size.add(line.length);
    if (this.#endsFreely || (this.#pending !== line && !this.#divider.mayEnd(bare))) return;
    const cells = this.#cellsOf(this.#pending);
    this.#tried += this.#pending.length;
    if (cells || this.#tried > MAX_TRIED_BYTES || this.#divider.surelyEnds?.(bare)) this.#flush(cells);
  }

  #opensRow(line: string): boolean {
    if (this.#leading.length === 0 && !this.#endsFreely) return false;
    const cells = this.#divider.cellsOf(line);
    return cells !== undefined && this.#leading.every((column, at) => suits(column, cells[at] ?? ''));
  }

  #cellsOf(text: string): string[] | undefined {
    return this.#divider.cellsOf(withoutReturn(text));
  }

  #flush(cells = this.#pending === undefined ? undefined : this.#cellsOf(this.#pending)): void {
    if (this.#pending !== undefined) this.#rows.push(cells ?? unsplitRow({ columns: this.#columns.length }));
    [this.#pending, this.#blanks, this.#tried] = [undefined, '', 0];
    this.#size.clear();
  }
}
