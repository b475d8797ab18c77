import type { Severity } from '../../model/finding.ts';
import type { Phrase } from '../disclosed.ts';

/** One text, or a list of them. */
export type Fact = [label: string, value: string | string[]];

export interface Column {
  title: string;
  kind?: 'number' | 'code';
}

interface Bar {
  label: string;
  entries: number;
  size: string;
}

export interface Card {
  kind: 'card';
  title: string;
  /** A rule's id, by which its documentation is found. */
  id: string;
  /** Only for a spreadsheet to filter by: the badge says it in words. */
  outcome?: string;
  badge: string;
  tone: Severity | 'plain';
  lead: string;
  facts: Fact[];
}

export type Block =
  | Card
  | { kind: 'text'; text: string; tone?: Severity }
  | { kind: 'quote'; text: string; spans?: Phrase }
  | { kind: 'facts'; facts: Fact[]; isCover?: boolean }
  | { kind: 'table'; title?: string; columns: Column[]; rows: string[][] }
  | { kind: 'chart'; title: string; columns: [string, string, string]; bars: Bar[] };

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

export const tableOf = ({ title, columns, bars }: Extract<Block, { kind: 'chart' }>) => ({
  title,
  columns: columns.map((heading, index): Column => ({
    title: heading,
    kind: index > 0 ? 'number' : undefined,
  })),
  rows: bars.map(({ label, entries, size }) => [label, entries.toLocaleString('en'), size]),
});

/** Control characters, and those that reorder a line, could make a text pass for another. */
export const printable = (text: string): string =>
  text.replace(/\r\n?|[\p{Zl}\p{Zp}]/gu, '\n').replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
