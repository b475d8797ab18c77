import type Database from 'better-sqlite3';
import type { Entry, Store } from '../model/entry.ts';
import type { Origin, Settings, SettingValue } from '../model/setting.ts';
import { storeCode } from './schema.ts';
import type { SourceRecord, TableCount } from './source.ts';

export type SqlValue = string | number | null;

/** `alias` is null where the name itself is plain. */
export interface OwnerRecord {
  id: number;
  name: string;
  kind: string;
  alias: string | null;
  userId: number | null;
  traits: number;
  entries: number;
  bytes: number;
}

export interface KeyRecord {
  id: number;
  name: string;
  kind: string;
  alias: string | null;
  siteId: number | null;
}

export type PageRecord = Omit<KeyRecord, 'kind'>;

export interface Selection {
  store?: Store;
  keyKinds?: readonly string[];
  owner?: string;
  /** SQL on the columns of `entries e`. The empty page has id 0. */
  where?: string;
  params?: SqlValue[];
  orderBy?: string;
  limit?: number;
}

type Flag = 0 | 1 | null;

interface StoredEntry extends Omit<Entry, 'store' | 'readOnce' | 'userArea' | 'details'> {
  store: 0 | 1;
  readOnce: Flag;
  userArea: Flag;
  details: string | null;
}

const entryColumns = `
  e.id, e.store, (SELECT name FROM owners WHERE id = e.owner) AS owner,
  (SELECT name FROM keys WHERE id = e.key) AS key, (SELECT name FROM pages WHERE id = e.page) AS page,
  e.read_once AS readOnce, e.user_area AS userArea, e.creator, e.updator, e.created AS createdTime,
  iif(e.store, NULL, e.time) AS updatedTime, iif(e.store, e.time, NULL) AS expiresAt,
  e.size, e.marks, e.moment, e.details`;

const toEntry = (stored: StoredEntry): Entry => ({
  ...stored,
  store: stored.store === storeCode.redis ? 'redis' : 'rdb',
  readOnce: stored.readOnce === null ? null : stored.readOnce === 1,
  userArea: stored.userArea === null ? null : stored.userArea === 1,
  details: stored.details === null ? null : (JSON.parse(stored.details) as Entry['details']),
});

function conditionOf({ store, keyKinds, owner, where, params = [] }: Selection): [string, SqlValue[]] {
  const parts: [string, ...SqlValue[]][] = [['1']];
  if (store) parts.push(['+e.store = ?', storeCode[store]]);
  if (owner !== undefined) parts.push(['e.owner = (SELECT id FROM owners WHERE name = ?)', owner]);
  if (keyKinds) {
    // An owner has few entries, so the `+` keeps SQLite off the key index when one is named.
    const key = owner === undefined ? 'e.key' : '+e.key';
    parts.push([
      `${key} IN (SELECT id FROM keys WHERE kind IN (${keyKinds.map(() => '?').join()}))`,
      ...keyKinds,
    ]);
  }
  if (where) parts.push([`(${where})`, ...params]);
  return [parts.map(([sql]) => sql).join(' AND '), parts.flatMap(([, ...values]) => values)];
}

/** A loaded case, open for reading. Its evidence never changes. */
export class Replica {
  readonly db: Database.Database;
  readonly sources: SourceRecord[];
  readonly #statements = new Map<string, Database.Statement<SqlValue[]>>();

  constructor(db: Database.Database) {
    this.db = db;
    this.sources = this.column<string>('SELECT description FROM sources ORDER BY id').map(
      (description) => JSON.parse(description) as SourceRecord,
    );
  }

