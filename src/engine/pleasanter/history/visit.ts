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

/** A logged request, as Pleasanter routed it. */
export interface Visit extends LoggedRequest {
  route: Route;
  page: string;
  browser: Browser;
  /** Who it ran as; 0 if anonymous. */
  userId: number;
  /** Made by an administrator who had switched to `userId`. */
  switched: boolean;
  /** The row records an error of the request, not its start. */
  failed: boolean;
}

export const isAction = (visit: Visit, controller: string, ...actions: string[]): boolean =>
  !visit.failed && visit.route.controller === controller && actions.includes(visit.route.action);

/** A failed attempt names no user. */
export const isLogin = (visit: Visit): boolean => !visit.failed && visit.creator === 0 && visit.userId > 0;

export const isLogout = (visit: Visit): boolean => isAction(visit, 'users', 'logout');

/** The same address and User-Agent: as near as the log comes to "the same program on the same computer". */
export const sameClient = (a: LoggedRequest, b: LoggedRequest): boolean =>
  a.address === b.address && a.agent === b.agent;
