import type Database from 'better-sqlite3';
import { altered } from './refusals.ts';

/** By name, whatever the white space. */
function definitionsOf(db: Database.Database): Map<string, string> {
  const rows = db.prepare<[], unknown[]>('SELECT name, sql FROM sqlite_schema').raw().all();
  return new Map(rows.map(([name, sql]) => [String(name), String(sql).replace(/\s+/g, '')]));
}

/** Reading such a file would run its author's code. The one view is for other tools, and is never read here. */
export function refuseCode(db: Database.Database): void {
  const holds = (sql: string) => db.prepare(sql).get() !== undefined;
  if (
    holds(`SELECT 1 FROM sqlite_schema WHERE type = 'trigger'`) ||
    holds(`SELECT 1 FROM sqlite_schema WHERE type <> 'table' AND type <> 'index' AND name <> 'Sessions'`) ||
    holds(`SELECT 1 FROM sqlite_schema WHERE type = 'table' AND sql NOT GLOB 'CREATE TABLE *'`) ||
    holds(`SELECT 1 FROM sqlite_schema t, pragma_table_xinfo(t.name) WHERE t.type = 'table' AND hidden`)
  )
    throw altered();
}

/** All that `needed` defines must be there, and nothing that `allowed` does not define in the same words. */
export function vetDefinitions(
  db: Database.Database,
  needed: Database.Database,
  allowed: Database.Database,
): void {
  const [found, known] = [definitionsOf(db), definitionsOf(allowed)];
  for (const [name, sql] of found) if (known.get(name) !== sql) throw altered();
  for (const name of definitionsOf(needed).keys()) if (!found.has(name)) throw altered();
}
