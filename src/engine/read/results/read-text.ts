import type { ByteWindow } from '../bytes/window.ts';
import type { ReadContext } from '../format.ts';
import { boxed } from './boxed.ts';
import { fixedWidth } from './fixed-width.ts';
import { knownShapes, type Known } from './heading.ts';
import { refuseIfTypical } from './headless.ts';
import type { Layout, Opening } from './layout.ts';
import { sampleRows, separatedWithHeader, separatedWithoutHeader, SEPARATORS } from './separated.ts';
import { ResultTable } from './table.ts';
import { BLOCK_BYTES, TextBlocks, withoutReturn } from './text.ts';
import { vertical } from './vertical.ts';

const layouts: Layout[] = [vertical, fixedWidth, boxed, separatedWithHeader, separatedWithoutHeader];

const SAMPLE_LINES = 400;

/** `(2 rows)`, `(2 行)`, `(2 rows affected)`, `(2 件の行が影響を受けました)`, `2 rows in set (0.01 sec)`, or a chat's code fence. */
const FOOTER =
  /(?:^|\n)(?:\((\d+) ?(?:row|\xe8\xa1\x8c|\xe4\xbb\xb6)[^\n,\t]{0,60}\)[,;\t ]*|(\d+) rows? in set[^\n]{0,40}|```\w*)\r?\n/;

function footerIn(
  text: string,
  from = 0,
): { start: number; end: number; rows: number | undefined } | undefined {
  const found = FOOTER.exec(text.slice(from));
  if (!found) return undefined;
  const at = from + found.index;
  const start = at + Number(found[0].startsWith('\n'));
  const rows = found[1] ?? found[2];
  return { start, end: at + found[0].length, rows: rows === undefined ? rows : Number(rows) };
}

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

/** Reads one result's rows, and gives the text that follows its footer. */
async function readResult(first: string, blocks: TextBlocks, opening: Opening, context: ReadContext) {
  const { format, heading, skipped, splitter } = opening;
  context.sink.describe({ format });
  const table = new ResultTable(heading, context);
  let text = first;
  for (let line = 0; line < skipped; line++) text = text.slice(text.indexOf('\n') + 1);
  do {
    let from = 0;
    for (let footer = footerIn(text); footer; footer = footerIn(text, footer.end)) {
      table.add(splitter.push(text.slice(from, (from = footer.start))));
      if (splitter.isWithinRow()) continue;
      table.add(splitter.finish());
      table.end(footer.rows);
      return text.slice(footer.end);
    }
    table.add(splitter.push(text.slice(from)));
  } while ((text = await blocks.next()));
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
