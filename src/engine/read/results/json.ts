import { Refusal } from '../../model/refusal.ts';
import type { ByteWindow } from '../bytes/window.ts';
import { choosesRows } from '../excerpts.ts';
import type { ReadContext } from '../format.ts';
import { RowSize } from '../row-size.ts';
import { knownShapes, recognise } from './heading.ts';
import { brokenJson, jsonTooDeep } from './messages.ts';
import { ResultTable } from './table.ts';
import { encoded, TextBlocks } from './text.ts';
import { readLimits } from '../limits.ts';

type Fields = Record<string, unknown>;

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

function cellOf(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  return encoded(typeof value === 'string' ? value : JSON.stringify(value));
}

/** SQL Server's FOR JSON leaves out a NULL, so the first row need not name every column. */
const keysOf = (rows: Fields[]) => [...new Set(rows.flatMap((row) => Object.keys(row)))];

/** The rows of one array, as they are parsed. */
class JsonResult {
  /** DBeaver names the array after its query. */
  query = '';
  isClosed = false;
  readonly waiting: Fields[] = [];
  /** Null if its first rows are of no wanted table. */
  target: { table: ResultTable; keys: string[] } | null | undefined;

  /** Hands on the rows that wait, and tells how many were wanted. */
  deliver(context: ReadContext): number {
    const rows = this.waiting.splice(0);
    if (this.target === undefined && rows.length > 0) {
      const keys = keysOf(rows);
      const heading = recognise(keys.map(encoded), knownShapes(context.sink.shapes));
      if (heading) context.sink.describe({ format: 'json-rows' });
      this.target = heading
        ? { table: new ResultTable(heading, context, choosesRows(this.query)), keys }
        : null;
    }
    if (!this.target) return 0;
    const { table, keys } = this.target;
    table.add(rows.map((row) => keys.map((key) => cellOf(row[key]))));
    if (this.isClosed) table.end();
    return rows.length;
  }
}

/** Reads rows that are JSON objects. Any other JSON is left after its first values. */
export async function readJson(window: ByteWindow, context: ReadContext): Promise<void> {
  const { JSONParser, TokenType } = await import('@streamparser/json');
  const blocks = new TextBlocks(window, context.encoding);
  let text = await blocks.next();
  const path = pathToRows(text) ?? '$';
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
    const isOther = results.some(({ target }) => target === null) || window.offset > MAX_FIRST_ROW_BYTES;
    if (!text || (rows === 0 && isOther)) break;
  }
  if (rows > 0 && state.isBroken) throw state.excess ?? brokenJson({ rows });
  // Objects that lie one to a line are closed by the end of the file.
  current.target?.table.end();
}
