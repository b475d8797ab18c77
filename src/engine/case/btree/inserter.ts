import type Database from 'better-sqlite3';
import type { Batch } from '../load/batch.ts';
import { define, PageFile, withDraft } from './page-file.ts';
import { memoryOf, MOST_COLUMNS, StoredRecord } from './record.ts';
import { TableTree } from './tree.ts';

interface Column {
  name: string;
  type: string;
  notnull: number;
  pk: number;
}

/** Fills one empty table. A row replaces an earlier one that has its key. */
class TableRows {
  readonly #name: string;
  readonly #root: number;
  readonly #columns: Column[];
  readonly #required: Uint8Array;
  /** The column that is the row's id, or -1. */
  readonly #id: number;
  readonly #hasOtherKey: boolean;
  readonly #record = new StoredRecord();
  readonly #file: PageFile;
  readonly #inOrder: TableTree;
  /** Rows that do not come in the order of their key. SQLite puts them in place. */
  readonly #late: TableTree;
  #lateRoot: number | undefined;

  constructor(file: PageFile, name: string, root: number, columns: Column[]) {
    if (columns.length > MOST_COLUMNS) throw new RangeError(`Too many columns in ${name}`);
    const keys = columns.filter(({ pk }) => pk > 0);
    [this.#file, this.#name, this.#root, this.#columns] = [file, name, root, columns];
    this.#id = keys.length === 1 && keys[0]?.type === 'INTEGER' ? columns.indexOf(keys[0]) : -1;
    this.#hasOtherKey = keys.length > 0 && this.#id < 0;
    this.#required = Uint8Array.from(columns, ({ notnull }) => notnull);
    [this.#inOrder, this.#late] = [new TableTree(file), new TableTree(file)];
  }

  insert({ target, cells, bytes }: Batch): void {
    const [record, texts, width] = [this.#record, memoryOf(bytes), target.columns.length];
    // By the table's column: its cell in a row or -1, and where the current row's text begins or -1.
    const places = Int32Array.from(this.#columns, ({ name }) => target.columns.indexOf(name));
    const starts = places.map(() => -1);
    const given = target.columns.map((each) => this.#columns.findIndex(({ name }) => name === each));
    if (given.includes(-1)) throw new RangeError(`No such column in ${this.#name}`);
    const textColumns = given.filter((column) => this.#columns[column]?.type === 'TEXT');
    const cellOf = (first: number, column: number) => {
      const place = places[column] ?? -1;
      return place < 0 ? NaN : (cells[first + place] ?? NaN);
    };

    for (let first = 0, offset = 0; first < cells.length; first += width) {
      for (const column of textColumns) {
        const end = cellOf(first, column);
        starts[column] = end >= 0 ? offset : -1;
        if (end >= 0) offset = end | 0;
      }
      const { lastId } = this.#inOrder;
      const givenId = this.#id < 0 ? NaN : cellOf(first, this.#id);
      const id = Number.isNaN(givenId) ? Math.max(lastId, 0) + 1 : givenId;
      const isLate = this.#hasOtherKey || id <= lastId || !Number.isSafeInteger(id);
      const leftOut = isLate ? -1 : this.#id;
      record.clear();
      for (let column = 0; column < places.length; column++) {
        const value = cellOf(first, column);
        const start = starts[column] ?? -1;
        if (start >= 0) record.addText(texts, start, (value | 0) - start);
        else record.addNumber(column === leftOut ? NaN : value);
        if (Number.isNaN(value) && this.#required[column] === 1) throw new TypeError(`NULL in ${this.#name}`);
      }
      if (isLate) this.#late.add(this.#late.lastId + 1, record);
      else this.#inOrder.add(id, record);
    }
  }

  seal(): void {
    this.#file.replace(this.#root, this.#inOrder.root());
    if (this.#late.lastId >= 0) this.#lateRoot = this.#file.append(this.#late.root());
  }

  placeLateRows(db: Database.Database): void {
    if (this.#lateRoot === undefined) return;
    const sql = `CREATE TABLE late (${this.#columns.map(({ name }) => name).join()})`;
    define(db, { type: 'table', name: 'late', table: 'late', root: this.#lateRoot, sql });
    const order = this.#id < 0 ? 'rowid' : `${String(this.#id + 1)}, rowid`;
    db.exec(`INSERT OR REPLACE INTO ${this.#name} SELECT * FROM late ORDER BY ${order}; DROP TABLE late`);
  }
}

/** Makes a database of the tables that `sql` defines, with no index, and fills them. */
export class Inserter {
  readonly #path: string;
  readonly #tables: Map<string, TableRows>;
  #file: PageFile | undefined;

  constructor(path: string, sql: string) {
    const tables = withDraft(path, (db) =>
      db
        .exec(`BEGIN; ${sql}; COMMIT`)
        .prepare<[], { name: string; rootpage: number }>(`SELECT * FROM sqlite_schema WHERE type = 'table'`)
        .all()
        .map((table) => ({ ...table, columns: db.pragma(`table_info(${table.name})`) as Column[] })),
    );
    const file = (this.#file = new PageFile(path));
    this.#path = path;
    this.#tables = new Map(
      tables.map(({ name, rootpage, columns }) => [name, new TableRows(file, name, rootpage, columns)]),
    );
  }

  insert(batch: Batch): void {
    const table = this.#tables.get(batch.target.table);
    if (!table) throw new RangeError(`No table ${batch.target.table}`);
    table.insert(batch);
  }

  /** Until then SQLite finds the tables empty. `sql` is run on the filled ones. */
  finish(sql: string): void {
    for (const table of this.#tables.values()) table.seal();
    this.#file?.commit();
    this.close();
    withDraft(this.#path, (db) => {
      for (const table of this.#tables.values()) table.placeLateRows(db);
      db.exec(sql);
    });
  }

  close(): void {
    this.#file?.close();
    this.#file = undefined;
  }
}
