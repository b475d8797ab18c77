import type { Replica } from '../replica.ts';
import { referredTables } from '../schema.ts';
import { altered } from './refusals.ts';

/** The last time that a `Date` can hold. */
export const LAST_DATE = 8.64e15;
const timeColumns = ['time', 'created', 'updated', 'moment'];

const isObject = (column: string) => `CASE WHEN json_valid(${column}) THEN ${column} GLOB '{*' END`;
const isListOf = (type: string, column: string) =>
  `CASE WHEN json_valid(${column}) THEN ${column} GLOB '[[]*'
    AND NOT EXISTS (SELECT 1 FROM json_each(${column}) item WHERE item.type <> '${type}') END`;

/** What is shown unmasked, or parsed, by the name of its column. */
const textForms: Partial<Record<string, string>> = {
  kind: `length(kind) < 40 AND kind NOT GLOB '*[^a-z-]*'`,
  alias: `length(alias) < 30 AND rtrim(alias, '0123456789') GLOB '?*-' AND rtrim(alias, '0123456789') NOT GLOB '*[^A-Za-z_:-]*'`,
  written: `written GLOB '####-##-##T##:##[-+]##:##'`.replaceAll('#', '[0-9]'),
  details: isObject('details'),
  facts: isObject('facts'),
  views: isListOf('object', 'views'),
  labels: isListOf('object', 'labels'),
  filter_scripts: isListOf('text', 'filter_scripts'),
  // The messages in it are walked by recursion, so it must be shallow.
  description: `${isObject('description')} AND (SELECT max(length(fullkey)) FROM json_tree(description)) < 500`,
};

interface Column {
  name: string;
  type: string;
  required: number;
}

/** Names are numbered without gaps, so a range shows that a reference leads somewhere, with no look-up. */
function idsOf(replica: Replica, table: string): string {
  const count = replica.number(`SELECT count(*) FROM ${table}`) ?? 0;
  const [first, last] = ['min', 'max'].map((end) => replica.number(`SELECT ${end}(id) FROM ${table}`));
  if (count > 0 && (first !== 0 || last !== count - 1)) throw altered(table);
  return `0 AND ${String(count - 1)}`;
}

/** Text and blobs sort after every number, so a range also tests the type. */
function conditionFor(replica: Replica, { name, type, required }: Column): string {
  const names = referredTables[name];
  const largest = String(timeColumns.includes(name) ? LAST_DATE : 1e300);
  const isSound =
    type === 'TEXT'
      ? `typeof(${name}) = 'text' AND ${textForms[name] ?? '1'}`
      : `+${name} BETWEEN ${names ? idsOf(replica, names) : `-${largest} AND ${largest}`}`;
  return required ? `(${isSound})` : `(${name} IS NULL OR ${isSound})`;
}

/** SQLite lets any column hold anything. Call it once the definitions are known to be the format's own. */
export function vetRows(replica: Replica, between: () => void): void {
  for (const table of replica.column<string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`)) {
    between();
    const conditions = replica
      .rows<Column>('SELECT name, type, "notnull" AS required FROM pragma_table_info(?)', table)
      .map((column) => conditionFor(replica, column));
    const unsound = `SELECT 1 FROM ${table} NOT INDEXED WHERE (${conditions.join(' AND ')}) IS NOT TRUE LIMIT 1`;
    if (replica.number(unsound) !== null) throw altered(table);
  }
}
