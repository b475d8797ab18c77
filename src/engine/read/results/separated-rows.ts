import { cutFile } from '../refusals.ts';
import { showsEscapes, unescaped } from './escapes.ts';
import type { Column } from './heading.ts';
import type { RowSplitter } from './layout.ts';
import { spreadRow, unsplitRow } from './messages.ts';
import { parseQuoted, type Parsed } from './quoted.ts';
import { checkRowSize } from './row-size.ts';
import type { Cells } from './table.ts';
import { trim, trimEnd } from './text.ts';
import { dividerAt, UnquotedRows } from './unquoted.ts';

export interface Dialect {
  separator: string;
  /** Undefined until the rows show it. */
  quoted: boolean | undefined;
  /** Whether cells are filled out with spaces, as by sqlcmd. */
  padded: boolean;
  /** Whether a spreadsheet has filled every row out with empty cells. */
  widened: boolean;
  /** What to assume of tab-separated text that shows neither way. */
  likelyEscaped: boolean;
}

/** A spreadsheet row as the table's cells: nothing for an empty one. */
export function fromSheet(cells: string[], width: number): Cells | undefined {
  const used = cells.findLastIndex((cell) => cell !== '') + 1;
  if (used === 0) return undefined;
  return used > width ? spreadRow() : Array.from({ length: width }, (_, at) => cells[at] ?? '');
}

/** Older releases of SSMS put quotes around JSON without doubling those inside. */
const LOOSELY_QUOTED = /^"(?:\{"|\[\{?")[^"][^]*[}\]]"$/;

/** Rows with a separator between cells. Whether quotes and backslashes are syntax is told from the rows. */
export class SeparatedRows implements RowSplitter {
  readonly #columns: Column[];
  readonly #dialect: Dialect;
  readonly #unquoted: UnquotedRows;
  #escaped: boolean | undefined;
  #rest = '';
  /** An open row is parsed again only when it has doubled, which keeps the work linear. */
  #parseAt = 0;

  constructor(columns: Column[], dialect: Dialect) {
    this.#columns = columns;
    this.#dialect = { ...dialect };
    this.#unquoted = new UnquotedRows(columns, dividerAt(dialect.separator, columns));
    if (dialect.separator !== '\t') this.#escaped = false;
  }

  push(block: string): Cells[] {
    const dialect = this.#dialect;
    this.#rest += block;
    checkRowSize(this.#rest);
    if (dialect.quoted && this.#rest.length < this.#parseAt) return [];
    return this.#split();
  }

  isWithinRow(): boolean {
    if (this.#rest === '') return this.#unquoted.isWithinRow();
    return parseQuoted(this.#rest, this.#dialect.separator).rest !== '';
  }

  finish(): Cells[] {
    const rows = [...this.#split(), ...this.#unquoted.finish().map((cells) => this.#tidy(cells))];
    return this.#rest === '' ? rows : [...rows, cutFile()];
  }

  #split(): Cells[] {
    const dialect = this.#dialect;
    const text = this.#rest;
    const parsed = dialect.quoted === false ? undefined : parseQuoted(text, dialect.separator);
    if (parsed) dialect.quoted ??= this.#showsQuoting(text, parsed);
    // Text with no quote at all reads the same either way, but for rows that only the unquoted way can join.
    if (!parsed || !(dialect.quoted ?? text.includes('"'))) {
      this.#rest = '';
      this.#escaped ??= showsEscapes(text);
      return this.#unquoted.push(text).map((cells) => this.#tidy(cells));
    }
    [this.#rest, this.#parseAt] = [parsed.rest, 2 * parsed.rest.length];
    const rows = this.#unquoted.finish();
    const width = this.#columns.length;
    const isDoubled = text.includes('\r\r\n');
    for (const [at, cells] of parsed.rows.entries()) {
      if (parsed.malformed.has(at)) rows.push(unsplitRow({ columns: width }));
      else if (cells.every((cell) => cell === '' || trim(cell) === '')) continue;
      else if (cells.length === width) rows.push(isDoubled ? cells.map(undoubled) : cells);
      else if (cells.length < width || (!dialect.widened && cells.at(-1)))
        rows.push(unsplitRow({ columns: width }));
      else rows.push(fromSheet(cells, width) ?? []);
    }
    return rows;
  }

  #showsQuoting(text: string, { rows, malformed, rest }: Parsed): boolean | undefined {
    const { separator } = this.#dialect;
    if (separator === '\t' && text.includes('\t\\N\t')) return false;
    if (!text.includes('"')) return undefined;
    const width = this.#columns.length;
    const fitting = rows.filter((cells, at) => cells.length === width && !malformed.has(at));
    const needsQuotes = (cell: string) => cell.includes(separator) || cell.includes('\n');
    if (/[\n,;|\t]"[[{]+""[^,;|\t\n]|^"/.test(text) || fitting.some((cells) => cells.some(needsQuotes)))
      return true;
    if (/[,;|\t](?:[[{]+"|<\w+ \w+=")/.test(text) || malformed.size > 0) return false;
    if (rest !== '') return true;
    return rows.some((cells) => cells.length > width) ? false : undefined;
  }

  #tidy(cells: Cells): Cells {
    if (!Array.isArray(cells)) return cells;
    if (this.#escaped && cells.some((cell) => /[\t\n]/.test(String(cell))))
      return unsplitRow({ columns: cells.length });
    const { padded, likelyEscaped } = this.#dialect;
    const isEscaped = this.#escaped ?? likelyEscaped;
    return this.#columns.map(({ isFree }, at) => {
      let cell = String(cells[at]);
      if (padded) cell = isFree ? trimEnd(cell) : trim(cell);
      if (isEscaped) return unescaped(cell);
      if (!isFree) return cell;
      return LOOSELY_QUOTED.test(cell) ? cell.slice(1, -1) : undoubled(cell);
    });
  }
}

/** A program that writes Windows line ends gives a value's own CRLF a second CR. */
const undoubled = (cell: string) => (cell.includes('\r\r\n') ? cell.replaceAll('\r\n', '\n') : cell);
