import { spreadRow } from './messages.ts';
import type { Cells } from './table.ts';

/** A spreadsheet fills every row out to the widest with empty cells. */
export const usedCells = (cells: string[]): string[] => cells.slice(0, cells.findLastIndex(Boolean) + 1);

export const fromSheet = (cells: string[], width: number): Cells =>
  usedCells(cells).length > width ? spreadRow() : Array.from({ length: width }, (_, at) => cells[at] ?? '');
