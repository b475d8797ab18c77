import { bytes } from '../../model/message.ts';
import type { ReadContext, ZipMembers } from '../format.ts';
import { damagedFile } from '../refusals.ts';
import { knownShapes, recognise, type Known } from './heading.ts';
import { inferHeading, refuseIfTypical } from './headless.ts';
import { TITLE_LINES } from './layout.ts';
import { workbookTooLarge } from './messages.ts';
import { fromSheet } from './separated-rows.ts';
import { ResultTable } from './table.ts';
import { encoded } from './text.ts';

/** A workbook is parsed in memory. */
const MAX_UNPACKED_BYTES = 200 << 20;
const WORKBOOK = 'xl/workbook.xml';
const STYLES = 'xl/styles.xml';

/** The parts that hold cells, packed again: the library takes a whole file, and sets no limit on its size. */
async function cellParts(members: ZipMembers): Promise<Uint8Array> {
  const parts = new Map<string, Buffer>();
  let size = 0;
  for (const name of members.names.filter((each) => /^xl\/.*\.(xml|rels)$/.test(each))) {
    const chunks = [];
    for await (const chunk of await members.open(name)) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) throw workbookTooLarge({ limit: bytes(MAX_UNPACKED_BYTES) });
      chunks.push(chunk);
    }
    parts.set(name, Buffer.concat(chunks));
  }
  // The library rounds a date down, which often loses a millisecond. Without a format, it gives the day count.
  const styles = parts.get(STYLES)?.toString();
  if (styles && !/date1904="(1|true)"/.test(String(parts.get(WORKBOOK))))
    parts.set(STYLES, Buffer.from(styles.replace(/(?<=xf [^>]{0,200}numFmtId=")\d+/g, '0')));
  const { zipSync } = await import('fflate');
  return zipSync(Object.fromEntries(parts), { level: 0 });
}

function cellOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, -1);
  // A spreadsheet keeps 15 digits, so a longer number is written as it would be shown.
  if (typeof value === 'number')
    return Math.abs(value) < 1e15 ? String(value) : value.toExponential(5).toUpperCase();
  if (typeof value === 'boolean') return String(value);
  return typeof value === 'string' ? encoded(value) : '';
}

function readSheet(sheet: string[][], shapes: Known[], context: ReadContext): void {
  const used = (cells: string[]) => cells.slice(0, cells.findLastIndex(Boolean) + 1);
  let [heading, skipped] = [recognise([], shapes), 0];
  while (!heading && skipped < TITLE_LINES) heading = recognise(used(sheet[skipped++] ?? []), shapes);
  const rows = heading ? sheet.slice(skipped) : sheet;
  const sample = rows.slice(0, TITLE_LINES).map(used);
  heading ??= inferHeading(sample, shapes, ',');
  if (!heading) {
    refuseIfTypical(sample, shapes);
    return;
  }
  const table = new ResultTable(heading, context);
  const width = heading.columns.length;
  table.add(rows.map((cells) => fromSheet(cells, width)).filter((cells) => cells !== undefined));
  table.end();
}

export const isWorkbook = (names: string[]): boolean => names.includes(WORKBOOK);

/** Each sheet may hold a table. */
export async function readWorkbook(members: ZipMembers, context: ReadContext): Promise<void> {
  const { default: readSheets } = await import('read-excel-file/universal');
  const file = new Blob([Buffer.from(await cellParts(members))]);
  const sheets = await readSheets(file, { trim: false }).catch(() => {
    throw damagedFile();
  });
  for (const { data } of sheets) {
    const sheet = data.map((cells) => cells.map(cellOf));
    readSheet(sheet, knownShapes(context.sink.shapes), context);
  }
}
