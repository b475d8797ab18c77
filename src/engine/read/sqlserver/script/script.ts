import { defineMessage } from '../../../model/message.ts';
import type { RecordSink } from '../../../model/records.ts';
import { plain } from '../../../model/tagged.ts';
import type { ByteWindow, Parser } from '../../bytes/window.ts';
import type { Format } from '../../format.ts';
import type { RowFeed } from '../../sql/row-feed.ts';
import type { TableName } from '../../sql/statement.ts';
import { Tables } from '../../sql/tables.ts';
import { unreadable } from '../unreadable.ts';
import { inUtf8 } from './encoding.ts';
import { definedColumns, dottedName, identifier, listedColumns, tableName, unquote } from './names.ts';
import { readValues, skipList } from './rows.ts';
import { Scanner } from './scanner.ts';
import { signature } from './signature.ts';

const computedRows = defineMessage('sqlserver.script.computedRows', {
  en: 'An INSERT into {table} ({where}) takes its rows from a query. Scripts are not run, so those rows were not read.',
  ja: '{table} への INSERT（{where}）は、クエリの結果を挿入しています。スクリプトは実行しないため、その行は読み込んでいません。',
});

export const generatedScript: Format = {
  name: 'sqlserver-script',
  kind: 'text',
  signature,
  *read(stored, { sink, encoding }) {
    sink.describe({ dbms: 'SQLServer' });
    yield* new GeneratedScript(inUtf8(stored, encoding), sink).read();
  },
};

/** More than a name with 1,024 columns takes in practice. */
const MAX_HEAD_BYTES = 1 << 17;
const MAX_DEFINITION_BYTES = 1 << 20;
const statement = (pattern: string) => new RegExp(`^${pattern}`, 'i');
const columnList = String.raw`\(\s*${identifier}(?:\s*,\s*${identifier})*\s*\)`;
const heads = {
  insert: statement(
    String.raw`INSERT\s*(?:INTO\b\s*)?(${dottedName})\s*(?:WITH\s*\([\w\s,]*\)\s*)?(?:(${columnList})\s*)?\b(VALUES|SELECT|EXEC(?:UTE)?|DEFAULT|OUTPUT|FROM)(?=\W)`,
  ),
  /** As in GRANT INSERT ON, and MERGE. */
  otherInsert: statement(String.raw`INSERT\s*(?:[(,;)]|(?:ON|TO|FROM|AS|VALUES|DEFAULT)\s)`),
  table: statement(String.raw`CREATE\s+TABLE\s*(${dottedName})\s*(?=\()`),
  module: statement(
    String.raw`(?:CREATE\s+(?:OR\s+ALTER\s+)?|ALTER\s+)(?:PROC(?:EDURE)?|FUNCTION|TRIGGER)\b`,
  ),
  use: statement(String.raw`USE\s*(${identifier})`),
};

const utf8 = (latin1 = '') => Buffer.from(latin1, 'latin1').toString();
const isTemporary = ({ name }: TableName) => /^[@#]/.test(name);

/** Picks the tables and rows out of a script. Nothing is run. */
class GeneratedScript {
  readonly #window: ByteWindow;
  readonly #sink: RecordSink;
  readonly #tables: Tables;
  /** The current database's tables, by their names in lower case, as SQL Server compares them. */
  readonly #known = new Map<string, { table: TableName; isFilled: boolean }>();
  /** Every row of a table begins with the same words, so they are parsed once. */
  #last: { head: Buffer; feed: RowFeed | undefined } | undefined;
  #database = '';
  #hasRows = false;

  constructor(window: ByteWindow, sink: RecordSink) {
    this.#window = window;
    this.#sink = sink;
    this.#tables = new Tables(sink, 'schema');
  }

  *read(): Parser<void> {
    const window = this.#window;
    const scanner = new Scanner(window);
    // A procedure's body reaches to the next GO, and its INSERTs are no data.
    let inModule = false;
    for (let met = yield* scanner.next(); met; met = yield* scanner.next()) {
      if (met === 'GO') inModule = false;
      if (met === 'GO' || met === ')') continue;
      const from = window.offset;
      if (!inModule) inModule = yield* this.#statement(met);
      if (window.offset === from) window.at += met.length;
    }
    if (window.failure ?? scanner.depth > 0) throw window.cut();
    if (!this.#hasRows) throw unreadable('scriptWithoutData');
    this.#leaveDatabase();
  }

  /** Returns whether the statement begins a procedure, function or trigger. */
  *#statement(keyword: string): Parser<boolean> {
    if (keyword === 'INSERT') {
      yield* this.#insert();
      return false;
    }
    const window = this.#window;
    yield* window.fill(2048);
    const start = window.peek(2048);
    const database = heads.use.exec(start)?.[1];
    const [head, name] = heads.table.exec(start) ?? [];
    if (database) this.#use(unquote(utf8(database)));
    if (head) {
      window.at += head.length;
      window.hold();
      yield* skipList(window);
      const columns = definedColumns(window.takeHeld().toString('utf8', 0, MAX_DEFINITION_BYTES));
      const table = tableName(utf8(name));
      if (!isTemporary(table)) this.#tables.declare(this.#entryOf(table).table, columns);
    }
    return heads.module.test(start);
  }

  *#insert(): Parser<void> {
    const window = this.#window;
    const last = this.#last;
    if (last && window.left < last.head.length) yield* window.fill(last.head.length);
    if (last?.head.equals(window.bytes.subarray(window.at, window.at + last.head.length))) {
      window.at += last.head.length;
      yield* readValues(window, last.feed);
      return;
    }
    const [head, name, list, source = ''] = (yield* this.#peekInsert()) ?? [];
    const table = tableName(utf8(name));
    if (!head || isTemporary(table)) return;
    const entry = this.#entryOf(table);
    entry.isFilled = true;
    if (source.toUpperCase() !== 'VALUES') {
      this.#sink.notice(computedRows({ table: plain(entry.table.name), where: window.locate() }));
      this.#tables.lackRows(entry.table);
      return;
    }
    this.#hasRows = true;
    const feed = this.#tables.open(entry.table, listedColumns(utf8(list)));
    this.#last = { head: Buffer.from(head, 'latin1'), feed };
    window.at += head.length;
    yield* readValues(window, feed);
  }

  /** An INSERT that is not understood might hide rows, so it is refused. */
  *#peekInsert(): Parser<RegExpExecArray | undefined> {
    const window = this.#window;
    for (let length = 512; length <= MAX_HEAD_BYTES; length *= 4) {
      yield* window.fill(length);
      const start = window.peek(length);
      if (heads.otherInsert.test(start)) return undefined;
      const found = heads.insert.exec(start);
      if (found) return found;
      if (start.length < length) throw start.trimEnd().includes('\n') ? window.damaged() : window.cut();
    }
    throw window.damaged();
  }

  #entryOf(table: TableName) {
    const key = JSON.stringify([table.qualifier, table.name]).toLowerCase();
    const entry = this.#known.get(key) ?? { table, isFilled: false };
    this.#known.set(key, entry);
    return entry;
  }

  #use(database: string): void {
    if (database.toLowerCase() === this.#database) return;
    this.#leaveDatabase();
    this.#database = database.toLowerCase();
    this.#tables.useDatabase(database);
  }

  /** In a script that has data, a table without an INSERT is empty. */
  #leaveDatabase(): void {
    for (const { table, isFilled } of this.#known.values()) {
      if (this.#hasRows && !isFilled) this.#tables.expect(table);
    }
    this.#tables.close();
    this.#known.clear();
    this.#last = undefined;
  }
}
