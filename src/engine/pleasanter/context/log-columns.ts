/**
 * What a column holds decides how it is read, and what a shareable case keeps of it. A `number` is rounded up, and a
 * `referrer` is 1 if it is a page of the same site, else 0. The others are short texts that repeat. A `word` is a name
 * from Pleasanter's code, and `text` may be anything.
 */
export type NumberKind = 'number' | 'referrer';
export type TextKind = 'word' | 'address' | 'agent' | 'host' | 'version' | 'text';

interface LogColumn {
  /** Its name in SysLogs. */
  source: string;
  holds: NumberKind | TextKind;
  /** The format of cases that first had it, if not the first. Such columns are listed in the order of their coming. */
  since?: number;
}

/** The columns of SysLogs that are each kept as one field of a request. A field is null if it was not collected. */
const columns = {
  controller: { source: 'Class', holds: 'word' },
  action: { source: 'Method', holds: 'word' },
  httpMethod: { source: 'HttpMethod', holds: 'word' },
  address: { source: 'UserHostAddress', holds: 'address' },
  agent: { source: 'UserAgent', holds: 'agent' },
  machine: { source: 'MachineName', holds: 'host' },
  version: { source: 'AssemblyVersion', holds: 'version' },
  /** In milliseconds. Only a request that never finished has 0. */
  elapsed: { source: 'Elapsed', holds: 'number', since: 2 },
  referred: { source: 'UrlReferer', holds: 'referrer', since: 2 },
} as const satisfies Record<string, LogColumn>;

type Field = keyof typeof columns;

export type LogFields = {
  -readonly [Name in Field]: ((typeof columns)[Name]['holds'] extends NumberKind ? number : string) | null;
};

export const isNumber = (holds: LogColumn['holds']): holds is NumberKind =>
  holds === 'number' || holds === 'referrer';

/** `name` is its column in `requests`, which holds a text as its id in `terms`. */
export const logColumns = Object.entries<LogColumn>(columns).map(([field, column]) => ({
  ...column,
  source: column.source as (typeof columns)[Field]['source'],
  field: field as Field,
  name: field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
}));

export const addedLogColumns = logColumns.filter(({ since }) => since !== undefined);
