import Papa from 'papaparse';
import { withoutReturn } from './text.ts';

export interface Parsed {
  rows: string[][];
  /** The rows, by position, whose quotes do not pair up. */
  malformed: Set<number | undefined>;
  /** The text of a last row that is still open. */
  rest: string;
}

/** Parses CSV that ends with a line break. */
export function parseQuoted(text: string, delimiter: string): Parsed {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const { data, errors, meta } = parser.parse(text, 0, true) as Papa.ParseResult<string[]>;
  if (text.includes('\r\n')) for (const cells of data) cells.push(withoutReturn(cells.pop() ?? ''));
  // Without any quote the parser takes a shortcut, and consumes every whole line.
  const rest = text.includes('"') ? text.slice(meta.cursor) : '';
  return { rows: data, malformed: new Set(errors.map(({ row }) => row)), rest };
}
