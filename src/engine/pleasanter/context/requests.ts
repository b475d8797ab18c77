import type { Replica, SqlValue } from '../../case/replica.ts';
import { oncePer } from '../../model/once-per.ts';
import { remembered } from '../remembered.ts';
import { logColumnsOf, type LogFields, type LogTable } from './log-columns.ts';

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
  /**
   * The form's filters, by what follows `ViewFilters_`: `Search`, `Own`, or `_ClassA` for a column. A value is
   * empty if the filter was emptied, and `true` for a ticked quick filter.
   */
  filters?: Record<string, string>;
  /** The form's sorters, by column: `asc`, `desc` or `release`. */
  sorters?: Record<string, string>;
  /** The saved view in the form's selector, whichever control was touched; 0 for none. */
  viewId?: number;
  /** The criteria of the view that the URL gave, as JSON. */
  given?: string;
  /** Other search words, one to a line, so that a note that quotes one can be masked. */
  typed?: string;
  /** The save type that the request gave a site. */
  saveType?: number;
  /** The login form's "remember me" was ticked. */
  remember?: boolean;
  /** Reset was pressed, for the filters or for the sort order. */
  reset?: boolean;
  sortReset?: boolean;
  /** The selector or the URL gave a whole view. */
  picked?: boolean;
  /** The URL chose the login screen's language. */
  language?: boolean;
  /** It came by https. Noted on one such request a minute. */
  https?: boolean;
}

/** In a case that was saved in format 1, it stands for a filter's value and for a sorter's column. */
export const unrecorded = '…';

export const setsFilter = ({ filters = {} }: RequestDetails): boolean => Object.values(filters).some(Boolean);

export const emptiesFilter = ({ filters = {} }: RequestDetails): boolean =>
  Object.values(filters).includes('');

export const setsSorter = ({ sorters = {} }: RequestDetails): boolean =>
  Object.values(sorters).some((order) => order !== 'release');

/** What a request asked, and how it ended. Many requests share one. */
export interface Call extends LogFields<'calls'> {
  /** SysLogType: 10 info, 50 warning, 60 user error, 80 system error, 90 exception. */
  readonly type: number | null;
  /** The stored key that it names: that of a Sessions API call, a link table or an unsaved attachment. */
  readonly key: string | null;
  /** The parts of the path around the request's id, if it has one. */
  readonly pattern: string[] | null;
  readonly fault: Fault | null;
  readonly error: string | null;
  readonly details: RequestDetails;
}

/** Where a request came from, and which server answered it. */
export type Caller = LogFields<'callers'>;

/** A SysLogs row. */
export interface LoggedRequest extends LogFields<'requests'> {
  id: number;
  /** SysLogId, which orders the rows of one millisecond. */
  logId: number | null;
  /** The database's wall time. */
  time: number;
  owner: string | null;
  /** Its row in `owners`. */
  ownerRow: number | null;
  creator: number | null;
  updator: number | null;
  /** The URL without its origin and query. */
  path: string | null;
  call: Call;
  caller: Caller;
}

/** By password, SAML or passkey. */
export const loginActions = ['authenticate', 'samllogin', 'makeassertion'];

/** SQL for a request whose call meets a condition. */
export const calling = (condition: string): string => `call IN (SELECT id FROM calls WHERE ${condition})`;

/** SQL on `calls`, for actions that are named in the code. */
export const actionIn = (...actions: string[]): string =>
  `action IN (${actions.map((action) => `'${action}'`).join()})`;

/** SQL on `calls`, for those that give a site a save type. */
export const savesType = `${actionIn('update', 'updatesite')} AND details ->> 'saveType' NOT NULL`;

/** SQL for a field of a request's call or caller. Quicker than `calling` where few requests are looked at. */
export const ofCall = (field: string): string => `(SELECT ${field} FROM calls WHERE id = call)`;
export const fullPath = `replace(${ofCall('path')}, '?', coalesce(path_id, ''))`;
export const ofCaller = (field: string): string => `(SELECT ${field} FROM callers WHERE id = caller)`;

