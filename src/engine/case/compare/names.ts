import type Database from 'better-sqlite3';

const prefixOf = (column: string) => `rtrim(${column}, '0123456789')`;

/**
 * Fills `owners_met`, `keys_met` and `pages_met` with the names that both captures hold, and renumbers the other
 * capture's aliases: a name keeps its alias in the open case, and new names are numbered after those.
 */
export function meetNames(db: Database.Database, check: () => void): void {
  for (const table of ['owners', 'keys', 'pages']) {
    db.exec(`
      CREATE TEMP TABLE ${table}_met (own INTEGER PRIMARY KEY, other INTEGER UNIQUE);
      INSERT OR IGNORE INTO ${table}_met
        SELECT a.id, b.id FROM own.${table} a CROSS JOIN main.${table} b ON b.name = a.name`);
    check();
    db.exec(`
      DROP INDEX IF EXISTS main.${table}_by_alias;
      CREATE TEMP TABLE taken AS
        SELECT ${prefixOf('alias')} AS prefix, max(CAST(substr(alias, length(${prefixOf('alias')}) + 1) AS INTEGER)) AS last
        FROM own.${table} WHERE alias IS NOT NULL GROUP BY 1;
      UPDATE main.${table} AS t SET alias = fresh.alias FROM (
        SELECT n.id, n.prefix || (coalesce(last, 0) + row_number() OVER (PARTITION BY n.prefix ORDER BY n.name)) AS alias
        FROM (
          SELECT id, name, ${prefixOf('alias')} AS prefix FROM main.${table}
          WHERE alias IS NOT NULL AND id NOT IN (SELECT other FROM ${table}_met)
        ) n LEFT JOIN taken USING (prefix)
      ) fresh WHERE t.id = fresh.id;
      DROP TABLE taken`);
    check();
    db.exec(`
      UPDATE main.${table} AS t SET alias = a.alias FROM ${table}_met m JOIN own.${table} a ON a.id = m.own
      WHERE t.id = m.other AND t.alias IS NOT a.alias`);
  }
}
