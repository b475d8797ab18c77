import type { Severity } from '../../model/finding.ts';
import type { Phrase } from '../disclosed.ts';

export type Tone = Severity | 'plain';

/** One text, or a list of them. */
export type Fact = [label: string, value: string | string[]];

/** A tone is for the formats that can show it within a table. */
export type Line = string | { text: string; tone: Tone };
export type Cell = string | Line[];

export interface Column {
  title: string;
  /**
   * `prose` holds sentences, for which a narrow format has no room side by side. A `note` is a last column that only
   * supports its row, and may go beneath it.
   */
  kind?: 'number' | 'code' | 'prose' | 'note' | undefined;
}

export interface Table {
  kind: 'table';
  title?: string | undefined;
  columns: Column[];
  rows: Cell[][];
}

export interface Chart {
  kind: 'chart';
  title: string;
  columns: [string, string, string];
  bars: { label: string; entries: number; size: string }[];
}

export interface Card {
  kind: 'card';
  title: string;
  /** A rule's id, by which its documentation is found. */
  id?: string | undefined;
  /** Only for a spreadsheet to filter by: the badge says it in words. */
  outcome?: string;
  badge?: string;
  tone: Tone;
  lead?: string;
  facts: Fact[];
}

export type Block =
  | Card
  | Table
  | Chart
  | { kind: 'text'; text: string; tone?: Severity | undefined }
  | { kind: 'quote'; text: string; spans?: Phrase }
  | { kind: 'facts'; facts: Fact[]; isCover?: boolean };

export interface Section {
  title: string;
  blocks: Block[];
}

/** A report as people read it, in no format yet. Every string is text, never markup. */
export interface Outline {
  language: string;
  generator: string;
  title: string;
  head: Block[];
  sections: Section[];
  /** The headings of the CSV form. */
  flatColumns: string[];
}

export const paragraph = (text: string, tone?: Severity): Block => ({ kind: 'text', text, tone });

/** The line of a cell that only supports the one before it. */
export const aside = (text: string): Line => ({ text, tone: 'plain' });

export const isFilled = (block: Block): boolean =>
  block.kind === 'table' ? block.rows.length > 0 : block.kind !== 'facts' || block.facts.length > 0;

export const lineText = (line: Line): string => (typeof line === 'string' ? line : line.text);

export const cellText = (cell: Cell): string => [cell].flat().map(lineText).join('\n');

export const tableOf = ({ title, columns, bars }: Chart): Table => ({
  kind: 'table',
  title,
  columns: columns.map((heading, index) => ({ title: heading, kind: index > 0 ? 'number' : undefined })),
  rows: bars.map(({ label, entries, size }) => [label, entries.toLocaleString('en'), size]),
});

/** Control characters, and those that reorder a line, could make a text pass for another. */
export const printable = (text: string): string =>
  text.replace(/\r\n?|[\p{Zl}\p{Zp}]/gu, '\n').replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
