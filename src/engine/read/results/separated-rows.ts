import { Refusal } from '../../model/refusal.ts';
import { cutFile } from '../refusals.ts';
import { checkRowSize } from '../row-size.ts';
import { hasEscapedNull, hideSeparators, showsEscapes, unescaped } from './escapes.ts';
import type { Column } from './heading.ts';
import type { RowSplitter } from './layout.ts';
import { unsplitRow } from './messages.ts';
import { takePlainRows, type MarkedRow } from './plain-rows.ts';
import { parseQuoted, showsQuoting, withDoubledQuotes, type Parsed } from './quoted.ts';
import { fromSheet } from './sheet-row.ts';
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
  /** Whether a quote within a quoted cell follows a backslash. */
  backslashed: boolean;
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
    if (dialect.backslashed) this.#dialect.quoted = this.#escaped = true;
    this.#unquoted = new UnquotedRows(columns, dividerAt(dialect.separator, columns));
  }

  takePlain(block: string, take: (row: MarkedRow) => boolean): string {
    const { quoted, separator } = this.#dialect;
    // A row that the last block left open is taken up again, unless it is long.
    if (!quoted || separator.length > 1 || this.#rest.length > block.length) return block;
    const text = this.#rest + block;
    if ((this.#escaped ?? text.includes('\\')) || text.includes('\r\r\n')) return block;
    [this.#rest, this.#parseAt] = ['', 0];
    return takePlainRows(text, separator.charCodeAt(0), this.#columns.length, take);
  }

  push(block: string): Cells[] {
    const dialect = this.#dialect;
    this.#rest += dialect.backslashed ? withDoubledQuotes(block) : block;
    checkRowSize(this.#rest.length);
    if (dialect.quoted && this.#rest.length < this.#parseAt) return [];
    return this.#split();
  }

  isWithinRow(): boolean {
    if (this.#rest === '') return this.#unquoted.isWithinRow();
    return parseQuoted(this.#rest, this.#dialect.separator).rest !== '';
  }

  finish(): Cells[] {
    const rows = [...this.#split(), ...this.#fromUnquoted(this.#unquoted.finish())];
    return this.#rest === '' ? rows : [...rows, cutFile()];
  }

  #split(): Cells[] {
    const dialect = this.#dialect;
    const { separator } = dialect;
    const text = this.#rest;
    const parsed = (dialect.quoted ?? text.includes('"')) ? parseQuoted(text, separator) : undefined;
    if (parsed) dialect.quoted ??= showsQuoting(text, parsed, separator, this.#columns.length);
    // Text with no quote at all reads the same either way, but for rows that only the unquoted way can join.
    if (parsed && dialect.quoted !== false) {
      [this.#rest, this.#parseAt] = [parsed.rest, 2 * parsed.rest.length];
      return [...this.#fromUnquoted(this.#unquoted.finish()), ...this.#fromQuoted(text, parsed)];
    }
    this.#rest = '';
    if (separator === '\t') this.#escaped ??= showsEscapes(text);
    else if (hasEscapedNull(text, separator)) this.#escaped ??= true;
    const hides = this.#escaped && separator !== '\t';
    return this.#fromUnquoted(this.#unquoted.push(hides ? hideSeparators(text, separator) : text));
  }

  #fromQuoted(text: string, { rows, malformed }: Parsed): Cells[] {
    const { widened, separator } = this.#dialect;
    const width = this.#columns.length;
    // A spreadsheet that saves the output of COPY or mysql again adds quotes, and keeps the escapes.
    if (this.#escaped === undefined && text.includes('\\'))
      this.#escaped = showsEscapes(rows.map((cells) => cells.join('\t')).join('\n'));
    const unescape = (cell: string) => unescaped(cell, separator);
    const undo = this.#escaped ? unescape : text.includes('\r\r\n') ? undoubled : undefined;
    const result: Cells[] = [];
    for (const [at, written] of rows.entries()) {
      if (written.every((cell) => trimEnd(cell) === '')) continue;
      const cells = undo ? written.map(undo) : written;
      const isSpread = cells.length > width && (widened || cells.at(-1) === '');
      if (malformed.has(at) || (cells.length !== width && !isSpread))
        result.push(unsplitRow({ columns: width }));
      else result.push(isSpread ? fromSheet(cells, width) : cells);
    }
    return result;
  }

  #fromUnquoted(rows: (string[] | Refusal)[]): Cells[] {
    const { padded, likelyEscaped, separator } = this.#dialect;
    const isEscaped = this.#escaped ?? likelyEscaped;
    return rows.map((cells) => {
      if (cells instanceof Refusal) return cells;
      for (const [at, { isFree }] of this.#columns.entries()) {
        let cell = cells[at] ?? '';
        if (padded) cell = isFree ? trimEnd(cell) : trim(cell);
        // Where tabs and line breaks are escaped, a raw one means that two rows ran together.
        if (isFree && this.#escaped && /[\t\n]/.test(cell)) return unsplitRow({ columns: cells.length });
        if (isEscaped) cell = unescaped(cell, separator);
        else if (isFree) cell = LOOSELY_QUOTED.test(cell) ? cell.slice(1, -1) : undoubled(cell);
        cells[at] = cell;
      }
      return cells;
    });
  }
}

/** A program that writes Windows line ends gives a value's own CRLF a second CR. */
const undoubled = (cell: string) => (cell.includes('\r\r\n') ? cell.replaceAll('\r\n', '\n') : cell);
