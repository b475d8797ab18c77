import { RowSize } from '../row-size.ts';
import { fit } from './fit.ts';
import { recognise, type Column, type Heading } from './heading.ts';
import { inferHeading } from './headless.ts';
import { TITLE_LINES, type Layout, type RowSplitter } from './layout.ts';
import { unsplitRow } from './messages.ts';
import type { Cells } from './table.ts';
import { encoded, linesOf, trim, trimEnd, withoutReturn } from './text.ts';

export const UNICODE_BAR = encoded('│');
const RULE = /^(?=.*(?:---|\xe2\x94\x80))(?:[-+|: ]|\xe2[\x94\x95][\x80-\xbf])+$/;

const isRule = (line: string): boolean => RULE.test(line);

/** psql ends a cell that goes on in the next line with one of these: what it stands for, by mark. */
const CONTINUATIONS = Object.entries({ '+': '\n', '.': '', [encoded('↵')]: '\n', [encoded('…')]: '' });

const continuationOf = (piece: string) => CONTINUATIONS.find(([mark]) => piece.endsWith(mark));

/** A cell's text from its pieces on successive lines, each still with its padding and marks. */
export function joinPieces(pieces: string[]): string {
  let text = '';
  for (const [at, padded] of pieces.entries()) {
    const piece = padded.replace(at > 0 ? /^(?:[ .]|\xe2\x80\xa6)/ : /^ /, '');
    const continuation = at < pieces.length - 1 ? continuationOf(piece) : undefined;
    if (!continuation) return text + trimEnd(piece);
    const [mark, joint] = continuation;
    const line = piece.slice(0, -mark.length);
    // psql shows a carriage return as `\r`.
    if (joint) text += trimEnd(line).replace(/\\r$/, '\r') + joint;
    // Where a wide character did not fit at the end of a line, a space fills its place.
    else text += /^(?:\.|\xe2\x80\xa6)[\xe3-\xf0]/.test(pieces[at + 1] ?? '') ? line.replace(/ $/, '') : line;
  }
  return text;
}

/** Cells between bars. psql marks a cell that goes on; the mysql client just breaks the line. */
class BoxedRows implements RowSplitter {
  readonly #columns: Column[];
  readonly #bar: string;
  readonly #framed: boolean;
  readonly #hasHeader: boolean;
  readonly #size = new RowSize();
  #broken = '';
  #isClosed = false;
  #lines: string[][] = [];
  #rows: Cells[] = [];

  constructor({ columns, written }: Heading, bar: string, framed: boolean) {
    this.#columns = columns;
    this.#hasHeader = written.length > 0;
    this.#bar = bar;
    this.#framed = framed;
  }

  push(block: string): Cells[] {
    for (const line of linesOf(block)) this.#take(line);
    return this.#rows.splice(0);
  }

  isWithinRow(): boolean {
    return this.#broken !== '';
  }

  isClosed(): boolean {
    return this.#isClosed;
  }

  finish(): Cells[] {
    this.#flush();
    if (this.#broken) this.#rows.push(unsplitRow({ columns: this.#columns.length }));
    return this.#rows.splice(0);
  }

  #take(line: string): void {
    const bare = trimEnd(withoutReturn(line));
    if (!this.#broken && (trim(bare) === '' || isRule(bare))) {
      // Without its header and count, psql still ends with an empty line.
      this.#isClosed ||= this.#framed ? isRule(bare) : !this.#hasHeader;
      return;
    }
    this.#isClosed = false;
    this.#size.add(line.length);
    const isEnded = !this.#framed || bare.endsWith(this.#bar);
    const pieces = isEnded ? piecesOf(this.#broken + bare, this.#bar, this.#framed) : [];
    if (this.#framed && pieces.length < this.#columns.length) {
      this.#broken += `${line}\n`;
      return;
    }
    this.#broken = '';
    const cells = fit(pieces, this.#columns, this.#bar);
    if (!cells || !this.#continues(cells)) this.#flush();
    if (cells) this.#lines.push(cells);
    else this.#rows.push(unsplitRow({ columns: this.#columns.length }));
  }

  /** The last column has no padding after it, so a mark there may be its own text. */
  #continues(cells: string[]): boolean {
    const above = this.#lines.at(-1) ?? [];
    return (
      above.some(continuationOf) && cells.every((cell, at) => continuationOf(above[at] ?? '') ?? !trim(cell))
    );
  }

  #flush(): void {
    const lines = this.#lines.splice(0);
    this.#size.clear();
    if (lines.length === 0) return;
    this.#rows.push(
      this.#columns.map(({ isFree }, at) => {
        const text = joinPieces(lines.map((cells) => cells[at] ?? ''));
        return isFree ? text : trim(text);
      }),
    );
  }
}

const piecesOf = (line: string, bar: string, framed: boolean) =>
  framed ? line.split(bar).slice(1, -1) : line.split(bar);

/** psql's aligned output with any border, the mysql client's table, and Markdown. */
export const boxed: Layout = ({ lines }, shapes) => {
  const at = lines
    .slice(0, TITLE_LINES)
    .findIndex((line) => /^(?:[ |]|\xe2\x94\x82).*(?:\||\xe2\x94\x82)/.test(line) && !isRule(line));
  const first = lines[at];
  if (first === undefined) return undefined;
  const bar = first.includes(UNICODE_BAR) ? UNICODE_BAR : '|';
  const framed = first.startsWith(bar);
  const rows = lines.slice(at).map((line) => piecesOf(line, bar, framed));
  const header = recognise((rows[0] ?? []).map(trim), shapes);
  const heading = header ?? inferHeading(rows, shapes, bar);
  return (
    heading && {
      format: framed ? 'text-table' : 'psql-aligned',
      heading,
      skipped: at + Number(header !== undefined),
      splitter: new BoxedRows(heading, bar, framed),
      // Markdown has no rule above its header, and none below its rows.
      hasFoot: !framed || !header || isRule(lines[at - 1] ?? ''),
    }
  );
};
