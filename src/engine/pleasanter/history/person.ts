import type { Replica, SqlValue } from '../../case/replica.ts';
import { minute } from '../../model/wall-time.ts';
import { actor, ownerId, requests, type LoggedRequest } from '../context/requests.ts';
import { pageOfRoute, routeOf, type Route } from '../route.ts';
import type { PleasanterStudy } from '../study.ts';
import { isAction, isLogin, isLogout, sameClient, type Browser, type Visit } from './visit.ts';

/** The newest requests that are followed for one person, and the most browsers known from the store alone. */
export const visitLimit = 3000;
const storedBrowserLimit = 200;
/** The page that follows a login is requested at once. */
const rotationWindow = 2 * minute;

export interface History {
  /** Every request of the browsers below, oldest first, whoever it ran as. */
  visits: Visit[];
  /** The latest last. They include one in which an administrator switched to this person. */
  browsers: Browser[];
  /** Whether older requests were left out. */
  cut: boolean;
}

export interface Person {
  userId: number | null;
  /** One browser to include, whoever uses it. */
  owner?: string | undefined;
}

const lastAsked = new WeakMap<Replica, { key: string; rows: LoggedRequest[] }>();

/** A wizard asks about one person again and again, under other suppositions. */
function loggedRequests(replica: Replica, { userId, owner }: Person, until: number): LoggedRequest[] {
  const key = JSON.stringify([userId, owner, until]);
  const known = lastAsked.get(replica);
  if (known?.key === key) return known.rows;
  const owners = `SELECT owner FROM (SELECT owner FROM requests WHERE ${actor} = ? AND time <= ? ORDER BY time DESC LIMIT ?)
    UNION SELECT ${ownerId}`;
  const newest = `SELECT id FROM requests WHERE owner IN (${owners}) AND time <= ? ORDER BY time DESC LIMIT ?`;
  const params: SqlValue[] = [userId, until, visitLimit, owner ?? null, until, visitLimit];
  const rows = [...requests(replica, `WHERE r.id IN (${newest}) ORDER BY r.time, r.log_id`, ...params)];
  lastAsked.set(replica, { key, rows });
  return rows;
}

function router(study: PleasanterStudy): (request: LoggedRequest) => { route: Route; page: string } {
  const known = new Map<string, { route: Route; page: string }>();
  return ({ path, controller, action }) => {
    const url = path ?? `/${controller ?? ''}/${action?.split(':')[0] ?? ''}`;
    let routed = known.get(url);
    if (!routed) {
      const route = routeOf(url);
      known.set(url, (routed = { route, page: pageOfRoute(route, study) }));
    }
    return routed;
  };
}

/** Nothing links the old GUID to the new, but the client's next request after a login carries the new one. */
function rotatedFrom(request: LoggedRequest, logins: Visit[]): Browser | undefined {
  const login = logins.findLast(
    (each) =>
      each.userId === request.creator &&
      sameClient(each, request) &&
      request.time - each.time < rotationWindow &&
      each.browser.visits.at(-1) === each,
  );
  login?.browser.earlier.push({ owner: login.browser.owner, until: login.time });
  return login?.browser;
}

/** Whether the request runs as another user than the one who logged in, given the browser's earlier ones. */
function isSwitched(browser: Browser, userId: number, switchers: Map<Browser, number>): boolean {
  const previous = browser.visits.at(-1);
  if (previous && (isLogin(previous) || isLogout(previous))) switchers.delete(browser);
  if (previous && isAction(previous, 'users', 'switchuser') && !previous.switched)
    switchers.set(browser, previous.userId);
  return userId > 0 && (switchers.get(browser) ?? userId) !== userId;
}

function storedBrowsers({ replica, clock }: PleasanterStudy, { userId, owner }: Person): Browser[] {
  const rows = replica.rows<{ name: string; latest: number | null; expires: number | null }>(
    `SELECT * FROM (SELECT name, latest, expires FROM owners WHERE user_id = ? AND kind = 'browser' AND entries > 0
       ORDER BY latest DESC LIMIT ?) UNION SELECT name, latest, expires FROM owners WHERE name = ?`,
    userId,
    storedBrowserLimit,
    owner ?? null,
  );
  return rows.map(({ name, latest, expires }) => {
    const last = expires === null ? (latest ?? 0) : clock.toDatabase(expires - clock.retention);
    return { owner: name, earlier: [], first: last, last, visits: [] };
  });
}

/** What a person's browsers did up to `until`, a wall time of the database. */
export function historyOf(study: PleasanterStudy, person: Person, until = Number.MAX_SAFE_INTEGER): History {
  const rows = loggedRequests(study.replica, person, until);
  const routed = router(study);
  const byOwner = new Map<string, Browser>();
  const switchers = new Map<Browser, number>();
  const logins: Visit[] = [];
  const visits: Visit[] = [];
  const rotates = study.releaseHas('guidCookie');
  for (const request of rows) {
    const { owner, time } = request;
    if (owner === null || request.action === 'Application_Start') continue;
    let browser = byOwner.get(owner);
    if (!browser) {
      browser = (rotates ? rotatedFrom(request, logins) : undefined) ?? {
        owner,
        earlier: [],
        first: time,
        last: time,
        visits: [],
      };
      browser.owner = owner;
      byOwner.set(owner, browser);
    }
    const userId =
      request.creator === null || request.creator === 0 ? (request.updator ?? 0) : request.creator;
    const switched = Boolean(request.creator) && isSwitched(browser, userId, switchers);
    const failed = request.error !== null || (request.type ?? 0) >= 80;
    const visit: Visit = { ...request, ...routed(request), browser, userId, switched, failed };
    browser.visits.push(visit);
    browser.last = time;
    visits.push(visit);
    if (isLogin(visit)) {
      logins.push(visit);
      switchers.delete(browser);
    }
  }
  const unlogged = storedBrowsers(study, person).filter(({ owner }) => !byOwner.has(owner));
  const browsers = [...new Set(byOwner.values()), ...unlogged].sort((a, b) => a.last - b.last);
  return { visits, browsers, cut: rows.length === visitLimit };
}
