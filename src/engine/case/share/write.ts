import { writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import type { Settings } from '../../model/setting.ts';
import type { Cell, SharedTable, SharingPlan } from '../../model/sharing.ts';
import type { CaseApplication } from '../application.ts';
import type { Replica } from '../replica.ts';
import {
  applicationId,
  browsingIndexes,
  entryIndexes,
  formatVersion,
  nameIndexes,
  tables,
} from '../schema.ts';
import type { SourceRecord } from '../source.ts';

export interface SharedCase {
  plan: SharingPlan;
  about: Record<string, string>;
  sources: SourceRecord[];
  settings: Settings[];
}

const rowsBetweenChecks = 10_000;

const placeholders = (count: number): string => Array<string>(count).fill('?').join();

function copyTable(from: Replica, to: Database.Database, table: SharedTable, check: () => void): void {
  const { name, rewritten } = table;
  const numbers = table.numbers.split(' ');
  const columns = [...numbers, ...(rewritten?.columns.split(' ') ?? [])];
  const selected = [...numbers, ...(rewritten ? [rewritten.from] : [])];
  const select = from.db.prepare<[], Cell[]>(`SELECT ${selected.join()} FROM ${name} ORDER BY id`).raw();
  const insert = to.prepare(
    `INSERT INTO ${name} (${columns.join()}) VALUES (${placeholders(columns.length)})`,
  );
  let count = 0;
  for (const row of select.iterate()) {
    if (count++ % rowsBetweenChecks === 0) check();
    const stored = row.splice(numbers.length) as never[];
    // SQLite lets any column hold text.
    const kept = row.map((cell) => (typeof cell === 'number' ? cell : null));
    insert.run(...kept, ...(rewritten?.rewrite(...stored) ?? []));
  }
}

function addRows(db: Database.Database, table: string, rows: Iterable<Cell[]>): void {
  let insert: Database.Statement | undefined;
  for (const row of rows) {
    insert ??= db.prepare(`INSERT OR REPLACE INTO ${table} VALUES (${placeholders(row.length)})`);
    insert.run(...row);
  }
}

/** Builds a new file row by row, so that nothing of the original can survive in a free page. */
export function writeSharedCase(
  from: Replica,
  path: string,
  { sql }: CaseApplication,
  { plan, about, sources, settings }: SharedCase,
  check: () => void,
): void {
  writeFileSync(path, '', { flag: 'wx' });
  const db = new Database(path);
  try {
    db.exec(`PRAGMA journal_mode = MEMORY; PRAGMA threads = 2; BEGIN; ${tables} ${sql.tables}`);
    for (const table of plan.tables) copyTable(from, db, table, check);
    const rows = {
      ...plan.gathered(),
      about: Object.entries({ ...about, redacted: 'true' }),
      sources: sources.map((source, index) => [index + 1, JSON.stringify(source)]),
      settings: settings
        .flatMap((each) => Object.entries(plan.settings(each)))
        .map(([name, { origin, value }]) => [name, origin, JSON.stringify(value)]),
    };
    for (const [table, list] of Object.entries(rows)) addRows(db, table, list);
    for (const indexes of [entryIndexes, nameIndexes, sql.indexes, browsingIndexes, sql.browsing]) {
      check();
      db.exec(indexes);
    }
    db.exec(`PRAGMA application_id = ${String(applicationId)};
      PRAGMA user_version = ${String(formatVersion)}; COMMIT`);
  } finally {
    db.close();
  }
}
