import { choosesRows } from '../excerpts.ts';
import type { ReadContext } from '../format.ts';
import { columnUnder, headingOf, knownShapes, recognise, type Heading } from './heading.ts';
import { ResultTable } from './table.ts';
import { encoded } from './text.ts';

export type Fields = Record<string, unknown>;

function cellOf(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  return encoded(typeof value === 'string' ? value : JSON.stringify(value));
}

/** SQL Server's FOR JSON leaves out a NULL, so a wanted column may first be named by any row. */
class JsonTable {
  readonly #table: ResultTable;
  readonly #heading: Heading;
  /** By position, the key that a column has in the file. */
  readonly #keys: string[];
  /** The wanted columns that no row has named yet, by position. */
  readonly #awaited = new Map<string, number>();
  readonly #met: Set<string>;

  constructor(first: Heading, keys: string[], isAll: boolean, query: string, context: ReadContext) {
    const names = first.columns.map(({ name }) => name);
    if (!isAll)
      for (const name of first.shape.columns)
        if (!names.includes(name)) this.#awaited.set(name, names.push(name) - 1);
    this.#heading = headingOf(first.shape, names, first.written);
    this.#table = new ResultTable(this.#heading, context, choosesRows(query));
    this.#keys = [...keys, ...this.#awaited.keys()];
    this.#met = new Set(keys);
  }

  add(rows: Fields[]): void {
    if (this.#awaited.size > 0) for (const key of keysOf(rows)) if (!this.#met.has(key)) this.#meet(key);
    this.#table.add(rows.map((row) => this.#keys.map((key) => cellOf(row[key]))));
  }

  end(): void {
    this.#table.end({ unseen: [...this.#awaited.keys()] });
  }

  #meet(key: string): void {
    const name = columnUnder(key, this.#heading.shape) ?? '';
    const position = this.#awaited.get(name);
    if (position === undefined) return;
    this.#keys[position] = key;
    this.#met.add(key);
    this.#awaited.delete(name);
  }
}

function keysOf(rows: Fields[]): string[] {
  const keys = new Set<string>();
  for (const row of rows) for (const key in row) keys.add(key);
  return [...keys];
}

/** The rows of one array, as they are parsed. */
export class JsonResult {
  /** DBeaver names the array after its query. */
  query = '';
  isClosed = false;
  readonly waiting: Fields[] = [];
  /** Null if its first rows are of no wanted table. */
  table: JsonTable | null | undefined;

  /** Hands on the rows that wait, and tells how many were wanted. */
  deliver(context: ReadContext): number {
    const rows = this.waiting.splice(0);
    if (this.table === undefined && rows.length > 0) {
      const keys = keysOf(rows);
      const heading = recognise(keys.map(encoded), knownShapes(context.sink.shapes));
      if (heading) context.sink.describe({ format: 'json-rows' });
      this.table = heading ? new JsonTable(heading, keys, this.isClosed, this.query, context) : null;
    }
    if (!this.table) return 0;
    this.table.add(rows);
    if (this.isClosed) this.table.end();
    return rows.length;
  }
}
