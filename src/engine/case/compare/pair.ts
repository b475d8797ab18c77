import Database from 'better-sqlite3';
import type { SessionSql } from '../../model/comparing.ts';
import type { Store } from '../../model/entry.ts';
import type { Renaming } from '../../model/preflight.ts';
import { storeCode } from '../schema.ts';
import { conditionsFor, type Conditions } from './conditions.ts';
import { listDifferences } from './listing.ts';
import { meetNames } from './names.ts';
import { findRotations } from './rotations.ts';
import { changes, codeOf, otherSide, ownSide, type Change } from './sides.ts';

export interface Pairing {
  /** The open case, which is only read. */
  own: string;
  /** The engine's own copy of the other capture. It takes the table `differences`. */
  other: string;
  ownIsEarlier: boolean;
  /** The stores that both captured. With none, entries are matched across the stores. */
  stores: Store[];
  renaming: Renaming;
  sessions: SessionSql | undefined;
}

export type Tally = Record<Change | 'same' | 'rotations', number>;

const sliceRows = 50_000;

/** A Redis field's ReadOnce is part of its address, since it lies in a hash of its own. */
const pairUp = (change: string, from: string, sameStore: boolean) => `
  INSERT OR IGNORE INTO pairs SELECT a.id, b.id, ${change}
  FROM ${from} CROSS JOIN keys_met km ON km.own = a.key CROSS JOIN pages_met pm ON pm.own = a.page
    CROSS JOIN main.entries b INDEXED BY entries_by_address ON b.owner = om.other AND b.key = km.other AND b.page = pm.other
  WHERE ${sameStore ? 'a.store = b.store AND (NOT a.store OR a.read_once IS b.read_once)' : '1'}`;

/** Null where the two are the same. */
const changeBy = (changed: string, renewed: string) =>
  `CASE WHEN ${changed} THEN ${codeOf('changed')} WHEN ${renewed} THEN ${codeOf('renewed')} END`;

const pairSessions = ({ table, changed, renewed }: SessionSql, sameStore: boolean) => `
  CREATE INDEX main.sessions_by_address ON ${table} (owner, page);
  INSERT OR IGNORE INTO session_pairs SELECT a.id, b.id, ${changeBy(changed, renewed)}
  FROM own.${table} a CROSS JOIN owners_met om ON om.own = a.owner CROSS JOIN pages_met pm ON pm.own = a.page
    CROSS JOIN main.${table} b INDEXED BY sessions_by_address ON b.owner = om.other AND b.page = pm.other
  WHERE ${sameStore ? 'a.store = b.store' : '1'}`;

export interface Paired extends Pick<Conditions, 'oneSided'> {
  tally: Tally;
  /** Whether they share a session or an untouched entry, which two installations never do. */
  related: boolean;
}

/** Only random identifiers have an alias. */
const sharedSession =
  'SELECT 1 FROM owners_met om CROSS JOIN own.owners o ON o.id = om.own WHERE o.alias NOT NULL LIMIT 1';

/** Matches the entries of two captures by owner, key and page. `check` may throw to cancel. */
export function pairCaptures(
  { own, other, ownIsEarlier, stores, renaming, sessions }: Pairing,
  check: () => void,
): Paired {
  const sides = ownIsEarlier
    ? { earlier: ownSide, later: otherSide }
    : { earlier: otherSide, later: ownSide };
  const sameStore = stores.length > 0;
  const db = new Database(other, { fileMustExist: true });
  const number = (sql: string) => db.prepare<[], number | null>(sql).pluck().get() ?? 0;
  try {
    db.exec(`PRAGMA trusted_schema = OFF; PRAGMA temp_store = MEMORY; PRAGMA journal_mode = MEMORY;
      PRAGMA synchronous = OFF; PRAGMA cache_size = -64000; PRAGMA threads = 2`);
    db.prepare('ATTACH ? AS own').run(own);
    db.exec(`PRAGMA own.cache_size = -32000; BEGIN;
      CREATE INDEX main.entries_by_address ON entries (owner, key, page);
      CREATE TEMP TABLE pairs (own INTEGER PRIMARY KEY, other INTEGER UNIQUE, change INTEGER);
      CREATE TEMP TABLE session_pairs (own INTEGER PRIMARY KEY, other INTEGER UNIQUE, change INTEGER)`);
    meetNames(db, check);
    const { changed, rewritten, renewed, oneSided } = conditionsFor(db, sessions);
    const from = 'own.entries a CROSS JOIN owners_met om ON om.own = a.owner AND a.id > ? AND a.id <= ?';
    const slice = db.prepare(pairUp(changeBy(`${changed} OR ${rewritten}`, renewed), from, sameStore));
    for (let after = 0, last = number('SELECT max(id) FROM own.entries'); after < last; after += sliceRows) {
      check();
      slice.run(after, after + sliceRows);
    }
    findRotations(db, sides, renaming, check);
    const moved = `iif(${changed}, ${codeOf('changed')}, ${codeOf('moved')})`;
    db.exec(pairUp(moved, 'rotations om CROSS JOIN own.entries a ON a.owner = om.own', sameStore));
    if (sessions) db.exec(pairSessions(sessions, sameStore));
    const compared = sameStore ? `store IN (${stores.map((store) => storeCode[store]).join()})` : '1';
    listDifferences(db, { sides, compared, sessions }, check);
    const counts = changes.map((change) => [
      change,
      number(`SELECT count(*) FROM main.differences WHERE change = ${codeOf(change)}`),
    ]);
    const tally = {
      ...(Object.fromEntries(counts) as Record<Change, number>),
      same: number('SELECT count(*) FROM pairs WHERE change IS NULL'),
      rotations: number('SELECT count(*) FROM rotations'),
    };
    const related = tally.same > 0 || number(sharedSession) > 0;
    db.exec('COMMIT');
    return { tally, related, oneSided };
  } finally {
    db.close();
  }
}
