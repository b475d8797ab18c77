import type { Replica, SqlValue } from '../../case/replica.ts';

/** The session store's own failures, told from others by the stack trace while loading. */
export type Fault = 'duplicate-key' | 'primary-key';

/** What a logged request said, as far as it bears on the store. The request's data itself is not kept. */
export interface RequestDetails {
  /** The form's `ControlId`, such as `ViewFilters_Reset`. */
  control?: string;
  /** A Sessions API call with `SavePerUser`. */
  perUser?: boolean;
  /** The key that a duplicate-key exception names. */
  duplicateKey?: string;
  /** The filters that the form gave a value, and those that it emptied, each as a short digest of its name. */
  filled?: number[];
  emptied?: number[];
  /** Search words and filter values, one to a line, so that a note that quotes one can be masked. */
  typed?: string;
  /** The form sorted by a column. */
  sorted?: boolean;
  /** Reset was pressed, for the filters or for the sort order. */
  reset?: boolean;
  sortReset?: boolean;
  /** The selector or the URL gave a whole view. */
  picked?: boolean;
  /** The URL chose the login screen's language. */
  language?: boolean;
}

/** A SysLogs row. */
export interface LoggedRequest {
  id: number;
  /** SysLogId, which orders the rows of one millisecond. */
  logId: number | null;
  /** The database's wall time. */
  time: number;
  /** SysLogType: 10 info, 50 warning, 60 user error, 80 system error, 90 exception. */
  type: number | null;
  owner: string | null;
  creator: number | null;
  updator: number | null;
  /** `Class` and `Method`, as logged. */
  controller: string | null;
  action: string | null;
  httpMethod: string | null;
  address: string | null;
  agent: string | null;
  machine: string | null;
  /** The stored key that it names: that of a Sessions API call, a link table or an unsaved attachment. */
  key: string | null;
  /** The URL without its origin and query. */
  path: string | null;
  fault: Fault | null;
  error: string | null;
  details: RequestDetails;
}

const term = (column: string) => `(SELECT text FROM terms WHERE id = r.${column})`;

/** SQL for the id of the term bound in its place, as in `r.action = ${termId}`. */
export const termId = '(SELECT id FROM terms WHERE text = ?)';

/** SQL for the id of the owner bound in its place. */
export const ownerId = '(SELECT id FROM owners WHERE name = ?)';

/** SQL for the user who made a request. A login row names them only as its Updator. */
export const actor = 'coalesce(nullif(creator, 0), updator)';

const columns = `r.id, r.log_id AS logId, r.time, r.type, (SELECT name FROM owners WHERE id = r.owner) AS owner, r.creator, r.updator,
  ${term('controller')} AS controller, ${term('action')} AS action, ${term('http_method')} AS httpMethod,
  ${term('address')} AS address, ${term('agent')} AS agent, ${term('machine')} AS machine,
  (SELECT name FROM keys WHERE id = r.key) AS key, r.path, r.fault, r.error, r.details`;

/** `clauses` is SQL on `requests r`, from WHERE on. */
export function* requests(
  replica: Replica,
  clauses: string,
  ...params: SqlValue[]
): Generator<LoggedRequest> {
  type Stored = Omit<LoggedRequest, 'details'> & { details: string | null };
  for (const stored of replica.each<Stored>(`SELECT ${columns} FROM requests r ${clauses}`, ...params)) {
    yield { ...stored, details: JSON.parse(stored.details ?? '{}') as RequestDetails };
  }
}
