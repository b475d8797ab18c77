/**
 * What a column holds decides how it is read, where it is kept, and what a shareable case keeps of it. A `number` is
 * rounded up, and a `referrer` is 1 if it is a page of the same site, else 0. The others are short texts that repeat.
 * A `word` is a name from Pleasanter's code, and `text` may be anything.
 */
export type NumberKind = 'number' | 'referrer';
export type TextKind = 'word' | 'address' | 'agent' | 'host' | 'version' | 'text';

/** Requests repeat what they ask and where they come from, so each of those is kept once, in a table of its own. */
const tableOf = {
  number: 'requests',
  referrer: 'calls',
  word: 'calls',
  text: 'calls',
  address: 'callers',
  agent: 'callers',
  host: 'callers',
  version: 'callers',
} as const;

export type LogTable = (typeof tableOf)[keyof typeof tableOf];

interface LogColumn {
  /** Its name in SysLogs. */
  source: string;
  holds: NumberKind | TextKind;
  /** The format of cases that first had it, if later than 3. Such columns are listed in the order of their coming. */
  since?: number;
}

/** The columns of SysLogs that are each kept as one field. A field is null if it was not collected. */
const columns = {
  controller: { source: 'Class', holds: 'word' },
  action: { source: 'Method', holds: 'word' },
  httpMethod: { source: 'HttpMethod', holds: 'word' },
  address: { source: 'UserHostAddress', holds: 'address' },
  agent: { source: 'UserAgent', holds: 'agent' },
  machine: { source: 'MachineName', holds: 'host' },
  version: { source: 'AssemblyVersion', holds: 'version' },
  /** In milliseconds. Only a request that never finished has 0. */
  elapsed: { source: 'Elapsed', holds: 'number' },
  referred: { source: 'UrlReferer', holds: 'referrer' },
} as const satisfies Record<string, LogColumn>;

type Field = keyof typeof columns;
type Holds<Name extends Field> = (typeof columns)[Name]['holds'];

export type LogFields<Table extends LogTable> = {
  readonly [Name in Field as (typeof tableOf)[Holds<Name>] extends Table ? Name : never]:
    (Holds<Name> extends NumberKind ? number : string) | null;
};

export const isNumber = (holds: LogColumn['holds']): holds is NumberKind =>
  holds === 'number' || holds === 'referrer';

/** `name` is its column in `table`. */
export const logColumns = Object.entries<LogColumn>(columns).map(([field, column]) => {
  const name = field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return {
    ...column,
    source: column.source as (typeof columns)[Field]['source'],
    field: field as Field,
    table: tableOf[column.holds],
    name,
    definition: `${name} ${isNumber(column.holds) ? 'INTEGER' : 'TEXT'}`,
  };
});

/** Those that a table has, or had in an earlier format. */
export const logColumnsOf = (wanted: LogTable, format = Infinity): typeof logColumns =>
  logColumns.filter(({ table, since = 0 }) => table === wanted && since <= format);
