import { Refusal } from '../../model/refusal.ts';
import type { ByteWindow } from '../bytes/window.ts';
import type { ReadContext } from '../format.ts';
import { RowSize } from '../row-size.ts';
import { knownShapes, recognise } from './heading.ts';
import { JsonResult, type Fields } from './json-result.ts';
import { brokenJson, jsonTooDeep } from './messages.ts';
import { TextBlocks } from './text.ts';
import { readLimits } from '../limits.ts';

/** Where the rows lie: in an array, in an array under a name as DBeaver writes, or one to a line. */
const PLACES: [start: RegExp, path: string][] = [
  [/^\s*\[\s*\{/, '$.*'],
  [/^\s*\{\s*"(?:[^"\\]|\\.){0,4000}"\s*:\s*\[\s*\{/, '$.*.*'],
  [/^\s*\{\s*"/, '$'],
];

/** A chat's code fence. No line of JSON begins so. */
const unfenced = (text: string): string => text.replace(/^```\w*/gm, '');

export const pathToRows = (head: string): string | undefined =>
  PLACES.find(([start]) => start.test(unfenced(head)))?.[1];

const MAX_FIRST_ROW_BYTES = 16 << 20;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Whether JSON that gave no whole row plainly began one of a wanted table. */
function beginsRow(text: string, { sink }: ReadContext): boolean {
  const keys = Array.from(text.slice(0, 20_000).matchAll(/"(\w{1,100})"\s*:/g), ([, key = '']) => key);
  return recognise([...new Set(keys)], knownShapes(sink.shapes), 'silently') !== undefined;
}

/** Reads rows that are JSON objects. Any other JSON is left after its first values. */
export async function readJson(window: ByteWindow, context: ReadContext): Promise<void> {
  const { JSONParser, TokenType } = await import('@streamparser/json');
  const blocks = new TextBlocks(window, context.encoding);
  let text = await blocks.next();
  const [start, path] = [text, pathToRows(text) ?? '$'];
  const parser = new JSONParser({ paths: [path], keepStack: false, separator: '' });
  const depthBetweenResults = path.split('.').length - 2;
  const closed: JsonResult[] = [];
  let current = new JsonResult();
  const state: { isBroken: boolean; excess?: Refusal } = { isBroken: false };
  const size = new RowSize();
  let depth = 0;
  parser.onToken = ({ token, value }) => {
    size.add(typeof value === 'string' ? value.length : 0);
    if (token === TokenType.STRING && depth === depthBetweenResults) current.query = String(value);
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (depth > readLimits.jsonDepth) throw jsonTooDeep({ depth: readLimits.jsonDepth });
    if (token !== TokenType.RIGHT_BRACE && token !== TokenType.RIGHT_BRACKET) return;
    if (--depth !== depthBetweenResults) return;
    current.isClosed = true;
    closed.push(current);
    current = new JsonResult();
  };
  parser.onValue = ({ value }) => {
    size.clear();
    if (isFields(value)) current.waiting.push(value);
  };
  parser.onError = (error) => {
    state.isBroken = true;
    if (error instanceof Refusal) state.excess ??= error;
  };
  let rows = 0;
  for (; !state.isBroken; text = await blocks.next()) {
    if (text) parser.write(Buffer.from(unfenced(text), 'latin1'));
    else if (!parser.isEnded) parser.end();
    const results = [...closed.splice(0), current];
    for (const result of results) rows += result.deliver(context);
    const isOther = results.some(({ table }) => table === null) || window.offset > MAX_FIRST_ROW_BYTES;
    if (!text || (rows === 0 && isOther)) break;
  }
  if (state.isBroken && (rows > 0 || beginsRow(start, context))) throw state.excess ?? brokenJson({ rows });
  // Objects that lie one to a line are closed by the end of the file.
  current.table?.end();
}
