import type { RecordSink, TableHeader } from '../../model/records.ts';
import { plain } from '../../model/tagged.ts';
import { excerpts } from '../excerpts.ts';
import { RowFeed } from './row-feed.ts';
import type { TableName } from './statement.ts';

/** Follows which table a dump is in, so that the sink hears of each once, however many statements fill it. */
export class Tables {
  /** The schema of names that carry none. */
  schema: string | undefined;
  readonly #sink: RecordSink;
  readonly #qualifies: 'schema' | 'database';
  readonly #declared = new Map<string, string[]>();
  readonly #incomplete = new Set<string>();
  #database: string | undefined;
  #current:
    | { key: string; table: TableName; opened: boolean; isFiltered?: true; feed?: RowFeed | undefined }
    | undefined;

  constructor(sink: RecordSink, qualifies: 'schema' | 'database') {
    this.#sink = sink;
    this.#qualifies = qualifies;
  }

  useDatabase(name: string): void {
    this.close();
    this.#database = name;
  }

  declare(table: TableName, columns: string[]): void {
    this.#declared.set(this.#key(table), columns);
  }

  columnsOf(table: TableName): string[] {
    return this.#declared.get(this.#key(table)) ?? [];
  }

  /** Notes that the table's rows come next. If none do, it is reported as empty. */
  expect(table: TableName) {
    const key = this.#key(table);
    if (this.#current?.key !== key) {
      this.close();
      this.#current = { key, table, opened: false };
    }
    return this.#current;
  }

  /** Where to send rows with these columns (none: the declared ones), or undefined to skip them. */
  open(table: TableName, columns: string[]): RowFeed | undefined {
    const current = this.expect(table);
    if (current.opened) {
      current.feed?.arrange(columns);
    } else {
      const header = { ...this.#place(table), columns: columns.length > 0 ? columns : this.columnsOf(table) };
      const sink = this.#sink.table(header);
      current.opened = true;
      current.feed = sink && new RowFeed(header, sink);
    }
    return current.feed;
  }

  /** Says that the current table's rows are only those that met a condition. */
  filter(): void {
    if (this.#current) this.#current.isFiltered = true;
  }

  /** Says that the table gets rows that the file does not hold. */
  lackRows(table: TableName): void {
    this.#incomplete.add(this.#key(table));
  }

  /** Says that the current table has no more rows. */
  close(): void {
    if (!this.#current) return;
    const { key, table, isFiltered } = this.#current;
    const feed = this.open(table, []);
    this.#current = undefined;
    if (feed && isFiltered) this.#sink.notice(excerpts.filtered({ table: plain(table.name) }));
    else if (!this.#incomplete.has(key)) feed?.sink.end();
  }

  #place({ qualifier, name }: TableName): Omit<TableHeader, 'columns'> {
    return {
      ...(this.#database && { database: this.#database }),
      ...(this.schema && { schema: this.schema }),
      ...(qualifier && { [this.#qualifies]: qualifier }),
      name,
    };
  }

  #key(table: TableName): string {
    const { database, schema, name } = this.#place(table);
    return JSON.stringify([database, schema, name]);
  }
}
