import { oncePer } from '../../model/once-per.ts';
import type { Replica } from '../../case/replica.ts';
import { actor, allRequests, ofCall, type Call, type LoggedRequest } from '../context/requests.ts';
import { heldFrom } from '../context/held-days.ts';
import { replayedFrom } from '../context/long-log.ts';
import { remembered } from '../remembered.ts';
import type { PleasanterStudy } from '../study.ts';

/** A few milliseconds of replay, so that other calls wait little. */
const batchSize = 200;

/** The part of the log to replay: from a time on, or just these rows. */
export type Span = { from: number } | { rows: number[] };

/** SQLite's sorter would copy every row, though few share a millisecond. */
const inOrder = (a: LoggedRequest, b: LoggedRequest) =>
  a.time - b.time || (a.logId ?? -1) - (b.logId ?? -1) || a.id - b.id;

/** Oldest first. No statement stays open between batches, so that other calls can be answered meanwhile. */
export function* batchesOf(replica: Replica, span: Span): Generator<LoggedRequest[]> {
  if ('rows' in span) {
    const clauses = 'WHERE r.id IN (SELECT value FROM json_each(?))';
    yield allRequests(replica, clauses, JSON.stringify(span.rows)).sort(inOrder);
    return;
  }
  const next = 'SELECT time FROM requests WHERE time > ? ORDER BY time LIMIT 1 OFFSET ?';
  for (let from: number | null = span.from; from !== null;) {
    const until: number | null = replica.number(next, from, batchSize);
    const clauses = 'WHERE r.time >= ? AND r.time < ?';
    yield allRequests(replica, clauses, from, until ?? Number.MAX_SAFE_INTEGER).sort(inOrder);
    from = until;
  }
}

/** A database that restarts skips the ids that it had set aside: SQL Server 10,000 of them, the others a few. */
const mostSkipped = ({ settings }: PleasanterStudy) =>
  settings['Rds.Dbms'].value === 'SQLServer' ? 10_000 : 100;

/** Whether rows were left out between two that follow each other. A quiet spell uses no ids. */
export const isHole = (study: PleasanterStudy, before: LoggedRequest, after: LoggedRequest): boolean =>
  (after.logId ?? 0) - (before.logId ?? Infinity) > mostSkipped(study) &&
  study.replica.number(
    'SELECT 1 FROM requests WHERE log_id > ? AND log_id < ? LIMIT 1',
    before.logId,
    after.logId,
  ) === null;

/** When the history begins, or null if there is none. */
export const logStart = ({ replica }: { replica: Replica }): number | null =>
  replayedFrom(replica) ?? heldFrom(replica) ?? replica.number('SELECT min(time) FROM requests');

export const logEnd = ({ replica }: { replica: Replica }): number | null =>
  replica.number('SELECT max(time) FROM requests');

/** The first request for a screen after a time. Unlike a call to the API, it writes to the store. */
export const nextScreen = ({ replica }: { replica: Replica }, after: number): number | null =>
  replica.number(
    `SELECT time FROM requests WHERE time > ? AND ${actor} > 0 AND ${ofCall('path')} NOT LIKE '%/api/%' ORDER BY time LIMIT 1`,
    after,
  );

type Telling = 'referred' | 'details NOT NULL' | 'path NOT NULL';

const tellingIn = oncePer((replica: Replica) =>
  remembered((condition: Telling) => {
    const latest = 'SELECT call FROM requests ORDER BY time DESC LIMIT 20000';
    return replica.number(`SELECT 1 FROM (${latest}) WHERE ${ofCall(condition)} LIMIT 1`) !== null;
  }),
);

/** Whether the latest rows have a value in a column, which an export may lack. */
export const logHas = (replica: Replica, condition: Telling): boolean => tellingIn(replica)(condition);

export const restartAction = 'Application_Start';
export const keyLoadAction = ':AspNetCoreKeyManagementXmlRepository_GetAllElements';
export const keyAction = ':AspNetCoreKeyManagementXmlRepository_StoreElement';

/** A login row names its user only as the Updator. A failed attempt names nobody. */
export const isLogin = ({ creator, updator, call }: LoggedRequest): boolean =>
  creator === 0 && Boolean(updator) && call.error === null;

export const actorOf = ({ creator, updator }: LoggedRequest): number =>
  (creator === 0 ? updator : creator) ?? 0;

/** An export may lack the URL. */
export const urlOf = ({ path, call: { controller, action } }: LoggedRequest): string =>
  path ?? `/${controller ?? ''}/${action?.split(':')[0] ?? ''}`;

export const hasFailed = ({ error, type }: Call): boolean => error !== null || (type ?? 0) >= 80;

/** An exception has a row of its own, after that of its request. */
export const isException = ({ action }: Call): boolean => action?.endsWith(':OnException') === true;

/** Whether the row is the application's own, and no one's request. */
export const isServers = ({ call, path, owner }: LoggedRequest): boolean =>
  call.action === restartAction || (path === null && owner === null);
