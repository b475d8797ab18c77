import type { Replica } from '../../case/replica.ts';
import type { Upgrade } from '../../model/upgrade.ts';
import { parseObject, isObject } from '../catalog/values/json.ts';
import { quickFilters } from '../catalog/view/criteria.ts';
import { logColumns, logColumnsOf, isNumber, type LogTable } from './log-columns.ts';
import { unrecorded } from './requests.ts';
import { logIndexes, logTables } from './schema.ts';

/** Format 1 kept of a filter only this digest of its name (FNV-1a), and of sorters only that there was one. */
function digestOf(name: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return hash >>> 8;
}

/** The filters that can be told from their digests: the built-in ones, and the columns of the case's views. */
function knownFilters(replica: Replica): Map<unknown, string> {
  const names = new Set<string>(['Search', ...quickFilters]);
  const sql = `SELECT value AS view FROM entries WHERE key IN (SELECT id FROM keys WHERE kind = 'view')
    AND value LIKE '%ColumnFilterHash%' UNION ALL SELECT default_view FROM sites WHERE default_view NOT NULL`;
  for (const { view } of replica.each<{ view: string }>(sql)) {
    const columns = parseObject(view)?.ColumnFilterHash;
    if (isObject(columns)) for (const column of Object.keys(columns)) names.add(`_${column}`);
  }
  return new Map(Array.from(names, (name) => [digestOf(name), name]));
}

function withFilters(json: string, known: Map<unknown, string>): string {
  const { filled, emptied, sorted, ...details } = parseObject(json) ?? {};
  const named = (digests: unknown) =>
    (Array.isArray(digests) ? digests : []).map(
      (digest) => known.get(digest) ?? `_Column${String(Number(digest))}`,
    );
  const filters = [
    ...named(emptied).map((name) => [name, '']),
    ...named(filled).map((name) => [
      name,
      quickFilters.some((quick) => quick === name) ? 'true' : unrecorded,
    ]),
  ];
  return JSON.stringify({
    ...details,
    ...(filters.length > 0 && { filters: Object.fromEntries(filters) as object }),
    ...(sorted === true && { sorters: { [unrecorded]: 'asc' } }),
  });
}

/** Up to format 2 a request had all its fields in its own row, with each short text as its id in `terms`. */
function splitLog(): string {
  const namesOf = (table: LogTable) => logColumnsOf(table, 3).map(({ name }) => name);
  const isTerm = (column: string) =>
    logColumns.some(({ name, holds }) => name === column && !isNumber(holds));
  const distinct = (table: LogTable, names: string[]) => ({
    fill: `CREATE TEMP TABLE met_${table} AS SELECT DISTINCT ${names.join()} FROM former NOT INDEXED WHERE goes_on(id);
      CREATE INDEX temp.${table}_met ON met_${table} (${names.join()});
      INSERT INTO ${table} (id, ${names.join()}) SELECT rowid - 1,
        ${names.map((name) => (isTerm(name) ? `(SELECT text FROM terms WHERE id = ${name})` : name)).join()}
        FROM met_${table}`,
    id: `(SELECT rowid - 1 FROM met_${table} WHERE ${names.map((name) => `${name} IS former.${name}`).join(' AND ')})`,
  });
  const calls = distinct('calls', ['type', 'key', 'path', 'fault', 'error', 'details', ...namesOf('calls')]);
  const callers = distinct('callers', namesOf('callers'));
  const own = `id, time, log_id, owner, creator, updator, ${namesOf('requests').join()}`;
  return `ALTER TABLE requests RENAME TO former; ${logTables(3)} ${calls.fill}; ${callers.fill};
    INSERT INTO requests (${own}, call, caller) SELECT ${own}, ${calls.id}, ${callers.id} FROM former WHERE goes_on(id);
    DROP TABLE former; DROP TABLE terms; DROP TABLE met_calls; DROP TABLE met_callers; ${logIndexes}`;
}

export const upgrades: Upgrade<Replica>[] = [
  {
    format: 2,
    columns: {
      requests: ['elapsed INTEGER', 'referred INTEGER'],
      sites: ['views TEXT', 'filter_scripts TEXT', 'labels TEXT'],
    },
    rewrite(replica, between) {
      const known = knownFilters(replica);
      replica.db.function('with_filters', { directOnly: true }, (json: string) => {
        between();
        return withFilters(json, known);
      });
      replica.db.exec(`UPDATE calls SET details = with_filters(details)
        WHERE details GLOB '*"filled":*' OR details GLOB '*"emptied":*' OR details GLOB '*"sorted":*'`);
    },
  },
  { format: 3, columns: { requests: [] }, reshape: splitLog() },
  ...logColumns.flatMap(({ table, definition, since }) =>
    since === undefined ? [] : { format: since, columns: { [table]: [definition] } },
  ),
];
