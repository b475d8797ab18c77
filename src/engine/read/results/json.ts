import { Refusal } from '../../model/refusal.ts';
import type { ByteWindow } from '../bytes/window.ts';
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

export const pathToRows = (head: string): string | undefined =>
  PLACES.find(([start]) => start.test(head))?.[1];

const MAX_FIRST_ROW_BYTES = 16 << 20;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function cellOf(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  return encoded(typeof value === 'string' ? value : JSON.stringify(value));
}

/** SQL Server's FOR JSON leaves out a NULL, so the first row need not name every column. */
const keysOf = (rows: Fields[]) => [...new Set(rows.flatMap((row) => Object.keys(row)))];

/** Reads rows that are JSON objects. Any other JSON is left after its first values. */
export async function readJson(window: ByteWindow, context: ReadContext): Promise<void> {
  const { JSONParser, TokenType } = await import('@streamparser/json');
  const blocks = new TextBlocks(window, context.encoding);
  let text = await blocks.next();
  const parser = new JSONParser({ paths: [pathToRows(text) ?? '$'], keepStack: false, separator: '' });
  const found: Fields[] = [];
  const state: { isBroken: boolean; rows: number; excess?: Refusal } = { isBroken: false, rows: 0 };
  const size = new RowSize();
  let depth = 0;
  parser.onToken = ({ token, value }) => {
    size.add(typeof value === 'string' ? value.length : 0);
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (depth > readLimits.jsonDepth) throw jsonTooDeep({ depth: readLimits.jsonDepth });
  };
  parser.onValue = ({ value }) => {
    size.clear();
    if (isFields(value)) found.push(value);
  };
  parser.onError = (error) => {
    state.isBroken = true;
    if (error instanceof Refusal) state.excess ??= error;
  };

  let result: { table: ResultTable; keys: string[] } | undefined;
  for (; !state.isBroken; text = await blocks.next()) {
    if (text) parser.write(Buffer.from(text, 'latin1'));
    else if (!parser.isEnded) parser.end();
    if (!result && found.length > 0) {
      const keys = keysOf(found);
      const heading = recognise(keys.map(encoded), knownShapes(context.sink.shapes));
      if (!heading) return;
      context.sink.describe({ format: 'json-rows' });
      result = { table: new ResultTable(heading, context), keys };
    }
    if (!result && window.offset > MAX_FIRST_ROW_BYTES) return;
    const keys = result?.keys ?? [];
    state.rows += found.length;
    result?.table.add(found.splice(0).map((row) => keys.map((key) => cellOf(row[key]))));
    if (!text) break;
  }
  if (result && state.isBroken) throw state.excess ?? brokenJson({ rows: state.rows });
  result?.table.end();
}
