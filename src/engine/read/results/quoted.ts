import Papa from 'papaparse';
import { hasEscapedNull } from './escapes.ts';
import { withoutReturn } from './text.ts';

export interface Parsed {
  rows: string[][];
  /** The rows, by position, whose quotes do not pair up. */
  malformed: Set<number | undefined>;
  /** The text of a last row that is still open. */
  rest: string;
}

/** Where a space follows the separators, it is often left out before a quote. */
function evenlySpaced(text: string, delimiter: string): string {
  const quotedOrSeparator = new RegExp(`"[^"]*"?|[${delimiter.charAt(0)}] ?`, 'g');
  return text.replace(quotedOrSeparator, (found) => (found.startsWith('"') ? found : delimiter));
}

/** Parses CSV that ends with a line break. */
export function parseQuoted(written: string, delimiter: string): Parsed {
  const text = delimiter.length > 1 ? evenlySpaced(written, delimiter) : written;
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  const { data, errors, meta } = parser.parse(text, 0, true) as Papa.ParseResult<string[]>;
  if (text.includes('\r\n')) for (const cells of data) cells.push(withoutReturn(cells.pop() ?? ''));
  // Without any quote the parser takes a shortcut, and consumes every whole line.
  const rest = text.includes('"') ? text.slice(meta.cursor) : '';
  return { rows: data, malformed: new Set(errors.map(({ row }) => row)), rest };
}

/** JSON as a quoted cell, and JSON or XML as a bare one. */
const QUOTED_JSON = /[\n,;|\t] ?"[[{]+""[^,;|\t\n]/;
const BARE_MARKUP = /[,;|\t] ?(?:[[{]+"|<\w+ \w+=")/;

/** MySQL's INTO OUTFILE, and COPY with ESCAPE, put a backslash before a quote within a cell. */
export const escapesQuotes = (text: string): boolean =>
  /[,;|\t]"[[{]+\\"/.test(text) && !QUOTED_JSON.test(text) && !BARE_MARKUP.test(text);

export const withDoubledQuotes = (text: string): string =>
  text.replace(/\\[^]/g, (escape) => (escape === '\\"' ? '""' : escape));

/** Whether a text's quotes enclose cells, or belong to them. Undefined while it reads well either way. */
export function showsQuoting(
  text: string,
  parsed: Parsed,
  separator: string,
  width: number,
): boolean | undefined {
  if (!text.includes('"')) return undefined;
  const { rows, malformed, rest } = parsed;
  const needsQuotes = (cell: string) => cell.includes(separator) || cell.includes('\n');
  if (text.startsWith('"') || QUOTED_JSON.test(text)) return true;
  if (hasEscapedNull(text, separator)) return false;
  if (rows.some((cells, at) => cells.length === width && !malformed.has(at) && cells.some(needsQuotes)))
    return true;
  if (BARE_MARKUP.test(text)) return false;
  if (rest !== '' || text.split(`${separator}"`).length > rows.length) return true;
  return malformed.size > 0 || rows.some((cells) => cells.length !== width && cells.some(Boolean))
    ? false
    : undefined;
}
