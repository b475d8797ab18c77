import stringWidth from 'string-width';
import { inert, paintFor, type Style } from './text.ts';

const paint = paintFor(process.stdout);

/** Output that is not for a terminal is left unwrapped, for grep and for pasting. */
const pageWidth = process.stdout.isTTY ? Math.min(process.stdout.columns || 80, 120) - 1 : Infinity;

/** Each function here takes raw text, and makes it inert before any style is added. */
export const styled = (style: Style, text: string): string => paint(style, inert(text));

export const heading = (text: string): string[] => ['', styled(['bold', 'underline'], text)];

/** A word with its spaces, or one wide character with the marks that may not begin a line. */
const unbreakable = /[!-~]+ *|.[、。）」ー]* */gu;

function wrap(text: string, width: number): string[] {
  if (width === Infinity) return [text];
  const lines: string[] = [];
  let line = '';
  for (const [piece] of text.matchAll(unbreakable)) {
    if (line !== '' && stringWidth(line + piece.trimEnd()) > width) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += piece;
  }
  return [...lines, line];
}

/** Wraps `text` beside `lead`, which is already styled. */
export function hanging(lead: string, text: string, style?: Style): string[] {
  const indent = stringWidth(lead);
  return wrap(inert(text), Math.max(24, pageWidth - indent)).map(
    (line, index) => (index === 0 ? lead : ' '.repeat(indent)) + (style ? paint(style, line) : line),
  );
}

export interface Column {
  title?: string;
  right?: boolean;
  style?: Style;
}

/** A longer cell pushes its own row out, not every row. */
const widestAligned = 44;

/** Rows may come in batches: columns only ever widen, and the titles are printed once. */
export function table(columns: Column[], indent = '  '): (rows: string[][]) => string[] {
  const widths = columns.map(() => 0);
  let titles = columns.some(({ title }) => title) ? [columns.map(({ title }) => title ?? '')] : [];

  function draw(row: string[], rowStyle?: Style): string[] {
    let lead = indent;
    for (const [index, { right, style = rowStyle }] of columns.entries()) {
      const text = row[index] ?? '';
      const look = rowStyle ?? style;
      if (index === columns.length - 1 && !right) return hanging(lead, text, look);
      const gap = ' '.repeat(Math.max(0, (widths[index] ?? 0) - stringWidth(inert(text))));
      const cell = look ? styled(look, text) : inert(text);
      lead += `${right ? gap + cell : cell + gap}  `;
    }
    return [lead];
  }

  return (rows) => {
    if (rows.length === 0) return [];
    for (const row of [...titles, ...rows]) {
      for (const [index, text] of row.entries()) {
        widths[index] = Math.max(widths[index] ?? 0, Math.min(widestAligned, stringWidth(inert(text))));
      }
    }
    const lines = [...titles.flatMap((row) => draw(row, 'dim')), ...rows.flatMap((row) => draw(row))];
    titles = [];
    return lines.map((line) => line.trimEnd());
  };
}

/** Labels and their texts. A null text leaves its row out. */
export const fields = (rows: [string, string | null][], indent = '  '): string[] =>
  table([{ style: 'dim' }, {}], indent)(rows.flatMap(([label, text]) => (text ? [[label, text]] : [])));
