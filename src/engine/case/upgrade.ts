import Database from 'better-sqlite3';
import type { Upgrade } from '../model/upgrade.ts';
import { headerOf } from './file.ts';
import { Replica } from './replica.ts';
import { caseStamp, formatVersion, recordingsTable } from './schema.ts';

/** `PRAGMA user_version` lies here in SQLite's header. */
const versionOffset = 60;

export const isOlderCase = (path: string): boolean =>
  headerOf(path).readInt32BE(versionOffset) < formatVersion;

interface Climb {
  upgrades: Upgrade<Replica>[];
  /** Throws for a case that is not as the current format defines it. */
  vet(replica: Replica): Promise<void>;
  /** May throw to cancel. */
  check(): void;
}

/** Brings the engine's own copy of a saved case to the current format. None of its own tables is written before it is vetted. */
export async function upgradeCopy(path: string, climb: Climb): Promise<void> {
  const db = new Database(path, { fileMustExist: true });
  try {
    db.exec(`PRAGMA trusted_schema = OFF; PRAGMA temp_store = MEMORY; PRAGMA synchronous = OFF;
      PRAGMA journal_mode = MEMORY; PRAGMA foreign_keys = OFF`);
    const found = db.pragma('user_version', { simple: true }) as number;
    if (found < 2) db.exec(`${recordingsTable} ALTER TABLE notebook ADD COLUMN written TEXT`);
    const exists = db.prepare(`SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?`);
    const own: Climb['upgrades'] = [];
    db.function('goes_on', { directOnly: true }, (id: number) => {
      if (id % 4096 === 0) climb.check();
      return 1;
    });
    for (const upgrade of climb.upgrades) {
      const { format, columns, reshape = '' } = upgrade;
      // A shareable case has the tables of its own application alone.
      if (format <= found || !Object.keys(columns).every((table) => exists.get(table))) continue;
      own.push(upgrade);
      for (const [table, added] of Object.entries(columns))
        for (const column of added) db.exec(`ALTER TABLE ${table} ADD COLUMN ${column}`);
      db.exec(reshape);
    }

    const replica = new Replica(db);
    await climb.vet(replica);
    db.exec('BEGIN');
    for (const upgrade of own)
      upgrade.rewrite?.(replica, () => {
        climb.check();
      });
    // WAL lets the case be read while indexes for browsing are added.
    db.exec(`${caseStamp}; COMMIT; PRAGMA journal_mode = WAL`);
  } finally {
    db.close();
  }
}
