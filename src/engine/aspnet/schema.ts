/**
 * An entry is an item: its owner is the session id, its page the application, and its value the item as JSON.
 * Times are Unix milliseconds.
 */
export const tables = `
  CREATE TABLE asp_sessions (
    id INTEGER PRIMARY KEY, store INTEGER NOT NULL, owner INTEGER NOT NULL, page INTEGER NOT NULL, layout TEXT NOT NULL,
    items INTEGER NOT NULL, damaged_items INTEGER NOT NULL,
    created INTEGER, expires INTEGER, timeout INTEGER, locked INTEGER NOT NULL,
    lock_date INTEGER, lock_local INTEGER, lock_expires INTEGER, lock_cookie INTEGER, uninitialized INTEGER NOT NULL,
    compressed INTEGER NOT NULL, stored_size INTEGER NOT NULL, size INTEGER NOT NULL, damage TEXT, damage_at INTEGER
  );
  CREATE TABLE asp_bytes (entry INTEGER PRIMARY KEY, base64 TEXT NOT NULL);
  CREATE TABLE asp_applications (suffix TEXT NOT NULL, name TEXT NOT NULL);
  CREATE TABLE asp_files (path TEXT NOT NULL, facts TEXT NOT NULL);`;

export const indexes = 'CREATE INDEX asp_sessions_by_owner ON asp_sessions (owner)';

export const browsing = `
  CREATE INDEX IF NOT EXISTS asp_sessions_by_size ON asp_sessions (size);
  CREATE INDEX IF NOT EXISTS asp_sessions_by_expiry ON asp_sessions (expires);`;
