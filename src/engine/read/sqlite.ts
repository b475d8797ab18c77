import Database from 'better-sqlite3';
import type { ByteWindow, Parser } from './bytes/window.ts';
import type { FolderContext, Format, ReadContext } from './format.ts';
import { damagedFile } from './refusals.ts';
import { RowFeed, type Cell } from './sql/row-feed.ts';

const ROWS_PER_CHECK = 4096;

const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

function readTable(db: Database.Database, name: string, context: ReadContext): void {
  const columns = db.prepare<[string], string>('SELECT name FROM pragma_table_info(?)').pluck().all(name);
  const header = { name, columns };
  const sink = context.sink.table(header);
  if (!sink) return;
  const feed = new RowFeed(header, sink);
  // As a blob, UTF-8 text comes as it is stored, and bytes that are no text are not replaced unseen.
  const type = db.pragma('encoding', { simple: true }) === 'UTF-8' ? 'BLOB' : 'TEXT';
  const cells = columns.map((column, at) =>
    feed.wanted[at] ? `CAST(${quoted(column)} AS ${type})` : 'NULL',
  );
  const select = db.prepare<[], Cell[]>(`SELECT ${cells.join()} FROM ${quoted(name)}`);
  let count = 0;
  for (const row of select.raw().iterate()) {
    feed.deliverCells(row);
    if (++count % ROWS_PER_CHECK === 0) context.progress(0);
  }
  sink.end();
}

/** Views and virtual tables would run what the file's author wrote, so only plain tables are read. */
function readTables(path: string, context: ReadContext): void {
  const db = new Database(path, { fileMustExist: true });
  try {
    db.exec('PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA query_only = ON');
    const tables = db.prepare<[], string>(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage > 0 AND name NOT GLOB 'sqlite_*'",
    );
    for (const name of tables.pluck().all()) readTable(db, name, context);
  } catch (error) {
    throw error instanceof Database.SqliteError && !/FULL|IOERR/.test(error.code) ? damagedFile() : error;
  } finally {
    db.close();
  }
}

/** Even to read a database SQLite may write beside it, so it opens a copy, with the journal that belongs to it. */
async function readCopy(window: ByteWindow, context: FolderContext): Promise<void> {
  const { path, failure } = await context.spool.copy(window.rest());
  if (failure) throw failure;
  for (const part of context.parts) {
    const suffix = /-(wal|journal)$/.exec(part.name)?.[0];
    if (!suffix) continue;
    await context.readPart(part, function* (journal): Parser<void> {
      yield context.spool.copy(journal.rest(), suffix);
    });
  }
  readTables(path, context);
}

export const sqlite: Format<FolderContext> = {
  name: 'sqlite',
  kind: 'binary',
  signature: { test: (head) => head.startsWith('SQLite format 3\0') },
  *read(window, context) {
    yield readCopy(window, context);
  },
};
