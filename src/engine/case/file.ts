import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import Database from 'better-sqlite3';
import { defineRefusal } from '../model/refusal.ts';
import type { Settings } from '../model/setting.ts';
import { writeNotebook, type NotebookRow } from './notebook.ts';
import { Replica } from './replica.ts';
import { applicationId, browsingIndexes, formatVersion, tables } from './schema.ts';

const newerCase = defineRefusal('newer-case', {
  cause: {
    en: 'The case has format {found}, and this release reads up to format {known}.',
    ja: 'このケースの形式はバージョン {found} です。このリリースが読めるのはバージョン {known} までです。',
  },
  wayOut: { en: 'Update Session Loupe.', ja: 'Session Loupe を更新してください。' },
});

const damagedCase = defineRefusal('damaged-case', {
  cause: {
    en: 'The case file is cut short or damaged.',
    ja: 'ケースファイルが途中で切れているか、壊れています。',
  },
  wayOut: {
    en: 'Copy it again, or make it again from the backup.',
    ja: 'ファイルをコピーし直すか、元のバックアップから作り直してください。',
  },
});

/** Goes by SQLite's header alone, and never opens a pipe. */
export function isCaseFile(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const header = Buffer.alloc(72);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  return (
    header.toString('latin1', 0, 16) === 'SQLite format 3\0' && header.readUInt32BE(68) === applicationId
  );
}

export function openReplica(path: string): Replica {
  const db = new Database(path, { readonly: true, fileMustExist: true });
  try {
    // The file may come from someone else; and what a query sets aside must not land in a shared folder.
    db.exec('PRAGMA trusted_schema = OFF; PRAGMA temp_store = MEMORY');
    const found = db.pragma('user_version', { simple: true }) as number;
    if (found > formatVersion) throw newerCase({ found, known: formatVersion }).inFile(basename(path));
    return new Replica(db);
  } catch (error) {
    db.close();
    const unsound = error instanceof Database.SqliteError || error instanceof SyntaxError;
    throw unsound ? damagedCase().inFile(basename(path)) : error;
  }
}

/** A case with nothing in it, in memory. */
export function emptyReplica(applicationTables: string): Replica {
  return new Replica(new Database(':memory:').exec(tables + applicationTables));
}

function change(path: string, work: (db: Database.Database) => void): void {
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

/** Writes a self-contained copy that holds `settings`, readable by its owner alone. */
export async function copyCase(
  replica: Replica,
  to: string,
  settings: Settings,
  applicationIndexes: string,
  notebook?: NotebookRow[],
): Promise<void> {
  writeFileSync(to, '', { flag: 'wx', mode: 0o600 });
  await replica.db.backup(to, { progress: () => 4096 });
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
