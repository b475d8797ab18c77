import type Database from 'better-sqlite3';
import { groupsOf } from '../../model/groups.ts';
import { KeyColumn } from './key-column.ts';
import { define, PageFile, withDraft, type Definition } from './page-file.ts';
import { StoredRecord } from './record.ts';
import { TableScan } from './scan.ts';
import { writeIndex } from './tree.ts';

/** Sorting takes about 20 bytes a row. SQLite sorts a longer table on disk. */
const MOST_ROWS = 5_000_000;

const indexForm = /^CREATE INDEX (\w+) ON (\w+) \((.+)\)(?: WHERE (\w+) IS NOT NULL)?$/;
/** A column, or a column for whose 0 or NULL another stands in. */
const keyForm = /^(?:(\w+)|coalesce\(nullif\((\w+), 0\), (\w+)\))$/;

interface Index extends Omit<Definition, 'root'> {
  keys: string[];
  /** A row in which it is NULL is left out. */
  needed: string | undefined;
}

interface Table {
  root: number;
  /** Their names, but for the id, which a record does not hold. */
  columns: string[];
  firstId: number;
  span: number;
}

function indexOf(sql: string): Index {
  const [, name = '', table = '', keys = '', needed] = indexForm.exec(sql) ?? [];
  return { type: 'index', name, table, sql, keys: keys.split(/, (?![^()]*\))/), needed };
}

/** Undefined if its indexes are left to SQLite. */
function tableOf(db: Database.Database, name: string): Table | undefined {
  const one = (sql: string) => db.prepare(sql).pluck().get() as number | undefined;
  const root = one(`SELECT rootpage FROM sqlite_schema WHERE name = '${name}'`);
  if (root === undefined) return undefined;
  const [firstId, lastId] = ['min', 'max'].map((end) => one(`SELECT ${end}(rowid) FROM ${name}`) ?? -1);
  const span = (lastId ?? 0) - (firstId ?? 0) + 1;
  if (firstId === undefined || firstId < 0 || !Number.isSafeInteger(lastId) || span > MOST_ROWS)
    return undefined;
  const columns = db.prepare<[], string>(`SELECT iif(pk, '', name) FROM pragma_table_info('${name}')`);
  return { root, columns: columns.pluck().all(), firstId, span };
}

/** Reads what the indexes are sorted by. A row is known by its id less the first. */
function readKeys(file: PageFile, table: Table, keys: string[]) {
  const sources = keys.flatMap((key) => {
    const [, only, first = only, other = only] = keyForm.exec(key) ?? [];
    const [place = -1, otherPlace = -1] = [first, other].map((name) => table.columns.indexOf(name ?? key));
    return place < 0 || otherPlace < 0 ? [] : { key, place, otherPlace, column: new KeyColumn(table.span) };
  });
  const isRow = new Uint8Array(table.span);
  const scan = new TableScan(file, [0, ...sources.flatMap(({ place, otherPlace }) => [place, otherPlace])]);
  const { values } = scan;
  scan.each(table.root, (id) => {
    const row = id - table.firstId;
    isRow[row] = 1;
    for (const { place, otherPlace, column } of sources) {
      const value = values[place] ?? NaN;
      column.set(row, value === 0 || Number.isNaN(value) ? (values[otherPlace] ?? NaN) : value);
    }
  });
  const sortable = sources.filter(({ column }) => column.isSortable);
  return { isRow, columns: new Map(sortable.map(({ key, column }) => [key, column])) };
}

const namedBy = ({ keys, needed }: Index) => (needed === undefined ? keys : [...keys, needed]);

/** Writes those of a table's indexes that hold nothing but counts and NULL. */
function writeIndexes(file: PageFile, table: Table, indexes: Index[]): Definition[] {
  const { isRow, columns } = readKeys(file, table, [...new Set(indexes.flatMap(namedBy))]);
  const [room, spare] = [new Uint32Array(table.span), new Uint32Array(table.span)];
  return indexes.flatMap((index) => {
    if (!namedBy(index).every((key) => columns.has(key))) return [];
    const keys = index.keys.flatMap((key) => columns.get(key) ?? []);
    const needed = index.needed === undefined ? undefined : columns.get(index.needed);
    let count = 0;
    for (let row = 0; row < table.span; row++)
      if (isRow[row] === 1 && !(needed && Number.isNaN(needed.get(row)))) room[count++] = row;
    const rows = room.subarray(0, count);
    for (const key of keys.toReversed()) key.sort(rows, spare);

    const record = new StoredRecord();
    const root = writeIndex(file, count, (at) => {
      const row = rows[at] ?? 0;
      record.clear();
      for (const key of keys) record.addNumber(key.get(row));
      record.addNumber(table.firstId + row);
      return record;
    });
    return { ...index, root };
  });
}

/** Adds the indexes that `sql` defines and a draft lacks. */
export function addIndexes(path: string, sql: string): void {
  const statements = sql.split(';').map((each) => each.trim().replace(' IF NOT EXISTS', ''));
  const { indexes, tables } = withDraft(path, (db) => {
    const present = db.prepare('SELECT name FROM sqlite_schema').pluck().all();
    const lacking = statements
      .filter(Boolean)
      .map(indexOf)
      .filter(({ name }) => !present.includes(name));
    return { indexes: lacking, tables: new Map(lacking.map(({ table }) => [table, tableOf(db, table)])) };
  });

  const written: Definition[] = [];
  const file = new PageFile(path);
  try {
    for (const [name, own] of groupsOf(indexes, ({ table }) => table)) {
      const table = tables.get(name);
      if (table && file.isPlain) written.push(...writeIndexes(file, table, own));
    }
    if (written.length > 0) file.commit();
  } finally {
    file.close();
  }
  withDraft(path, (db) => {
    for (const definition of written) define(db, definition);
    for (const { name, sql } of indexes) if (!written.some((each) => each.name === name)) db.exec(sql);
  });
}
