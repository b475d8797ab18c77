import { stringify } from 'csv-stringify/sync';
import {
  cellText,
  printable,
  tableOf,
  type Block,
  type Fact,
  type Outline,
  type Table,
} from '../outline/blocks.ts';

type Row = [subject: string, id: string, badge: string, item: string, text: string];

const factRows = (facts: Fact[], subject = '', id = '', badge = ''): Row[] =>
  facts.flatMap(([label, value]) => [value].flat().map((text): Row => [subject, id, badge, label, text]));

const tableRows = ({ title = '', columns, rows }: Table): Row[] =>
  rows.flatMap(([subject = '', ...cells]) =>
    cells.map((cell, at): Row => [
      cellText(subject),
      '',
      title,
      columns[at + 1]?.title ?? '',
      cellText(cell),
    ]),
  );

function rowsOf(block: Block): Row[] {
  switch (block.kind) {
    case 'text':
    case 'quote':
      return [['', '', '', '', block.text]];
    case 'facts':
      return factRows(block.facts);
    case 'card': {
      const lead: Fact[] = block.lead ? [['', block.lead]] : [];
      return factRows([...lead, ...block.facts], block.title, block.outcome ?? block.id, block.badge);
    }
    case 'table':
      return tableRows(block);
    case 'chart':
      return tableRows(tableOf(block));
  }
}

/** No cell can be taken for a formula. Japanese Excel takes UTF-8 only after a BOM, with which a file must start. */
export const csvOf = (rows: string[][], startsFile = true): string =>
  stringify(
    rows.map((row) => row.map((cell) => printable(cell).trim())),
    { bom: startsFile, record_delimiter: 'windows', quoted: true, escape_formulas: true },
  );

/** One statement to a row, so that a spreadsheet can filter it. */
export function toCsv({ generator, title, head, sections, flatColumns }: Outline): string {
  const rows = [
    { title, blocks: [{ kind: 'text', text: generator } as const, ...head] },
    ...sections,
  ].flatMap((section) => section.blocks.flatMap(rowsOf).map((row) => [section.title, ...row]));
  return csvOf([flatColumns, ...rows]);
}
