import stringWidth from 'string-width';
import type { Column } from '../outline/blocks.ts';

/** A word or one wide character, with its spaces and the marks that may not end or begin a line. */
const unbreakable = /[(（「“]*(?:[!-~’]+|.)[、。）」ー”),.:;]* */gu;

const narrowestWrapped = 16;

export function wrap(text: string, width: number): string[] {
  if (width === Infinity) return [text];
  // What follows a bullet or an indent goes on under its own start.
  const inset = ' '.repeat(/^ {0,8}(?:[-?] )?/.exec(text)?.[0].length ?? 0);
  const lines: string[] = [];
  let line = '';
  for (const [piece] of text.matchAll(unbreakable)) {
    if (line.length > inset.length && stringWidth(line + piece.trimEnd()) > width) {
      lines.push(line.trimEnd());
      line = inset;
    }
    line += piece;
  }
  return [...lines, line];
}

const widest = (texts: string[]) => texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);

/** Narrows the widest columns of words until all fit in `room`. Undefined if some would be too narrow to read. */
export function fitted(columns: Column[], linesIn: (at: number) => string[], room: number) {
  const spans = columns.map(({ kind }, at) => {
    const lines = linesIn(at);
    const [width, word] = [widest(lines), widest(lines.flatMap((line) => wrap(line, 0)))];
    return { width, least: kind ? width : Math.min(width, Math.max(word, narrowestWrapped)) };
  });
  for (let over = spans.reduce((sum, { width }) => sum + width + 2, -2) - room; over > 0; over--) {
    const [next] = spans.filter(({ width, least }) => width > least).sort((a, b) => b.width - a.width);
    if (!next) return undefined;
    next.width--;
  }
  return spans.map(({ width }) => width);
}
