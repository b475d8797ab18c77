import type Database from 'better-sqlite3';
import type { Batch } from '../load/batch.ts';
import { define, PageFile, withDraft } from './page-file.ts';
import { StoredRecord } from './record.ts';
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
  readonly #required: number[];
  /** The column that is the row's id, or -1. */
  readonly #id: number;
  readonly #hasOtherKey: boolean;
  readonly #record: StoredRecord;
  readonly #file: PageFile;
  readonly #inOrder: TableTree;
  /** Rows that do not come in the order of their key. SQLite puts them in place. */
  readonly #late: TableTree;
  #lateRoot: number | undefined;

  constructor(file: PageFile, name: string, root: number, columns: Column[]) {
    const keys = columns.filter(({ pk }) => pk > 0);
    [this.#file, this.#name, this.#root, this.#columns] = [file, name, root, columns];
    this.#id = keys.length === 1 && keys[0]?.type === 'INTEGER' ? columns.indexOf(keys[0]) : -1;
    this.#hasOtherKey = keys.length > 0 && this.#id < 0;
    this.#required = columns.flatMap(({ notnull }, at) => (notnull && at !== this.#id ? at : []));
    this.#record = new StoredRecord(columns.length);
    [this.#inOrder, this.#late] = [new TableTree(file), new TableTree(file)];
  }

  insert({ target, cells, bytes }: Batch): void {
    const record = this.#record;
    const places = Int32Array.from(target.columns, (given) =>
      this.#columns.findIndex(({ name }) => name === given),
    );
    if (places.includes(-1)) throw new RangeError(`No such column in ${this.#name}`);
    const isText = places.map((place) => Number(this.#columns[place]?.type === 'TEXT'));
    const idCell = places.indexOf(this.#id);
    record.clear();
    record.texts = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let first = 0, offset = 0; first < cells.length; first += places.length) {
      for (let cell = 0; cell < places.length; cell++) {
        const value = cells[first + cell] ?? NaN;
        if (isText[cell] === 1 && value >= 0) record.setText(places[cell] ?? 0, offset, (offset = value));
        else record.setNumber(places[cell] ?? 0, value);
      }
      this.#add(idCell < 0 ? NaN : (cells[first + idCell] ?? NaN));
    }
  }

  #add(given: number): void {
    const record = this.#record;
    for (const column of this.#required)
      if (record.isNull(column)) throw new TypeError(`NULL in ${this.#name}`);
    const { lastId } = this.#inOrder;
    const id = Number.isNaN(given) ? Math.max(lastId, 0) + 1 : given;
    if (this.#hasOtherKey || id <= lastId || !Number.isSafeInteger(id)) {
      this.#late.add(this.#late.lastId + 1, record);
      return;
    }
    if (this.#id >= 0) record.setNumber(this.#id, NaN);
    this.#inOrder.add(id, record);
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
