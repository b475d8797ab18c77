import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import Database from 'better-sqlite3';
import { Refusal } from '../model/refusal.ts';
import type { Settings } from '../model/setting.ts';
import { writeNotebook, type NotebookRow } from './notebook.ts';
import { Replica } from './replica.ts';
import { applicationId, browsingIndexes, formatVersion, tables } from './schema.ts';
import { refuseCode } from './vet/definitions.ts';
import { damagedCase, newerCase } from './vet/refusals.ts';

/** SQLite's header, which counts the changes made to the file. */
export function headerOf(path: string): Buffer {
  const header = Buffer.alloc(100);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  return header;
}

/** Goes by the header alone, and never opens a pipe. */
export function isCaseFile(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const header = headerOf(path);
  return (
    header.toString('latin1', 0, 16) === 'SQLite format 3\0' && header.readUInt32BE(68) === applicationId
  );
}

/** What to throw for an error in reading a case. One that is locked or out of reach is not damaged. */
export function caseFault(error: unknown, path: string): unknown {
  const isDamage =
    error instanceof SyntaxError ||
    (error instanceof Database.SqliteError && /^SQLITE_(ERROR|CORRUPT|NOTADB|TOOBIG)/.test(error.code));
  const fault = isDamage ? damagedCase() : error;
  return fault instanceof Refusal ? fault.inFile(basename(path)) : fault;
}

export function openReplica(path: string): Replica {
  const db = new Database(path, { readonly: true, fileMustExist: true });
  try {
    // The file may come from someone else; and what a query sets aside must not land in a shared folder.
    db.exec('PRAGMA trusted_schema = OFF; PRAGMA temp_store = MEMORY');
    const found = db.pragma('user_version', { simple: true }) as number;
    if (found > formatVersion) throw newerCase({ found, known: formatVersion });
    if (found < 1) throw damagedCase();
    refuseCode(db);
    return new Replica(db);
  } catch (error) {
    db.close();
    throw caseFault(error, path);
  }
}

/** A case with nothing in it, in memory. */
export function emptyReplica(applicationTables: string): Replica {
  return new Replica(new Database(':memory:').exec(tables + applicationTables));
}

/** Never for a saved case, which is an input. */
export function change(path: string, work: (db: Database.Database) => void): void {
  const db = new Database(path, { fileMustExist: true });
  try {
    db.exec('PRAGMA cache_size = -2000; PRAGMA threads = 2');
    work(db);
  } finally {
    db.close();
  }
}

/** For a temporary case only: a saved one has them already, and is an input. */
export function addBrowsingIndexes(path: string, applicationIndexes: string): void {
  change(path, (db) => db.exec(`PRAGMA synchronous = OFF; ${browsingIndexes} ${applicationIndexes}`));
}

/** Writes a self-contained copy that holds `settings`, readable by its owner alone. `check` may throw to cancel. */
export async function copyCase(
  replica: Replica,
  to: string,
  settings: Settings,
  applicationIndexes: string,
  notebook?: NotebookRow[],
  check?: () => void,
): Promise<void> {
  writeFileSync(to, '', { flag: 'wx', mode: 0o600 });
  await replica.db.backup(to, {
    progress() {
      check?.();
      return 4096;
    },
  });
  change(to, (db) => {
    db.exec(`PRAGMA journal_mode = MEMORY; BEGIN; ${browsingIndexes} ${applicationIndexes};
      DELETE FROM settings WHERE origin <> 'file'`);
    const insert = db.prepare('INSERT OR REPLACE INTO settings (name, origin, value) VALUES (?, ?, ?)');
    for (const [name, { origin, value }] of Object.entries(settings))
      insert.run(name, origin, JSON.stringify(value));
    if (notebook) writeNotebook(db, notebook);
    db.exec('COMMIT');
  });
}
