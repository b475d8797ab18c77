import type { Store } from '../model/entry.ts';
import type { EntryFilter } from '../model/entry-filter.ts';
import type { Replica, SqlValue } from './replica.ts';
import { storeCode } from './schema.ts';

/** A filter whose people, sites and ages an application has turned into numbers. */
export interface ResolvedFilter extends Omit<EntryFilter, 'user' | 'site'> {
  user?: number | undefined;
  site?: number | undefined;
  timeAtAge(store: Store, age: number): number;
}

export interface Condition {
  /** A test on `entries e` that keeps SQLite off the column's index. */
  sql: string;
  params: SqlValue[];
  /** The same test, through that index. */
  lookup?: string;
  /** The same test for one store's entries, through the index of times. */
  inStore?(store: Store): Condition;
  /** How many entries pass, where the totals tell. */
  matches?: number;
}

export const joined = (conditions: Condition[], lead?: Condition): Condition => ({
  sql:
    conditions
      .map((condition) => `(${(condition === lead && lead.lookup) || condition.sql})`)
      .join(' AND ') || '1',
  params: conditions.flatMap((condition) => condition.params),
});

function byName(
  replica: Replica,
  column: 'owner' | 'key' | 'page',
  where: string,
  ...params: SqlValue[]
): Condition {
  const matches = replica.number(`SELECT total(entries) FROM ${column}s WHERE ${where}`, ...params) ?? 0;
  // SQLite compares with one or two numbers, where it would search a list.
  const few = replica.column<number>(`SELECT id FROM ${column}s WHERE ${where} LIMIT 3`, ...params);
  const isFew = few.length < 3;
  const ids = isFew ? `(${few.join()})` : `(SELECT id FROM ${column}s WHERE ${where})`;
  // Listing a quarter of a million owners takes longer than looking up the few that a page needs.
  const sql =
    column === 'owner' && !isFew && matches > 50_000
      ? `EXISTS (SELECT 1 FROM owners WHERE id = +e.owner AND (${where}))`
      : `+e.${column} IN ${ids}`;
  return {
    sql,
    params: isFew ? [] : params,
    matches,
    ...(column !== 'page' && { lookup: `e.${column} IN ${ids}` }),
  };
}

/** An entry is a site's by its Page, or by its key, as a lock is. */
function bySite(replica: Replica, site: number): Condition {
  const [pages, keys] = [
    '(SELECT id FROM pages WHERE site_id = ?)',
    '(SELECT id FROM keys WHERE site_id = ?)',
  ];
  const count = `SELECT (SELECT total(entries) FROM pages WHERE site_id = ?)
    + (SELECT count(*) FROM entries WHERE key IN ${keys} AND +page NOT IN ${pages})`;
  const matches = replica.number(count, site, site, site) ?? 0;
  return { sql: `+e.page IN ${pages} OR +e.key IN ${keys}`, params: [site, site], matches };
}

/** JSON escapes quotes and backslashes, twice in a column filter, and some writers escape all but ASCII. */
function spellings(text: string): string[] {
  const escaped = (inner: string) => JSON.stringify(inner).slice(1, -1);
  const ascii = escaped(text).replace(
    /[^\0-\x7f]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return [...new Set([text, escaped(text), escaped(escaped(text)), ascii])];
}

function byValue(text: string): Condition {
  // Japanese text has spaces of either width.
  const spaced = new Set([text, text.replace(/\s+/g, ' '), text.replace(/\s+/g, '\u3000')]);
  const params = [...spaced].flatMap(spellings).map((spelling) => `%${spelling.replace(/[\\%_]/g, '\\$&')}%`);
  return { sql: params.map(() => "e.value LIKE ? ESCAPE '\\'").join(' OR '), params };
}

function byAge(filter: ResolvedFilter, comparison: '<=' | '>', age: number): Condition {
  const params = [filter.timeAtAge('redis', age), filter.timeAtAge('rdb', age)];
  return {
    sql: `+e.time ${comparison} iif(e.store, ?, ?)`,
    params,
    inStore: (store) => ({
      sql: `e.store = ? AND e.time ${comparison} ?`,
      params: [storeCode[store], filter.timeAtAge(store, age)],
    }),
  };
}

export function conditionsOf(replica: Replica, filter: ResolvedFilter): Condition[] {
  const { ids, store, owner, ownerKind, user, site, key, keyKind, page, minAge, maxAge, search } = filter;
  const conditions: Condition[] = [];
  if (ids) {
    const sql = 'e.id IN (SELECT value FROM json_each(?))';
    conditions.push({ sql, lookup: sql, params: [JSON.stringify(ids)], matches: ids.length });
  }
  if (store) conditions.push({ sql: '+e.store = ?', params: [storeCode[store]] });
  if (owner !== undefined) {
    conditions.push(
      byName(replica, 'owner', 'name IN (?, ?) OR alias = ?', owner, owner.toUpperCase(), owner),
    );
  }
  if (ownerKind !== undefined) conditions.push(byName(replica, 'owner', 'kind = ?', ownerKind));
  if (user !== undefined) conditions.push(byName(replica, 'owner', 'user_id = ?', user));
  if (key !== undefined) {
    conditions.push(byName(replica, 'key', 'name GLOB ? OR alias = ?', key.replace(/[[?]/g, '[$&]'), key));
  }
  if (keyKind !== undefined) conditions.push(byName(replica, 'key', 'kind = ?', keyKind));
  if (page !== undefined) conditions.push(byName(replica, 'page', 'name = ? OR alias = ?', page, page));
  if (site !== undefined) conditions.push(bySite(replica, site));
  if (minAge !== undefined) conditions.push(byAge(filter, '<=', minAge));
  if (maxAge !== undefined) conditions.push(byAge(filter, '>', maxAge));
  if (search) conditions.push(byValue(search));
  return conditions;
}
