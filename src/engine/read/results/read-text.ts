import type { ByteWindow } from '../bytes/window.ts';
import { choosesRows } from '../excerpts.ts';
import type { ReadContext } from '../format.ts';
import { boxed } from './boxed.ts';
import { endingsIn, footerIn } from './ending.ts';
import { fixedWidth } from './fixed-width.ts';
import { knownShapes, type Known } from './heading.ts';
import { refuseIfTypical } from './headless.ts';
import type { Layout, Opening } from './layout.ts';
import { sampleRows, separatedWithHeader, separatedWithoutHeader, SEPARATORS } from './separated.ts';
import { ResultTable } from './table.ts';
import { BLOCK_BYTES, LATER_BLOCK_BYTES, TextBlocks, withoutReturn } from './text.ts';
import { vertical } from './vertical.ts';

const layouts: Layout[] = [vertical, fixedWidth, boxed, separatedWithHeader, separatedWithoutHeader];

const SAMPLE_LINES = 400;

function open(text: string, shapes: Known[]): Opening | undefined {
  const ended = text.slice(0, footerIn(text)?.end).split('\n', SAMPLE_LINES);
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

/** Reads one result's rows, and gives the text that follows it. */
async function readResult(first: string, blocks: TextBlocks, opening: Opening, context: ReadContext) {
  const { format, heading, skipped, splitter } = opening;
  context.sink.describe({ format });
  const shapes = knownShapes(context.sink.shapes);
  let text = first;
  for (let line = 0; line < skipped; line++) text = text.slice(text.indexOf('\n') + 1);
  const table = new ResultTable(heading, context, choosesRows(first.slice(0, first.length - text.length)));
  do {
    let from = 0;
    for (const ending of endingsIn(text, heading, shapes)) {
      table.add(splitter.push(text.slice(from, (from = ending.start))));
      if (splitter.isWithinRow()) continue;
      table.add(splitter.finish());
      table.end(ending.rows);
      return text.slice(ending.end);
    }
    table.add(splitter.push(text.slice(from)));
  } while ((text = await blocks.next(LATER_BLOCK_BYTES)));
  table.add(splitter.finish());
  table.end();
  return '';
}

/** Reads the results of wanted tables in a text. Any other text is left after its first lines. */
export async function readText(window: ByteWindow, context: ReadContext): Promise<void> {
  const shapes = knownShapes(context.sink.shapes);
  const blocks = new TextBlocks(window, context.encoding);
  for (let text = await blocks.next(); text;) {
    const opening = open(text, shapes);
    const end = opening ? 0 : footerIn(text)?.end;
    if (end === undefined) return;
    text = opening ? await readResult(text, blocks, opening, context) : text.slice(end);
    if (text.length < BLOCK_BYTES) text += await blocks.next();
  }
}
