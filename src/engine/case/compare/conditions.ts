import type Database from 'better-sqlite3';
import type { SessionSql } from '../../model/comparing.ts';
import { second } from '../../model/wall-time.ts';

/** The database's optional columns, by their names in the case. */
const optional = {
  read_once: 'ReadOnce',
  user_area: 'UserArea',
  creator: 'Creator',
  updator: 'Updator',
  created: 'CreatedTime',
  time: 'UpdatedTime',
} as const;
type Stored = keyof typeof optional;
export type OptionalColumn = (typeof optional)[Stored];

/** SQL on two entries, `a` and `b`. */
export interface Conditions {
  changed: string;
  /** A change, unless the owner was replaced, which rewrites the row. */
  rewritten: string;
  renewed: string;
  /** The columns that only one export has. They would make every row differ, so they are not compared. */
  oneSided: OptionalColumn[];
}

const never = '0';

/** A live Redis tells only the time that is left, so an expiry is good to a second. */
const newExpiry = `a.store AND ((a.time IS NULL) <> (b.time IS NULL) OR abs(a.time - b.time) > ${String(second)})`;

export function conditionsFor(db: Database.Database, sessions: SessionSql | undefined): Conditions {
  const holds = (schema: string, condition: string) =>
    db.prepare(`SELECT 1 FROM ${schema}.entries WHERE store = 0 AND ${condition} LIMIT 1`).get() !==
    undefined;
  const haveRows = !sessions && holds('own', '1') && holds('main', '1');
  const oneSided = (Object.keys(optional) as Stored[]).filter(
    (column) => haveRows && holds('own', `${column} NOT NULL`) !== holds('main', `${column} NOT NULL`),
  );
  const differs = (column: Stored) => (oneSided.includes(column) ? never : `a.${column} IS NOT b.${column}`);
  const stored = 'a.value <> b.value OR a.store <> b.store';
  const renewed = `${newExpiry} OR NOT a.store AND (${differs('time')} OR ${sessions ? never : differs('created')})`;
  if (sessions)
    return { changed: `${stored} OR ${sessions.itemChanged}`, rewritten: never, renewed, oneSided: [] };
  return {
    // Some exports drop the fractions of a second, which makes no new row.
    changed: `${stored} OR ${differs('read_once')} OR ${differs('user_area')} OR ${differs('creator')}
      OR ${differs('created')} AND coalesce(abs(a.created - b.created) >= ${String(second)}, 1)`,
    rewritten: differs('updator'),
    renewed,
    oneSided: oneSided.map((column) => optional[column]),
  };
}
