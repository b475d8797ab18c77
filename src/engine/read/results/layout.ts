import type { Heading, Known } from './heading.ts';
import type { MarkedRow } from './plain-rows.ts';
import type { Cells } from './table.ts';

/** Turns the text of one result into rows. */
export interface RowSplitter {
  /** Takes whole lines, and gives the rows that they complete. */
  push(block: string): Cells[];
  /** Before `push`, and much quicker: offers the block's first rows to `take`, and gives what is left. */
  takePlain?(block: string, take: (row: MarkedRow) => boolean): string;
  /** Whether the text so far ends within a row, so that what follows is no footer. */
  isWithinRow(): boolean;
  finish(): Cells[];
  /** For a layout that numbers its rows. It shows if some were lost, as at the top of a console. */
  readonly lastNumber?: number | undefined;
  /** Whether the text so far ends as its client ends a result that has no count, as with the foot of a frame. */
  isClosed?(): boolean;
  /** For a layout that marks neither a result's start nor its end: where in the next block another may begin. */
  breaksIn?(block: string): number[];
}

export interface Opening {
  format: string;
  heading: Heading;
  /** How many lines come before the first row. */
  skipped: number;
  splitter: RowSplitter;
  /** Whether its client writes a count or a rule below the rows, so that a result without one may be cut. */
  hasFoot: boolean;
}

/** The first lines of a result, without their line ends. */
interface Sample {
  lines: string[];
  /** Whether those ends were CRLF. */
  hasReturns: boolean;
}

/** Looks for a wanted table laid out in one way. */
export type Layout = (sample: Sample, shapes: Known[]) => Opening | undefined;

/** How far down a header is looked for, below titles and prompts. */
export const TITLE_LINES = 40;
