import { bytes } from '../../model/message.ts';
import { choosesRows } from '../excerpts.ts';
import type { ReadContext, ZipMembers } from '../format.ts';
import { damagedFile } from '../refusals.ts';
import { knownShapes, recognise, type Heading, type Known } from './heading.ts';
import { inferHeading, refuseIfTypical } from './headless.ts';
import { TITLE_LINES } from './layout.ts';
import { workbookTooLarge } from './messages.ts';
import { fromSheet, usedCells } from './sheet-row.ts';
import { ResultTable } from './table.ts';
import { encoded } from './text.ts';
import { readLimits } from '../limits.ts';

/** A workbook is parsed in memory. */
const MAX_UNPACKED_BYTES = readLimits.workbook.bytes;
/** A workbook may count its days from 1904 instead of 1900. */
const DAYS_TO_1904 = 1462;
const WORKBOOK = 'xl/workbook.xml';
const STYLES = 'xl/styles.xml';

const letterValue = (sum: number, letter: string) => sum * 26 + letter.charCodeAt(0) - 64;

/** The library makes room for every cell up to the farthest one that a sheet names. */
function cellsSpanned(sheet: string): number {
  let [columns, rows] = [1, 0];
  for (const [, letters = '', row] of sheet.matchAll(
    /\sr(?:ef)?=["'](?:\w{1,12}:)?([A-Z]{0,12})(\d{1,20})["']/g,
  )) {
    columns = Math.max(columns, Array.from(letters).reduce(letterValue, 0));
    rows = Math.max(rows, Number(row));
  }
  return columns * rows;
}

/** The library makes a number of any text in a row's or cell's address, which `cellsSpanned` would not count. */
const BAD_ADDRESS = /<(?:\w+:)?(?:c|row)\s(?:[^<>]{0,400}?\s)?r(?=[\s=])(?!=(["'])[A-Z]{0,12}\d{1,20}\1)/;

/** Filters and merged cells come after the rows, and may name whole columns. A cut sheet is rows to its end. */
function throughRows(part: Buffer): string {
  const last = part.lastIndexOf('sheetData');
  if (last < 0) return '';
  const isClosed = /<\/(?:\w+:)?sheetData\s*>|sheetData\s*\/>/.test(
    part.toString('latin1', Math.max(0, last - 40), last + 40),
  );
  return part.toString('latin1', 0, isClosed ? last : part.length);
}

/** The parts that hold cells, packed again: the library takes a whole file, and sets no limit on its size. */
async function cellParts(members: ZipMembers): Promise<{ file: Uint8Array; daysAhead: number }> {
  const parts = new Map<string, Buffer>();
  let [size, cells] = [0, 0];
  const tooLarge = () =>
    workbookTooLarge({ limit: bytes(MAX_UNPACKED_BYTES), cells: readLimits.workbook.cells });
  for (const name of members.names.filter((each) => /^xl\/.*\.(xml|rels)$/.test(each))) {
    const chunks = [];
    for await (const chunk of await members.open(name)) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw tooLarge();
      chunks.push(chunk);
    }
    const part = Buffer.concat(chunks);
    const rows = throughRows(part);
    if (BAD_ADDRESS.test(rows)) throw damagedFile();
    cells += cellsSpanned(rows);
    if (cells > readLimits.workbook.cells) throw tooLarge();
    parts.set(name, part);
  }
  // The library rounds a date down, which often loses a millisecond. Without a format, it gives the day count.
  const styles = parts.get(STYLES)?.toString();
  if (styles) parts.set(STYLES, Buffer.from(styles.replace(/(?<=xf [^>]{0,200}numFmtId=")\d+/g, '0')));
  const { zipSync } = await import('fflate');
  const daysAhead = /date1904="(1|true)"/.test(String(parts.get(WORKBOOK))) ? DAYS_TO_1904 : 0;
  return { file: zipSync(Object.fromEntries(parts), { level: 0 }), daysAhead };
}

function cellOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, -1);
  // A spreadsheet keeps 15 digits, so a longer number is written as it would be shown.
  if (typeof value === 'number')
    return Math.abs(value) < 1e15 ? String(value) : value.toExponential(5).toUpperCase();
  if (typeof value === 'boolean') return String(value);
  return typeof value === 'string' ? encoded(value) : '';
}

function headingIn(sheet: string[][], shapes: Known[]): { heading: Heading; skipped: number } | undefined {
  const sample = sheet.slice(0, TITLE_LINES).map(usedCells);
  for (const [at, cells] of sample.entries()) {
    const heading = recognise(cells, shapes);
    if (heading) return { heading, skipped: at + 1 };
  }
  const heading = inferHeading(sample, shapes, ',');
  if (!heading) refuseIfTypical(sample, shapes);
  return heading && { heading, skipped: 0 };
}

export const isWorkbook = (names: string[]): boolean => names.includes(WORKBOOK);

/** Each sheet may hold a table. */
export async function readWorkbook(members: ZipMembers, context: ReadContext): Promise<void> {
  const { default: readSheets } = await import('read-excel-file/universal');
  const { file, daysAhead } = await cellParts(members);
  const sheets = await readSheets(new Blob([Buffer.from(file)]), { trim: false }).catch(() => {
    throw damagedFile();
  });
  for (const { data } of sheets) {
    const sheet = data.map((cells) => cells.map(cellOf)).filter((cells) => cells.some(Boolean));
    const found = headingIn(sheet, knownShapes(context.sink.shapes));
    if (!found) continue;
    const { columns } = found.heading;
    const from1900 = (cell: string, at: number) =>
      columns[at]?.isTime && Number(cell) > 1 ? String(Number(cell) + daysAhead) : cell;
    const above = sheet.slice(0, found.skipped).flat().join(' ');
    const table = new ResultTable(found.heading, context, choosesRows(above));
    table.add(sheet.slice(found.skipped).map((cells) => fromSheet(cells.map(from1900), columns.length)));
    table.end();
  }
}
