import { writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { meantBy, ownerKindOf } from '../catalog/index.ts';
import { redisItem, type Item } from '../simulator/item.ts';
import { ownerOfHash } from '../store/field.ts';

/** Something that befell one of Pleasanter's hashes in a step. */
export type Happening =
  | { what: 'expired'; hash: string; at: number }
  | { what: 'consumed' | 'deleted' | 'renewed'; hash: string }
  | { what: 'written' | 'unrestorable' | 'removed'; hash: string; field: string };

export interface LoggedStep {
  time: number | null;
  name: string;
  args: string[];
  /** Whether it is a known command on Pleasanter's hashes. Any other's arguments are secret. */
  own: boolean;
  happenings: Happening[];
}

/** The step before the first, in which the starting state is laid down. */
export const START = -1;

/** A field is there after each step from `since` to just before `until`, so any moment can be looked up. */
const tables = `
  CREATE TABLE steps (id INTEGER PRIMARY KEY, step TEXT NOT NULL);
  CREATE TABLE notable (id INTEGER PRIMARY KEY, step INTEGER NOT NULL);
  CREATE TABLE hashes (name TEXT PRIMARY KEY, expires INTEGER) WITHOUT ROWID;
  CREATE INDEX hashes_by_expiry ON hashes (expires);
  CREATE TABLE expiries (hash TEXT NOT NULL, since INTEGER NOT NULL, expires INTEGER, PRIMARY KEY (hash, since)) WITHOUT ROWID;
  CREATE TABLE fields (hash TEXT NOT NULL, field TEXT NOT NULL, since INTEGER NOT NULL, until INTEGER, value TEXT NOT NULL);
  CREATE INDEX fields_by_hash ON fields (hash, until, field);
  CREATE TABLE ending (hash TEXT, field TEXT, value TEXT, expires INTEGER, entry INTEGER, change TEXT, UNIQUE (hash, field));
  CREATE TABLE names (kind TEXT NOT NULL, name TEXT NOT NULL, prefix TEXT NOT NULL, alias TEXT, UNIQUE (kind, name));`;

type Value = string | number | null;

/** The scratch file of one replayed log. */
export class Journal {
  readonly db: Database.Database;
  readonly #statements = new Map<string, Database.Statement<Value[]>>();

  constructor(path: string, mode: 'write' | 'read') {
    if (mode === 'write') writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
    this.db = new Database(path, { readonly: mode === 'read', fileMustExist: true });
    if (mode === 'write')
      this.db.exec(`PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN; ${tables}`);
  }

  run(sql: string, ...params: Value[]): number {
    return this.#prepare(sql).run(...params).changes;
  }

  rows<Row>(sql: string, ...params: Value[]): Row[] {
    return this.#prepare(sql).all(...params) as Row[];
  }

  /** The first column of the first row; undefined if there is no row. */
  value(sql: string, ...params: Value[]): unknown {
    return this.#prepare(sql)
      .pluck()
      .get(...params);
  }

  /** A hash as it was after a step. */
  itemsAfter(step: number, hash: string): Item[] {
    const expiresAt = this.value(
      'SELECT expires FROM expiries WHERE hash = ? AND since <= ? ORDER BY since DESC LIMIT 1',
      hash,
      step,
    ) as number | null | undefined;
    return this.rows<{ field: string; value: string }>(
      'SELECT field, value FROM fields WHERE hash = ? AND since <= ? AND (until IS NULL OR until > ?) ORDER BY field',
      hash,
      step,
      step,
    ).map(({ field, value }) => itemOf(hash, field, value, expiresAt));
  }

  *lastItems(): Generator<Item> {
    const live = this.db.prepare<[], { hash: string; field: string; value: string; expires: number | null }>(
      'SELECT hash, field, value, expires FROM hashes CROSS JOIN fields ON hash = name AND until IS NULL',
    );
    for (const { hash, field, value, expires } of live.iterate()) yield itemOf(hash, field, value, expires);
  }

  #prepare(sql: string): Database.Statement<Value[]> {
    const statement = this.#statements.get(sql) ?? this.db.prepare<Value[]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

export const itemOf = (hash: string, field: string, value = '', expiresAt: number | null = null): Item => ({
  ...redisItem({ ...ownerOfHash(hash), ...meantBy(field), value }),
  expiresAt,
});

export const isSessionHash = (hash: string): boolean =>
  ownerKindOf(ownerOfHash(hash).owner, false).id !== 'unknown';
