/** "LOUP", in the header of every case. */
export const applicationId = 0x4c4f5550;
export const formatVersion = 3;

/** Run last, so that only a whole file passes for a case. */
export const caseStamp = `PRAGMA application_id = ${String(applicationId)}; PRAGMA user_version = ${String(formatVersion)}`;

export const storeCode = { rdb: 0, redis: 1 } as const;

/** By the name of a column, the table whose ids it holds. Those are numbered from 0, without gaps. */
export const referredTables: Partial<Record<string, string>> = {
  owner: 'owners',
  key: 'keys',
  page: 'pages',
  call: 'calls',
  caller: 'callers',
};

/** What was kept of each HAR file and application log. Format 2 added it. */
export const recordingsTable = 'CREATE TABLE recordings (id INTEGER PRIMARY KEY, facts TEXT NOT NULL);';

/** Names are interned, so that an entry is a short run of integers with its value last. */
export const tables = `
  CREATE TABLE about (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE sources (id INTEGER PRIMARY KEY, description TEXT NOT NULL);
  CREATE TABLE settings (name TEXT NOT NULL, origin TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (name, origin));
  CREATE TABLE notebook (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, text TEXT NOT NULL, written TEXT);
  CREATE TABLE owners (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL, alias TEXT, user_id INTEGER,
    traits INTEGER NOT NULL, entries INTEGER NOT NULL, bytes INTEGER NOT NULL, latest INTEGER, expires INTEGER
  );
  CREATE TABLE keys (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL, alias TEXT, site_id INTEGER, details TEXT,
    entries INTEGER NOT NULL, bytes INTEGER NOT NULL
  );
  CREATE TABLE pages (id INTEGER PRIMARY KEY, name TEXT NOT NULL, alias TEXT, site_id INTEGER, entries INTEGER NOT NULL);
  CREATE TABLE entries (
    id INTEGER PRIMARY KEY, store INTEGER NOT NULL, owner INTEGER NOT NULL, key INTEGER NOT NULL, page INTEGER NOT NULL,
    time INTEGER, size INTEGER NOT NULL, marks INTEGER NOT NULL, moment INTEGER, read_once INTEGER, user_area INTEGER,
    creator INTEGER, updator INTEGER, created INTEGER, details TEXT, value TEXT NOT NULL
  );
  ${recordingsTable}`;

export const entryIndexes = `
  CREATE INDEX entries_by_owner ON entries (owner);
  CREATE INDEX entries_by_key ON entries (key, page);`;

export const nameIndexes = `
  CREATE INDEX owners_by_name ON owners (name);
  CREATE INDEX keys_by_name ON keys (name);
  CREATE INDEX keys_by_kind ON keys (kind);
  CREATE INDEX pages_by_name ON pages (name);`;

/** Each covers every column that a list can be filtered by, so that scrolling never visits the table. */
export const browsingIndexes = `
  CREATE INDEX IF NOT EXISTS entries_by_time ON entries (store, time, key, page, owner, size);
  CREATE INDEX IF NOT EXISTS entries_by_size ON entries (size, key, page, owner, store, time);
  CREATE INDEX IF NOT EXISTS owners_by_user ON owners (user_id) WHERE user_id IS NOT NULL;
  CREATE INDEX IF NOT EXISTS owners_by_alias ON owners (alias) WHERE alias IS NOT NULL;`;
