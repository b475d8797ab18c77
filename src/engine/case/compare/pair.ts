import Database from 'better-sqlite3';
import type { Store } from '../../model/entry.ts';
import type { Renaming } from '../../model/move.ts';
import { storeCode } from '../schema.ts';
import { meetNames } from './names.ts';
import { findRotations } from './rotations.ts';
import { changes, otherSide, ownSide, type Change, type Side, type Sides } from './sides.ts';

export interface Pairing {
  /** The open case, which is only read. */
  own: string;
  /** The engine's own copy of the other capture. It takes the table `differences`. */
  other: string;
  ownIsEarlier: boolean;
  /** The stores that both captured. With none, entries are matched across the stores. */
  stores: Store[];
  renaming: Renaming;
}

export type Tally = Record<Change | 'same' | 'rotations', number>;

const sliceRows = 50_000;
const codeOf = (change: Change) => String(changes.indexOf(change));

/** A Redis field's ReadOnce is part of its address, since it lies in a hash of its own. */
const pairUp = (owners: 'owners_met' | 'rotations', from: string, sameStore: boolean) => `
  INSERT OR IGNORE INTO pairs
  SELECT a.id, b.id, CASE
    WHEN a.value <> b.value OR a.store <> b.store OR (a.read_once IS 1) <> (b.read_once IS 1)
      OR (a.user_area IS 1) <> (b.user_area IS 1) THEN ${codeOf('changed')}
    ${owners === 'rotations' ? `ELSE ${codeOf('moved')}` : `WHEN abs(a.time - b.time) > iif(a.store, 1000, 0) OR a.store AND (a.time IS NULL) <> (b.time IS NULL) THEN ${codeOf('renewed')}`} END
  FROM ${from} CROSS JOIN keys_met km ON km.own = a.key CROSS JOIN pages_met pm ON pm.own = a.page
    CROSS JOIN main.entries b INDEXED BY entries_by_address ON b.owner = om.other AND b.key = km.other AND b.page = pm.other
  WHERE ${sameStore ? 'a.store = b.store AND (NOT a.store OR a.read_once IS b.read_once)' : '1'}`;

function list(db: Database.Database, { earlier, later }: Sides, compared: string, check: () => void): void {
  const insert = (change: Change, { schema }: Side, ids: string, from: string) => {
    check();
    db.exec(`INSERT INTO main.differences (change, earlier, later, user)
      SELECT ${codeOf(change)}, ${ids}, o.user_id FROM ${from}
        CROSS JOIN ${schema}.owners o ON o.id = e.owner CROSS JOIN ${schema}.keys k ON k.id = e.key
        CROSS JOIN ${schema}.pages g ON g.id = e.page
      ORDER BY o.name, k.name, g.name, e.store, e.read_once`);
  };
  const unpaired = ({ schema, column }: Side) =>
    `(SELECT id, owner, key, page, store, read_once FROM ${schema}.entries
      WHERE ${compared} AND id NOT IN (SELECT ${column} FROM pairs)) e`;
  db.exec(`DROP TABLE IF EXISTS main.differences;
    CREATE TABLE main.differences (id INTEGER PRIMARY KEY, change INTEGER, earlier INTEGER, later INTEGER, user INTEGER)`);
  insert('added', later, 'NULL, e.id', unpaired(later));
  insert('removed', earlier, 'e.id, NULL', unpaired(earlier));
  for (const change of ['changed', 'moved', 'renewed'] as const) {
    const from = `pairs p CROSS JOIN ${later.schema}.entries e ON e.id = p.${later.column} AND p.change = ${codeOf(change)}`;
    insert(change, later, `p.${earlier.column}, e.id`, from);
  }
  db.exec('CREATE INDEX main.differences_by_user ON differences (user, change) WHERE user IS NOT NULL');
}

export interface Paired {
  tally: Tally;
  /** Whether they share a session or an untouched entry, which two installations never do. */
  related: boolean;
}

/** Only random identifiers have an alias. */
const sharedSession =
  'SELECT 1 FROM owners_met om CROSS JOIN own.owners o ON o.id = om.own WHERE o.alias NOT NULL LIMIT 1';

/** Matches the entries of two captures by owner, key and page. `check` may throw to cancel. */
export function pairCaptures(
  { own, other, ownIsEarlier, stores, renaming }: Pairing,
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
      CREATE TEMP TABLE pairs (own INTEGER PRIMARY KEY, other INTEGER UNIQUE, change INTEGER)`);
    meetNames(db, check);
    const from = 'own.entries a CROSS JOIN owners_met om ON om.own = a.owner AND a.id > ? AND a.id <= ?';
    const slice = db.prepare(pairUp('owners_met', from, sameStore));
    for (let after = 0, last = number('SELECT max(id) FROM own.entries'); after < last; after += sliceRows) {
      check();
      slice.run(after, after + sliceRows);
    }
    findRotations(db, sides, renaming, check);
    db.exec(pairUp('rotations', 'rotations om CROSS JOIN own.entries a ON a.owner = om.own', sameStore));
    list(db, sides, sameStore ? `store IN (${stores.map((store) => storeCode[store]).join()})` : '1', check);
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
    return { tally, related };
  } finally {
    db.close();
  }
}