/** SQL for the id of the owner bound in its place. */
export const ownerId = '(SELECT id FROM owners WHERE name = ?)';

/** SQL for the user who made a request. A login row names them only as its Updator. */
export const actor = 'coalesce(nullif(creator, 0), updator)';

const listed = logColumnsOf('requests');
const columns = `r.id, r.log_id, r.time, r.owner, r.creator, r.updator, r.call, r.caller, r.path_id,
  ${listed.map(({ name }) => `r.${name}`).join()}`;

const noDetails: RequestDetails = Object.freeze({});

/** Looks rows up by id. Ids that are met together lie together, so they are read a block at a time. */
function rowsById<Row>(read: (first: number, count: number) => Row[]): (id: number) => Row | undefined {
  const size = 8;
  const block = remembered((number: number) => read(number * size, size), 8000);
  return (id) => block(Math.floor(id / size))[id % size];
}

const inBlock = 'WHERE id >= ? ORDER BY id LIMIT ?';

/** `own` has the SQL of each field that is not a listed column. */
function sharedIn(replica: Replica, table: LogTable, own: Record<string, string> = {}) {
  const selected = {
    ...own,
    ...Object.fromEntries(logColumnsOf(table).map(({ field, name }) => [field, name])),
  };
  const fields = Object.keys(selected);
  const sql = `SELECT ${Object.values(selected).join()} FROM ${table} ${inBlock}`;
  const word = remembered((text) => text);
  return rowsById((first, count) =>
    replica.allCells(sql, first, count).map((cells) => {
      const row: Record<string, unknown> = { ...selected };
      fields.forEach((field, at) => {
        const cell = cells[at];
        if (field === 'details') row[field] = cell ? JSON.parse(cell as string) : noDetails;
        else if (field === 'pattern') row[field] = (cell as string | null)?.split('?') ?? null;
        else row[field] = typeof cell === 'string' ? word(cell) : cell;
      });
      return row;
    }),
  );
}

/** A replay reads millions of rows, so what they share is read once. */
const requestReader = oncePer((replica: Replica): ((cells: SqlValue[]) => LoggedRequest) => {
  const owner = rowsById((first, count) =>
    replica.column(`SELECT name FROM owners ${inBlock}`, first, count),
  );
  const caller = sharedIn(replica, 'callers');
  const call = sharedIn(replica, 'calls', {
    ...{ type: 'type', pattern: 'path', fault: 'fault', error: 'error', details: 'details' },
    key: '(SELECT name FROM keys WHERE id = key)',
  });
  return (cells) => {
    const called = call(cells[6] as number);
    const [before = null, after] = (called?.pattern ?? []) as string[];
    const request: Record<string, unknown> = {
      id: cells[0],
      logId: cells[1],
      time: cells[2],
      owner: cells[3] === null ? null : owner(cells[3] as number),
      ownerRow: cells[3],
      creator: cells[4],
      updator: cells[5],
      path: after === undefined ? before : `${before ?? ''}${String(cells[8])}${after}`,
      call: called,
      caller: caller(cells[7] as number),
    };
    let at = 9;
    for (const { field } of listed) request[field] = cells[at++];
    return request as unknown as LoggedRequest;
  };
});

/** `clauses` is SQL on `requests r`, from WHERE on. */
export function* requests(
  replica: Replica,
  clauses: string,
  ...params: SqlValue[]
): Generator<LoggedRequest> {
  const read = requestReader(replica);
  for (const cells of replica.cells(`SELECT ${columns} FROM requests r ${clauses}`, ...params))
    yield read(cells);
}

/** As `requests`, all at once, which is quicker. */
export const allRequests = (replica: Replica, clauses: string, ...params: SqlValue[]): LoggedRequest[] =>
  replica.allCells(`SELECT ${columns} FROM requests r ${clauses}`, ...params).map(requestReader(replica));