  #prepare(sql: string): Database.Statement<SqlValue[]> {
    let statement = this.#statements.get(sql);
    if (!statement || statement.busy) {
      statement = this.db.prepare<SqlValue[]>(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  rows<Row>(sql: string, ...params: SqlValue[]): Row[] {
    return this.#prepare(sql)
      .pluck(false)
      .all(...params) as Row[];
  }

  /** As `rows`, one at a time. Other queries may run meanwhile. */
  each<Row>(sql: string, ...params: SqlValue[]): IterableIterator<Row> {
    return this.#prepare(sql)
      .pluck(false)
      .iterate(...params) as IterableIterator<Row>;
  }

  /** As `each`, with a row as a list, which is quicker to make. */
  cells(sql: string, ...params: SqlValue[]): IterableIterator<SqlValue[]> {
    return this.#prepare(sql)
      .raw()
      .iterate(...params) as IterableIterator<SqlValue[]>;
  }

  allCells(sql: string, ...params: SqlValue[]): SqlValue[][] {
    return this.#prepare(sql)
      .raw()
      .all(...params) as SqlValue[][];
  }

  column<Value>(sql: string, ...params: SqlValue[]): Value[] {
    return this.#prepare(sql)
      .pluck()
      .all(...params) as Value[];
  }

  /** The first column of the first row, or null. */
  number(sql: string, ...params: SqlValue[]): number | null {
    return (this.#prepare(sql)
      .pluck()
      .get(...params) ?? null) as number | null;
  }

  about(name: 'application' | 'aliasKey'): string {
    return this.column<string>('SELECT value FROM about WHERE name = ?', name)[0] ?? '';
  }

  settings(origin: Origin): Settings {
    const rows = this.rows<{ name: string; value: string }>(
      'SELECT name, value FROM settings WHERE origin = ?',
      origin,
    );
    return Object.fromEntries(
      rows.map(({ name, value }) => [name, { value: JSON.parse(value) as SettingValue, origin }]),
    );
  }

  /** Whether a snapshot of this store was read, and whether all of it was. */
  coverage(store: Store): 'none' | 'partial' | 'whole' {
    const snapshots = this.sources.filter((source) => source.store === store);
    if (snapshots.length === 0) return 'none';
    return snapshots.every((source) => source.storeComplete) ? 'whole' : 'partial';
  }

  /** Whether some Redis keys came from a client's output, which may leave their TTLs out. */
  get lacksTtls(): boolean {
    return this.sources.some(({ excerpt }) => excerpt);
  }

  /** A context table, if any source had rows of it. */
  table(name: string): TableCount | undefined {
    return this.sources
      .flatMap((source) => source.context)
      .find(({ table, rows }) => table === name && rows > 0);
  }

  *entries(selection: Selection): Generator<Entry> {
    const [condition, params] = conditionOf(selection);
    const order = selection.orderBy ? `ORDER BY ${selection.orderBy}` : '';
    const sql = `SELECT ${entryColumns} FROM entries e WHERE ${condition} ${order} LIMIT ?`;
    for (const stored of this.each<StoredEntry>(sql, ...params, selection.limit ?? -1)) yield toEntry(stored);
  }

  count(selection: Selection): number {
    const [condition, params] = conditionOf(selection);
    return this.number(`SELECT count(*) FROM entries e WHERE ${condition}`, ...params) ?? 0;
  }

  entry(id: number): Entry | undefined {
    return this.rows<StoredEntry>(`SELECT ${entryColumns} FROM entries e WHERE e.id = ?`, id).map(toEntry)[0];
  }

  value(id: number): string {
    return this.column<string>('SELECT value FROM entries WHERE id = ?', id)[0] ?? '';
  }

  owner(name: string): OwnerRecord | undefined {
    const columns = 'id, name, kind, alias, user_id AS userId, traits, entries, bytes';
    return this.rows<OwnerRecord>(`SELECT ${columns} FROM owners WHERE name = ?`, name)[0];
  }

  key(name: string): KeyRecord | undefined {
    return this.rows<KeyRecord>(
      'SELECT id, name, kind, alias, site_id AS siteId FROM keys WHERE name = ?',
      name,
    )[0];
  }

  page(name: string): PageRecord | undefined {
    return this.rows<PageRecord>(
      'SELECT id, name, alias, site_id AS siteId FROM pages WHERE name = ?',
      name,
    )[0];
  }
}
