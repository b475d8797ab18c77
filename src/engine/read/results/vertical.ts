import { RowSize } from '../row-size.ts';
import { joinPieces, UNICODE_BAR } from './boxed.ts';
import { recognise, suits, type Known } from './heading.ts';
import { TITLE_LINES, type Layout, type RowSplitter } from './layout.ts';
import { unsplitRow } from './messages.ts';
import type { Cells } from './table.ts';
import { linesOf, trimEnd, withoutReturn } from './text.ts';

/** One way of writing a row as a line for each column. */
interface Style {
  format: string;
  /** Matches the line above each row. */
  marker: RegExp;
  /** Matches the label with which a column's first line starts, and captures the name in it. */
  label: RegExp;
  /** Takes a column's lines, the first without its label. */
  valueOf(lines: string[]): string;
}

const BAR = `(?:\\||${UNICODE_BAR})`;
const LAST_BAR = new RegExp(`${BAR}$`);
const NO_LABEL = new RegExp(`^${BAR}? +${BAR}`);
/** Only the word for "record" is translated. */
const RECORD = '(?:-|\xe2\x94\x80)\\[ [^ ]+ \\d+ \\]';

const raw = (lines: string[]) => withoutReturn(lines.join('\n'));
const piecesOf = ([first = '', ...rest]: string[]) =>
  [first, ...rest.filter((line) => NO_LABEL.test(line)).map((line) => line.replace(NO_LABEL, ''))].map(
    withoutReturn,
  );

const styles: Style[] = [
  {
    format: 'mysql-vertical',
    marker: /^\*+ \d+\. row \*+ *$/,
    label: /^ *([^ :]+):/,
    valueOf: (lines) => raw(lines).slice(1),
  },
  {
    format: 'psql-expanded',
    marker: new RegExp(`^${RECORD}`),
    label: new RegExp(`^([^ ]+) +${BAR}`),
    valueOf: (lines) => joinPieces(piecesOf(lines)),
  },
  {
    format: 'psql-expanded',
    marker: new RegExp(`^(?:\\+|\xe2\x94[\x8c\x9c])${RECORD}`),
    label: new RegExp(`^${BAR} ([^ ]+) +${BAR}`),
    valueOf: (lines) => joinPieces(piecesOf(lines).map((piece) => piece.replace(LAST_BAR, ''))),
  },
];

/** What `psql -x` writes with -A. It has no marker, but an empty line between rows. */
const unaligned: Style = { format: 'psql-expanded', marker: /(?!)/, label: /^(\w+)[|,\t]/, valueOf: raw };

const numberIn = (marker = '') => Number(/ (\d+)(?:\. row| \])/.exec(marker)?.[1]) || undefined;

class VerticalRows implements RowSplitter {
  lastNumber: number | undefined;
  readonly #style: Style;
  readonly #labels: string[];
  /** A console fills out each line that is copied from it. */
  readonly #isFilledOut: boolean;
  readonly #size = new RowSize();
  #fields: string[][] = [];
  #rows: Cells[] = [];
  /** Whether a row's last line cannot go on in the next. */
  readonly #endsInOneLine: boolean;

  constructor(style: Style, labels: string[], isFilledOut: boolean, endsInOneLine: boolean) {
    this.#endsInOneLine = endsInOneLine;
    this.#isFilledOut = isFilledOut;
    this.#style = style;
    this.#labels = labels;
  }

