import { minute } from '../../model/wall-time.ts';
import type { LoggedRequest } from '../context/requests.ts';
import type { PleasanterStudy } from '../study.ts';
import { loggedRequests, routerFor, visitLimit, type Person } from './logged.ts';
import {
  actorOf,
  isAction,
  isLogin,
  isLogout,
  sameClient,
  visitOf,
  type Browser,
  type Routed,
  type Visit,
} from './visit.ts';

export { type Person };

/** The most browsers that are known from the store alone. */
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

function historyFrom<Row extends LoggedRequest>(
  study: PleasanterStudy,
  person: Person,
  rows: readonly Row[],
  routed: (row: Row) => Routed,
): Omit<History, 'cut'> {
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
    const switched = Boolean(request.creator) && isSwitched(browser, actorOf(request), switchers);
    const visit = visitOf(request, routed(request), browser, switched);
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
  return { visits, browsers };
}

/** What a person's browsers did up to `until`, a wall time of the database. */
export function historyOf(study: PleasanterStudy, person: Person, until = Number.MAX_SAFE_INTEGER): History {
  const rows = loggedRequests(study.replica, person, until);
  return { ...historyFrom(study, person, rows, routerFor(study, person)), cut: rows.length === visitLimit };
}

/** A history as it stood at an earlier time. It asks nothing more of the log, so it reaches no further back. */
export function historyUntil(study: PleasanterStudy, person: Person, later: History, until: number): History {
  const earlier = later.visits.filter(({ time }) => time <= until);
  const used = new Set<string | null | undefined>([person.owner]);
  for (const { userId, owner } of earlier) if (userId === person.userId) used.add(owner);
  const rows = earlier.filter(({ owner }) => used.has(owner));
  return { ...historyFrom(study, person, rows, (visit) => visit), cut: later.cut };
}
