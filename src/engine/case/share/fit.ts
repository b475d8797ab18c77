import { rmSync, statSync } from 'node:fs';
import type { SharingPlan } from '../../model/sharing.ts';
import { openReplica } from '../file.ts';

/** What mail servers commonly take. */
export const mailableBytes = 25_000_000;

/** No row of a log takes less with its indexes, so a longer log need not be tried whole. */
const leastRowBytes = 50;
/** Aims this far below the limit, so that a second try is nearly always the last. */
const margin = 0.04;

function logSize(path: string, tables: string[]): { rows: number; bytes: number } {
  const replica = openReplica(path);
  try {
    const sql = `SELECT sum(pgsize) FROM dbstat WHERE name IN
      (SELECT name FROM sqlite_schema WHERE tbl_name IN (SELECT value FROM json_each(?)))`;
    return {
      rows: replica.number(`SELECT count(*) FROM ${tables[0] ?? ''}`) ?? 0,
      bytes: replica.number(sql, JSON.stringify(tables)) ?? 0,
    };
  } finally {
    replica.db.close();
  }
}

/**
 * Writes the file with ever less of its log until it is within `limit`, unless the rest alone is larger.
 * What stand-ins and indexes take shows only once they are written.
 */
export async function writeWithin(
  path: string,
  limit: number,
  write: (mostLogRows: number) => Promise<SharingPlan>,
): Promise<void> {
  for (let most = Math.floor(limit / leastRowBytes); ;) {
    const { log } = await write(most);
    const { size } = statSync(path);
    if (size <= limit || !log) return;
    const { rows, bytes } = logSize(path, log.tables);
    most = Math.min(most, rows);
    if (most <= log.fewestRows || size - bytes > limit) return;
    most = Math.max(most - Math.ceil(((size - limit * (1 - margin)) * rows) / bytes), log.fewestRows);
    rmSync(path);
  }
}
