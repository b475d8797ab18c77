import stringWidth from 'string-width';
import { isFilled, lineText, tableOf } from '../outline/blocks.ts';
import type { Block, Card, Cell, Fact, Section, Table } from '../outline/blocks.ts';

export type Style = 'bold' | 'underline' | 'dim' | 'red' | 'yellow' | 'cyan';

export interface Screen {
  /** Infinity leaves every line unwrapped. */
  width: number;
  paint(styles: Style[], text: string): string;
}

/** Control characters, and those that break or reorder a line. */
const unsafe = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const shortEscapes: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

export const escaped = (mark: string): string =>
  shortEscapes[mark] ?? `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Spells out whatever a terminal would obey. The escapes are JSON's, so JSON stays JSON. */
export const inert = (text: string): string => text.replace(unsafe, escaped);

const colours = { error: 'red', warning: 'yellow', info: 'cyan', plain: 'dim' } as const;

/** A word with its spaces, or one wide character with the marks that may not begin a line. */
const unbreakable = /[!-~]+ *|.[、。）」ー]* */gu;

/** In a long list, a longer cell pushes its own row out, and not every row. */
const widestAligned = 44;

function wrap(text: string, width: number): string[] {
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

/** Text reaches the screen only through `styled` and `hanging`, which make it inert before they add any style. */
export function terminalOn(screen: Screen) {
  const paint = (styles: Style[], text: string) =>
    styles.length > 0 && text ? screen.paint(styles, text) : text;
  const styled = (styles: Style[], text = '') => paint(styles, inert(text));
  const inline = (cell: Cell) => (typeof cell === 'string' ? cell : cell.map(lineText).join(' / '));

  /** Wraps the lines beside `lead`, which is already styled. */
  function hanging(lead: string, cell: Cell, styles: Style[] = []): string[] {
    const indent = stringWidth(lead);
    const wrapped = (typeof cell === 'string' ? [cell] : cell).flatMap((line) => {
      const look = typeof line === 'string' ? styles : [colours[line.tone]];
      return wrap(inert(lineText(line)), Math.max(24, screen.width - indent)).map((part) =>
        paint(look, part),
      );
    });
    if (wrapped.length === 0) return [lead.trimEnd()];
    return wrapped.map((line, at) => ((at === 0 ? lead : ' '.repeat(indent)) + line).trimEnd());
  }

  /** `widths` only ever widen, so a table that comes in pages stays aligned. Its titles come with the first. */
  function grid({ columns, rows }: Table, indent: string, widths: number[] = []): string[] {
    const titles =
      widths.length === 0 && columns.some(({ title }) => title) ? [columns.map(({ title }) => title)] : [];
    const last = columns.at(-1)?.kind === 'number' ? columns.length : columns.length - 1;
    const aligned = columns.slice(0, last);
    const measured = [...titles, ...rows].map((row) => ({
      rest: row[last] ?? '',
      cells: aligned.map(({ title, kind }, at) => {
        const text = inert(inline(row[at] ?? '')) || (title ? '-' : '');
        const width = stringWidth(text);
        widths[at] = Math.max(widths[at] ?? 0, Math.min(widestAligned, width));
        return { text, width, kind };
      }),
    }));
    return measured.flatMap(({ cells, rest }, index) => {
      const look: Style[] | undefined = index < titles.length ? ['dim'] : undefined;
      const padded = cells.map(({ text, width, kind }, at) => {
        const gap = ' '.repeat(Math.max(0, (widths[at] ?? 0) - width));
        const cell = paint(look ?? (kind === 'code' ? ['cyan'] : []), text);
        return `${kind === 'number' ? gap + cell : cell + gap}  `;
      });
      return hanging(indent + padded.join(''), rest, look);
    });
  }

  /** Each row is a line of its short cells, with its sentences beneath. */
  const records = ({ columns, rows }: Table, indent: string) =>
    rows.flatMap(([first = '', ...cells]) => {
      const others = cells.map((cell, at) => ({ cell, ...columns[at + 1] }));
      const notes = others
        .filter(({ cell, kind }) => kind !== 'prose' && inline(cell))
        .map(({ cell, kind, title = '' }) =>
          kind === 'code' || !title ? inline(cell) : `${title}: ${inline(cell)}`,
        );
      return [
        ...heading(indent, inline(first), notes.join('  ')),
        ...others.flatMap(({ cell, kind }) => (kind === 'prose' && cell ? hanging(`${indent}  `, cell) : [])),
      ];
    });

  function heading(lead: string, title: string, note = ''): string[] {
    const lines = hanging(lead, title, ['bold']);
    if (!note) return lines;
    const joined = `${lines.at(-1) ?? ''}  ${styled(['dim'], note)}`;
    return stringWidth(joined) <= screen.width
      ? lines.with(-1, joined)
      : [...lines, ...hanging(' '.repeat(stringWidth(lead)), note, ['dim'])];
  }

  function facts(all: Fact[], indent: string): string[] {
    const width = Math.max(0, ...all.map(([label]) => stringWidth(inert(label))));
    return all.flatMap(([label, value]) => {
      const lead = styled(['dim'], label) + ' '.repeat(width + 2 - stringWidth(inert(label)));
      return hanging(indent + lead, Array.isArray(value) ? value.map((item) => `- ${item}`) : value);
    });
  }

  const card = ({ badge, tone, title, id, lead, facts: all }: Card, indent: string) => [
    ...heading(indent + (badge ? `${styled([colours[tone], 'bold'], `[${badge}]`)} ` : ''), title, id),
    ...(lead ? hanging(`${indent}  `, lead) : []),
    ...facts(all, `${indent}  `),
  ];

  function table(block: Table, indent: string, widths?: number[]): string[] {
    const title = block.title && !widths?.length ? [indent + styled(['underline'], block.title)] : [];
    const isWide = (row: Cell[]) =>
      row.slice(0, -1).some((cell) => stringWidth(inline(cell)) > widestAligned);
    const needsRoom =
      block.columns.some(({ kind }) => kind === 'prose') || (!widths && block.rows.some(isWide));
    return [...title, ...(needsRoom ? records(block, indent) : grid(block, indent, widths))];
  }

  function blockLines(block: Block, indent: string): string[] {
    switch (block.kind) {
      case 'text':
        return hanging(
          indent,
          block.text,
          block.tone ? ['bold', ...(block.tone === 'info' ? [] : [colours[block.tone]])] : [],
        );
      case 'quote':
        return hanging(`${indent}> `, block.text.split('\n'));
      case 'facts':
        return facts(block.facts, indent);
      case 'card':
        return card(block, indent);
      case 'table':
        return table(block, indent);
      case 'chart':
        return table(tableOf(block), indent);
    }
  }

  const apart = (groups: string[][]) =>
    groups.filter((lines) => lines.length > 0).flatMap((lines, at) => (at > 0 ? ['', ...lines] : lines));

  function section({ title, blocks }: Section): string[] {
    const lines = apart(blocks.filter(isFilled).map((block) => blockLines(block, '  ')));
    return lines.length > 0 ? [styled(['bold', 'underline'], title), ...lines] : [];
  }

  return {
    /** Empty blocks are left out, and so are sections that have no other. */
    lines: (parts: (Section | Block)[]): string[] =>
      apart(
        parts.map((part) => ('blocks' in part ? section(part) : isFilled(part) ? blockLines(part, '') : [])),
      ),
    /** Gives a function that draws each page of one long table in turn. */
    pages(): (page: Table) => string[] {
      const widths: number[] = [];
      return (page) => (isFilled(page) ? table(page, '', widths) : []);
    },
  };
}
