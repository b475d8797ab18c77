import { terminalOn } from '../../../engine/report/formats/terminal.ts';
import type { Block, Section, Table } from '../../../engine/report/outline/blocks.ts';
import { print } from './output.ts';
import { jsonLine, paintFor } from './text.ts';

const terminal = terminalOn({
  // Output that is not for a terminal is left unwrapped, for grep and for pasting.
  width: process.stdout.isTTY ? Math.min(process.stdout.columns || 80, 120) - 1 : Infinity,
  paint: paintFor(process.stdout),
});

export const show = (...parts: (Section | Block)[]): Promise<void> => print(terminal.lines(parts));

/** As `show`, set apart from what has been printed already. */
export const showBelow = (...parts: (Section | Block)[]): Promise<void> =>
  print(['', ...terminal.lines(parts)]);

/** Gives a function that prints each page of a long list in turn: as one table, or with `inJson` as a line a row. */
export function listing<Row>(
  tableOf: (rows: Row[]) => Table,
  inJson?: false | ((row: Row) => unknown),
): (rows: Row[]) => Promise<void> {
  const draw = terminal.pages();
  return (rows) => print(inJson ? rows.map((row) => jsonLine(inJson(row))) : draw(tableOf(rows)));
}
