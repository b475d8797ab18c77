import stringWidth from 'string-width';
import { isFilled, lineText, tableOf } from '../outline/blocks.ts';
import type { Block, Card, Cell, Column, Fact, Section, Table } from '../outline/blocks.ts';
import { fitted, wrap } from './terminal-text.ts';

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

/** In a long list, a longer cell pushes its own row out, and not every row. */
const widestAligned = 44;

const isBeneath = (kind: Column['kind']) => kind === 'prose' || kind === 'note';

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

  function padded(text: string, width: number, kind: Column['kind'], look?: Style[]): string {
    const gap = ' '.repeat(Math.max(0, width - stringWidth(text)));
    const cell = paint(look ?? (kind === 'code' ? ['cyan'] : []), text);
    return `${kind === 'number' ? gap + cell : cell + gap}  `;
  }

  const titleRows = ({ columns }: Table) =>
    columns.some(({ title }) => title) ? [columns.map(({ title }) => title)] : [];

  /** A page of a long list. `widths` only ever widen, so that it stays aligned. Its titles come with the first. */
  function listPage(page: Table, widths: number[]): string[] {
    const { columns, rows } = page;
    const titles = widths.length === 0 ? titleRows(page) : [];
    const last = columns.at(-1)?.kind === 'number' ? columns.length : columns.length - 1;
    const measured = [...titles, ...rows].map((row) => ({
      rest: row[last] ?? '',
      cells: columns.slice(0, last).map(({ title, kind }, at) => {
        const text = inert(inline(row[at] ?? '')) || (title ? '-' : '');
        widths[at] = Math.max(widths[at] ?? 0, Math.min(widestAligned, stringWidth(text)));
        return { text, kind };
      }),
    }));
    return measured.flatMap(({ cells, rest }, index) => {
      const look: Style[] | undefined = index < titles.length ? ['dim'] : undefined;
      const lead = cells.map(({ text, kind }, at) => padded(text, widths[at] ?? 0, kind, look));
      return hanging(lead.join(''), rest, look);
    });
  }

  /** A whole table, with each cell wrapped within its column. Undefined if the screen has no room for that. */
  function grid(block: Table, indent: string): string[] | undefined {
    const columns = block.columns.filter(({ kind }) => kind !== 'note');
    const titles = titleRows({ ...block, columns });
    const rows = [...titles, ...block.rows];
    const linesOf = (row: Cell[], at: number) =>
      [row[at] ?? ''].flat().map((line) => ({
        text: inert(lineText(line)) || (columns[at]?.title && at < columns.length - 1 ? '-' : ''),
        look: typeof line === 'string' ? undefined : [colours[line.tone]],
      }));
    const textsIn = (at: number) => rows.flatMap((row) => linesOf(row, at).map(({ text }) => text));
    const widths = fitted(columns, textsIn, screen.width - indent.length);
    if (!widths) return undefined;
    return rows.flatMap((row, index) => {
      const cells = columns.map(({ kind }, at) => {
        const width = widths[at] ?? 0;
        const lines = linesOf(row, at).flatMap(({ text, look }) =>
          wrap(text, width).map((part) => padded(part, width, kind, index < titles.length ? ['dim'] : look)),
        );
        return { lines, blank: ' '.repeat(width + 2) };
      });
      const height = Math.max(...cells.map(({ lines }) => lines.length));
      const lineAt = (level: number) => cells.map(({ lines, blank }) => lines[level] ?? blank).join('');
      return [
        ...Array.from({ length: height }, (_, level) => (indent + lineAt(level)).trimEnd()),
        ...row
          .slice(columns.length)
          .filter(inline)
          .flatMap((note) => hanging(indent + (cells[0]?.blank ?? ''), note)),
      ];
    });
  }

  /** Each row is a line of its short cells, with its sentences beneath. */
  const records = ({ columns, rows }: Table, indent: string) =>
    rows.flatMap(([first = '', ...cells]) => {
      const others = cells.map((cell, at) => ({ cell, ...columns[at + 1] }));
      const notes = others
        .filter(({ cell, kind }) => !isBeneath(kind) && inline(cell))
        .map(({ cell, kind, title = '' }) =>
          kind === 'code' || !title ? inline(cell) : `${title}: ${inline(cell)}`,
        );
      return [
        ...heading(indent, inline(first), notes.join('  ')),
        ...others.flatMap(({ cell, kind }) => (isBeneath(kind) && cell ? hanging(`${indent}  `, cell) : [])),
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
    const isProse = block.columns.some(({ kind }) => kind === 'prose');
    const aligned = isProse ? undefined : widths ? listPage(block, widths) : grid(block, indent);
    return [...title, ...(aligned ?? records(block, indent))];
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
