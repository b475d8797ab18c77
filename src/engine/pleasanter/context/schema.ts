import { logColumnsOf, type LogTable } from './log-columns.ts';
import { actor } from './requests.ts';

const wallTime = (column: string) => `strftime('%Y-%m-%d %H:%M:%f', ${column} / 1000.0, 'unixepoch')`;

/**
 * A request is a row of numbers. What it asked is in `calls`, and from where to where it went in `callers`.
 * A `?` in a call's path stands for the request's `path_id`, so that the calls for all records are one.
 */
export function logTables(format?: number): string {
  const listed = (table: LogTable) =>
    logColumnsOf(table, format)
      .map(({ definition }) => definition)
      .join(', ');
  return `
  CREATE TABLE callers (id INTEGER PRIMARY KEY, ${listed('callers')});
  CREATE TABLE calls (
    id INTEGER PRIMARY KEY, type INTEGER, key INTEGER, path TEXT, fault TEXT, error TEXT, details TEXT, ${listed('calls')}
  );
  CREATE TABLE requests (
    id INTEGER PRIMARY KEY, time INTEGER NOT NULL, log_id INTEGER, owner INTEGER, creator INTEGER, updator INTEGER,
    path_id INTEGER, call INTEGER NOT NULL, caller INTEGER NOT NULL, ${listed('requests')}
  );`;
}

export const logIndexes = `
  CREATE INDEX requests_by_owner ON requests (owner, time);
  CREATE INDEX requests_by_time ON requests (time);
  CREATE INDEX calls_by_fault ON calls (fault) WHERE fault IS NOT NULL;`;

/** Times are the database's wall time. */
export const tables = `
  CREATE TABLE users (id INTEGER PRIMARY KEY, login TEXT, name TEXT, disabled INTEGER, lockout INTEGER);
  CREATE TABLE sites (
    id INTEGER PRIMARY KEY, tenant_id INTEGER, title TEXT, reference_type TEXT,
    save_view_type INTEGER, default_view_id INTEGER, default_view TEXT, settings_digest TEXT,
    updated INTEGER, updator INTEGER, views TEXT, filter_scripts TEXT, labels TEXT
  );
  CREATE TABLE items (id INTEGER PRIMARY KEY, site_id INTEGER);
  ${logTables()}
  CREATE TABLE mcp_calls (id INTEGER PRIMARY KEY, time INTEGER, tool TEXT, client TEXT, address TEXT, user_id INTEGER);

  CREATE VIEW Sessions AS
    SELECT o.name AS SessionGuid, k.name AS Key, p.name AS Page, e.value AS Value, e.read_once AS ReadOnce,
      e.user_area AS UserArea, e.creator AS Creator, e.updator AS Updator, ${wallTime('e.created')} AS CreatedTime,
      iif(e.store, NULL, ${wallTime('e.time')}) AS UpdatedTime, iif(e.store, 'redis', 'rdb') AS Store,
      iif(e.store, ${wallTime('e.time')}, NULL) AS ExpiresAt
    FROM entries e JOIN owners o ON o.id = e.owner JOIN keys k ON k.id = e.key JOIN pages p ON p.id = e.page;`;

export const indexes = `CREATE INDEX users_by_login ON users (login COLLATE NOCASE); ${logIndexes}`;

export const browsing = `
  CREATE INDEX IF NOT EXISTS requests_by_actor ON requests (${actor}, time, owner);
  CREATE INDEX IF NOT EXISTS requests_by_call ON requests (call, time);`;