  push(block: string): Cells[] {
    for (const written of linesOf(block)) {
      const line = this.#isFilledOut ? trimEnd(withoutReturn(written)) : written;
      if (this.#style.marker.test(withoutReturn(line))) {
        this.#flush();
        this.lastNumber = numberIn(line);
        continue;
      }
      if (!this.isWithinRow() && line.startsWith(this.#labels[0] ?? '')) this.#flush();
      if (this.#fields.length > 0) this.#size.add(line.length);
      const label = this.#labels[this.#fields.length];
      if (label !== undefined && line.startsWith(label)) this.#fields.push([line.slice(label.length)]);
      else if (this.#fields.length > 0) this.#fields.at(-1)?.push(line);
      else if (this.#style.label.test(line)) this.#rows.push(unsplitRow({ columns: this.#labels.length }));
    }
    return this.#rows.splice(0);
  }

  breaksIn(block: string): number[] {
    const last = this.#labels.at(-1);
    if (this.#style !== unaligned || !this.#endsInOneLine || !last) return [];
    const breaks = [];
    let isAfterRow = this.#fields[this.#labels.length - 1]?.length === 1;
    let at = 0;
    for (const line of linesOf(block)) {
      if (isAfterRow && withoutReturn(line) !== '') breaks.push(at);
      isAfterRow = line.startsWith(last);
      at += line.length + 1;
    }
    return breaks;
  }

  isWithinRow(): boolean {
    return this.#fields.length > 0 && this.#fields.length < this.#labels.length;
  }

  finish(): Cells[] {
    this.#flush();
    return this.#rows.splice(0);
  }

  #flush(): void {
    const isBroken = this.isWithinRow();
    const fields = this.#fields.splice(0);
    const last = fields.at(-1);
    this.#size.clear();
    if (!last) return;
    while (last.length > 1 && withoutReturn(last.at(-1) ?? '') === '') last.pop();
    this.#rows.push(
      isBroken
        ? unsplitRow({ columns: this.#labels.length })
        : fields.map((lines) => this.#style.valueOf(lines)),
    );
  }
}

/** The labels of the first row. A line of a value may look like one, so they must be alike in form. */
function labelsOf(lines: string[], style: Style): RegExpExecArray[] {
  const opening = style.label.exec(lines[0] ?? '')?.[0] ?? '';
  const isFirstLine = (line = opening) => line.startsWith(opening);
  const end = lines.findIndex(
    (line, at) =>
      style.marker.test(line) || (style === unaligned && line === '' && isFirstLine(lines[at + 1])),
  );
  const labels = lines.slice(0, end < 0 ? undefined : end).flatMap((line) => {
    const label = style.label.exec(line);
    return label ? [label] : [];
  });
  const form = ([label]: RegExpExecArray) => (style === unaligned ? label.at(-1) : label.length);
  const [first] = labels;
  return labels.filter((label) => first && form(label) === form(first));
}

const namesOf = (labels: RegExpExecArray[]) => labels.map(([, name = '']) => name);

/** Without a marker, the first row is known by its first labels, which come again after an empty line. */
function firstRowIn(lines: string[], shapes: Known[]): [from: number, to?: number] {
  const labels = lines.map((line) => unaligned.label.exec(line)?.[1]);
  const opening = (at: number) => labels.slice(at, at + 3).join();
  const lastAfterGap = new Map(
    lines.flatMap((_, at) => (lines[at - 1] === '' && labels[at] ? [[opening(at), at] as const] : [])),
  );
  const from = lines.findIndex((_, at) => at < (lastAfterGap.get(opening(at)) ?? 0));
  if (from <= 0) return [0];
  // What comes before it is a title, or a result of one row.
  const first = labels.findIndex(Boolean);
  const names = namesOf(labelsOf(lines.slice(first, from), unaligned));
  return recognise(names, shapes, 'silently') ? [first, from] : [from];
}

/** A line for each column: psql's expanded output, and the mysql client's `\G`. */
export const vertical: Layout = ({ lines }, shapes) => {
  for (const style of [...styles, unaligned]) {
    const above = lines.slice(0, TITLE_LINES).findIndex((line) => style.marker.test(line));
    if (above < 0 && style !== unaligned) continue;
    const [from, to] = style === unaligned ? firstRowIn(lines, shapes) : [above + 1];
    const labels = labelsOf(lines.slice(from, to), style);
    const heading = recognise(namesOf(labels), shapes);
    if (!heading) continue;
    // A list of the columns and their types looks much like one row that has no marker.
    const texts = labels.map(({ input, 0: label }) => input.slice(label.length));
    if (style === unaligned && !heading.columns.every((column, at) => suits(column, texts[at] ?? '')))
      continue;
    const splitter = new VerticalRows(
      style,
      labels.map(([label]) => label),
      lines[above]?.endsWith(' ') ?? false,
      heading.columns.slice(-1).every(({ isFree, isTime, form }) => isTime || (form && !isFree)),
    );
    splitter.lastNumber = numberIn(lines[above]);
    return { format: style.format, heading, skipped: from, splitter, hasFoot: false };
  }
  return undefined;
};
