import type { Replica, SqlValue } from '../../case/replica.ts';
import { oncePer } from '../../model/once-per.ts';
import { remembered } from '../remembered.ts';
import { addedLogColumns, isNumber, type LogFields } from './log-columns.ts';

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

/** A SysLogs row. */
export interface LoggedRequest extends LogFields {
  id: number;
  /** SysLogId, which orders the rows of one millisecond. */
  logId: number | null;
  /** The database's wall time. */
  time: number;
  /** SysLogType: 10 info, 50 warning, 60 user error, 80 system error, 90 exception. */
  type: number | null;
  owner: string | null;
  /** Its row in `owners`. */
  ownerRow: number | null;
  creator: number | null;
  updator: number | null;
  /** The stored key that it names: that of a Sessions API call, a link table or an unsaved attachment. */
  key: string | null;
  /** The URL without its origin and query. */
  path: string | null;
  fault: Fault | null;
  error: string | null;
  details: RequestDetails;
}

/** By password, SAML or passkey. */
export const loginActions = ['authenticate', 'samllogin', 'makeassertion'];

/** SQL for the id of the term bound in its place, as in `r.action = ${termId}`. */
export const termId = '(SELECT id FROM terms WHERE text = ?)';

/** SQL for the id of the owner bound in its place. */
export const ownerId = '(SELECT id FROM owners WHERE name = ?)';

/** SQL for the user who made a request. A login row names them only as its Updator. */
export const actor = 'coalesce(nullif(creator, 0), updator)';

const columns = `r.id, r.log_id, r.time, r.type, r.owner, r.creator, r.updator,
  r.controller, r.action, r.http_method, r.address, r.agent, r.machine, r.version,
  r.key, r.path, r.fault, r.error, r.details,
  ${addedLogColumns.map(({ name }) => `r.${name}`).join()}`;

const noDetails: RequestDetails = Object.freeze({});
const detailsOf = remembered((json) => Object.freeze(JSON.parse(json) as RequestDetails));

/** Looks texts up by id. Ids that are met together lie together, so they are read a block at a time. */
function textsBy(replica: Replica, select: string): (id: SqlValue | undefined) => string | null {
  const size = 64;
  const block = remembered((number: number) => {
    const texts = new Array<string | undefined>(size);
    const first = number * size;
    for (const [id, text] of replica.allCells(`${select} WHERE id >= ? AND id < ?`, first, first + size))
      texts[Number(id) - first] = text as string;
    return texts;
  });
  return (id) => {
    if (typeof id !== 'number') return null;
    const number = Math.floor(id / size);
    return block(number)[id - number * size] ?? null;
  };
}

/** A replay reads millions of rows, so each term, owner and form is read once. */
const requestReader = oncePer((replica: Replica): ((cells: SqlValue[]) => LoggedRequest) => {
  const term = textsBy(replica, 'SELECT id, text FROM terms');
  const owner = textsBy(replica, 'SELECT id, name FROM owners');
  const key = textsBy(replica, 'SELECT id, name FROM keys');
  return (cells) => {
    const request: Record<string, unknown> = {
      id: cells[0],
      logId: cells[1],
      time: cells[2],
      type: cells[3],
      owner: owner(cells[4]),
      ownerRow: cells[4],
      creator: cells[5],
      updator: cells[6],
      controller: term(cells[7]),
      action: term(cells[8]),
      httpMethod: term(cells[9]),
      address: term(cells[10]),
      agent: term(cells[11]),
      machine: term(cells[12]),
      version: term(cells[13]),
      key: key(cells[14]),
      path: cells[15],
      fault: cells[16],
      error: cells[17],
      details: cells[18] === null ? noDetails : detailsOf(cells[18] as string),
    };
    let at = 19;
    for (const { field, holds } of addedLogColumns)
      request[field] = isNumber(holds) ? cells[at++] : term(cells[at++]);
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
