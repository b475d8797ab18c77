import { choosesRows } from '../../excerpts.ts';
import type { ReadContext, ZipMembers } from '../../format.ts';
import { knownShapes, recognise, type Heading, type Known } from '../heading.ts';
import { inferHeading, refuseIfTypical } from '../headless.ts';
import { TITLE_LINES } from '../layout.ts';
import { fromSheet } from '../sheet-row.ts';
import { ResultTable, type Cells } from '../table.ts';
import { readRows, sharedTexts } from './cells.ts';
import { Parts, WORKBOOK } from './parts.ts';

/** A workbook may count its days from 1904 instead of 1900. */
const DAYS_TO_1904 = 1462;
/** Values that look cut wait this many rows for a longer one, which would clear them. */
const MAX_HELD_ROWS = 100_000;

function headingIn(top: string[][], shapes: Known[]): { heading: Heading; skipped: number } | undefined {
  for (const [at, cells] of top.entries()) {
    const heading = recognise(cells, shapes);
    if (heading) return { heading, skipped: at + 1 };
  }
  const heading = inferHeading(top, shapes, ',');
  if (!heading) refuseIfTypical(top, shapes);
  return heading && { heading, skipped: 0 };
}

/** The table that begins in these first rows of a sheet, if any. */
function tableFrom(top: string[][], daysAhead: number, context: ReadContext) {
  const found = headingIn(top, knownShapes(context.sink.shapes));
  if (!found) return undefined;
  const { columns } = found.heading;
  const from1900 = (cell: string, at: number) =>
    columns[at]?.isTime && Number(cell) > 1 ? String(Number(cell) + daysAhead) : cell;
  const table = new ResultTable(
    found.heading,
    context,
    choosesRows(top.slice(0, found.skipped).flat().join(' ')),
  );
  const held: Cells[] = [];
  function add(cells: string[]): void {
    const row = fromSheet(cells.map(from1900), columns.length);
    held.push(row);
    if (!table.looksCut([row]) || held.length >= MAX_HELD_ROWS) table.add(held.splice(0));
  }
  top.slice(found.skipped).forEach(add);
  return {
    add,
    end() {
      table.add(held);
      table.end();
    },
  };
}

export const isWorkbook = (names: string[]): boolean => names.includes(WORKBOOK);

/** Each sheet may hold a table. */
export async function readWorkbook(members: ZipMembers, context: ReadContext): Promise<void> {
  const parts = new Parts(members);
  const { sheets, texts, countsFrom1904 } = await parts.contents();
  const shared = texts === undefined ? [] : await sharedTexts(parts, texts);
  for (const sheet of sheets) {
    const top: string[][] = [];
    const begin = () => tableFrom(top, countsFrom1904 ? DAYS_TO_1904 : 0, context);
    let table: ReturnType<typeof begin>;
    await readRows(parts, sheet, shared, (cells) => {
      if (top.length === TITLE_LINES) table?.add(cells);
      else if (top.push(cells) === TITLE_LINES) table = begin();
    });
    (top.length < TITLE_LINES ? begin() : table)?.end();
  }
}
