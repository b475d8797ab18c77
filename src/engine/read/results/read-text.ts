import { Refusal } from '../../model/refusal.ts';
import type { ByteWindow } from '../bytes/window.ts';
import { choosesRows } from '../excerpts.ts';
import type { ReadContext } from '../format.ts';
import { cutFile } from '../refusals.ts';
import { boxed } from './boxed.ts';
import { isUnfinished } from './damage.ts';
import { endingsIn, firstResultEnd, type Ending } from './ending.ts';
import { fixedWidth } from './fixed-width.ts';
import { knownShapes, type Heading, type Known } from './heading.ts';
import { refuseIfTypical } from './headless.ts';
import { TITLE_LINES, type Layout, type Opening } from './layout.ts';
import { sampleRows, separatedWithHeader, separatedWithoutHeader, SEPARATORS } from './separated.ts';
import { ResultTable, type Cells } from './table.ts';
import { BLOCK_BYTES, LATER_BLOCK_BYTES, TextBlocks, withoutReturn } from './text.ts';
import { UnwantedResult } from './unwanted.ts';
import { vertical } from './vertical.ts';

const layouts: Layout[] = [vertical, fixedWidth, boxed, separatedWithHeader, separatedWithoutHeader];

const SAMPLE_LINES = 400;
/** A text that begins with more results than this, none of them wanted, is some other log. */
const MAX_PASSED = 1000;

/** Only at its prompt does the mysql client count the rows. */
const MYSQL_PROMPT = /^(?:mysql|(?:MariaDB|MySQL) \[.*\])> /m;

function open(text: string, shapes: Known[]): Opening | undefined {
  const ended = text.slice(0, firstResultEnd(text)).split('\n', SAMPLE_LINES);
  const lines = ended.map(withoutReturn);
  const sample = { lines, hasReturns: ended[0] !== lines[0] };
  for (const layout of layouts) {
    const opening = layout(sample, shapes);
    if (opening) return opening;
  }
  for (const separator of SEPARATORS) refuseIfTypical(sampleRows(lines, separator), shapes);
  const words = lines.filter(Boolean).map((line) => line.split(/ +/, 4));
  refuseIfTypical(words, shapes);
  return undefined;
}

function endingsFor({ heading, splitter }: Opening, text: string, shapes: Known[]): Iterable<Ending> {
  const marked = endingsIn(text, heading, shapes);
  const breaks = (splitter.breaksIn?.(text) ?? []).map((at) => ({ start: at, end: at }));
  return breaks.length > 0 ? [...marked, ...breaks].sort((a, b) => a.start - b.start) : marked;
}

/** A copied result often lacks its last line break, so only a cell that breaks off as well shows a cut. */
function withCutMarked(rows: Cells[], text: string, { columns }: Heading): Cells[] {
  const [column, last] = [columns.at(-1), rows.at(-1)];
  if (!column || !last || last instanceof Refusal) return rows;
  const [cell = '', ...above] = rows
    .flatMap((cells) => (cells instanceof Refusal ? [] : (cells.at(-1) ?? '')))
    .reverse();
  const isCut = text.trimEnd().endsWith(cell.trimEnd().slice(-20)) && isUnfinished(cell, above, column);
  return isCut ? rows.with(-1, cutFile()) : rows;
}

/** Reads one result's rows, and gives the text that follows it. `title` came just before `first`. */
async function readResult(
  title: string,
  first: string,
  blocks: TextBlocks,
  opening: Opening,
  context: ReadContext,
) {
  const { format, heading, skipped, splitter } = opening;
  context.sink.describe({ format });
  const shapes = knownShapes(context.sink.shapes);
  let text = first;
  for (let line = 0; line < skipped; line++) text = text.slice(text.indexOf('\n') + 1);
  const above = title + first.slice(0, first.length - text.length);
  const table = new ResultTable(heading, context, choosesRows(above));
  const hasFoot = opening.hasFoot || MYSQL_PROMPT.test(above);
  const end = ({ rows, closes }: Partial<Ending> = {}) => {
    table.add(splitter.finish());
    table.end({
      stated: rows ?? splitter.lastNumber,
      isUnclosed: hasFoot && !closes && !splitter.isClosed?.(),
    });
  };
  do {
    let from = 0;
    for (const ending of endingsFor(opening, text, shapes)) {
      table.add(splitter.push(text.slice(from, (from = ending.start))));
      if (splitter.isWithinRow()) continue;
      end(ending);
      return text.slice(ending.end);
    }
    const rest = text.slice(from);
    if (blocks.isUnterminated)
      table.add(withCutMarked([...splitter.push(rest), ...splitter.finish()], text, heading));
    else table.add(splitter.push(splitter.takePlain?.(rest, (row) => table.addPlain(row)) ?? rest));
  } while ((text = await blocks.next(LATER_BLOCK_BYTES)));
  end();
  return '';
}

/** Reads the results of wanted tables in a text. Any other text is left after its first lines. */
export async function readText(window: ByteWindow, context: ReadContext): Promise<void> {
  const shapes = knownShapes(context.sink.shapes);
  const blocks = new TextBlocks(window, context.encoding);
  let [hasRead, passed, title] = [false, 0, ''];
  for (let text = await blocks.next(); text;) {
    const opening = open(text, shapes);
    if (opening) {
      text = await readResult(title, text, blocks, opening, context);
      [hasRead, title] = [true, ''];
    } else {
      const unwanted = new UnwantedResult();
      let end = unwanted.endIn(text);
      // The query may stand above the next result's marker.
      title = text.slice(0, end ?? 0);
      if (title.split('\n', TITLE_LINES + 1).length > TITLE_LINES) title = '';
      // Between wanted results, another may be of any length.
      while (hasRead && end === undefined && (text = await blocks.next())) end = unwanted.endIn(text);
      if (end === undefined || (!hasRead && ++passed > MAX_PASSED)) return;
      text = text.slice(end);
    }
    if (text.length < BLOCK_BYTES) text += await blocks.next();
  }
}
