import type { LoggedRequest } from '../context/requests.ts';
import type { Route } from '../route.ts';

/** One browser session. From 1.5.4.0 each login moves it to a new GUID. Times are the database's wall time. */
export interface Browser {
  /** Its latest GUID, under which its values lie. */
  owner: string;
  /** The GUIDs that it had before, oldest first, each with the time at which it left it. */
  earlier: { owner: string; until: number }[];
  first: number;
  last: number;
  /** Oldest first. Empty where it is known only from its stored values. */
  visits: Visit[];
}

export interface Routed {
  route: Route;
  page: string;
}

/** A logged request, as Pleasanter routed it. */
export interface Visit extends LoggedRequest, Routed {
  browser: Browser;
  /** Who it ran as; 0 if anonymous. */
  userId: number;
  /** Made by an administrator who had switched to `userId`. */
  switched: boolean;
  /** The row records an error of the request, not its start. */
  failed: boolean;
}

/** A login row names its user only as the Updator. */
export const actorOf = ({ creator, updator }: LoggedRequest): number =>
  creator === null || creator === 0 ? (updator ?? 0) : creator;

/** Each field is named because one answer makes tens of thousands of these, and a spread is several times slower. */
export const visitOf = (
  request: LoggedRequest,
  { route, page }: Routed,
  browser: Browser,
  switched: boolean,
): Visit => ({
  id: request.id,
  logId: request.logId,
  time: request.time,
  type: request.type,
  owner: request.owner,
  creator: request.creator,
  updator: request.updator,
  controller: request.controller,
  action: request.action,
  httpMethod: request.httpMethod,
  address: request.address,
  agent: request.agent,
  machine: request.machine,
  key: request.key,
  path: request.path,
  fault: request.fault,
  error: request.error,
  version: request.version,
  elapsed: request.elapsed,
  referred: request.referred,
  details: request.details,
  route,
  page,
  browser,
  userId: actorOf(request),
  switched,
  failed: request.error !== null || (request.type ?? 0) >= 80,
});

export const isAction = (visit: Visit, controller: string, ...actions: string[]): boolean =>
  !visit.failed && visit.route.controller === controller && actions.includes(visit.route.action);

/** A failed attempt names no user. */
export const isLogin = (visit: Visit): boolean => !visit.failed && visit.creator === 0 && visit.userId > 0;

export const isLogout = (visit: Visit): boolean => isAction(visit, 'users', 'logout');

/** The same address and User-Agent: as near as the log comes to "the same program on the same computer". */
export const sameClient = (a: LoggedRequest, b: LoggedRequest): boolean =>
  a.address === b.address && a.agent === b.agent;
