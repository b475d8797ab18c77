import type Database from 'better-sqlite3';
import type { SessionSql } from '../../model/comparing.ts';
import { changes, codeOf, type Change, type Side, type Sides } from './sides.ts';

interface Listing {
  sides: Sides;
  /** SQL: the rows of the stores that are compared. */
  compared: string;
  sessions: SessionSql | undefined;
}

/** Entries, or whole sessions. */
interface Rows {
  table: string;
  pairs: string;
  notable: string;
  /** SQL on `e` for the columns `session`, `key` and `once`. */
  columns: string;
}

const entries: Rows = {
  table: 'entries',
  pairs: 'pairs',
  notable: '1',
  columns: '0 AS session, e.key, e.read_once AS once',
};

function select(
  change: Change,
  { table, pairs, notable, columns }: Rows,
  { sides, compared }: Listing,
): string {
  const { schema, column } = sideOf(change, sides);
  const address = `e.owner, e.page, e.store, ${columns}`;
  if (change !== 'added' && change !== 'removed')
    return `SELECT p.${sides.earlier.column} AS earlier, e.id AS later, ${address}
      FROM ${pairs} p CROSS JOIN ${schema}.${table} e ON e.id = p.${column} AND p.change = ${codeOf(change)}`;
  return `SELECT ${change === 'added' ? 'NULL AS earlier, e.id' : 'e.id AS earlier, NULL'} AS later, ${address}
    FROM ${schema}.${table} e WHERE ${compared} AND (${notable}) AND id NOT IN (SELECT ${column} FROM ${pairs})`;
}

const sideOf = (change: Change, { earlier, later }: Sides): Side => (change === 'removed' ? earlier : later);

/** Fills `differences` from `pairs` and `session_pairs`: by change, owner and key, a session before its items. */
export function listDifferences(db: Database.Database, listing: Listing, check: () => void): void {
  const { sessions, sides } = listing;
  const all = [entries];
  if (sessions) all.push({ ...sessions, pairs: 'session_pairs', columns: '1, NULL, NULL' });
  db.exec(`DROP TABLE IF EXISTS main.differences;
    CREATE TABLE main.differences (
      id INTEGER PRIMARY KEY, change INTEGER, earlier INTEGER, later INTEGER, session INTEGER, user INTEGER)`);
  for (const change of changes) {
    check();
    const { schema } = sideOf(change, sides);
    db.exec(`INSERT INTO main.differences (change, earlier, later, session, user)
      SELECT ${codeOf(change)}, e.earlier, e.later, e.session, o.user_id
      FROM (${all.map((rows) => select(change, rows, listing)).join(' UNION ALL ')}) e
        CROSS JOIN ${schema}.owners o ON o.id = e.owner CROSS JOIN ${schema}.pages g ON g.id = e.page
        LEFT JOIN ${schema}.keys k ON k.id = e.key
      ORDER BY o.name, k.name, g.name, e.store, e.once`);
  }
  db.exec('CREATE INDEX main.differences_by_user ON differences (user, change) WHERE user IS NOT NULL');
}
