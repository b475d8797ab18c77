import type { LoggedRequest } from '../context/requests.ts';
import type { Ledger } from '../history/ledger.ts';
import { actorOf, batchesOf, urlOf } from '../history/log.ts';
import { indexAfter, type Browser, type Session } from '../history/records.ts';
import { routeOf, type Route } from '../route.ts';

/** The requests that one page of the timeline shows. */
const pageSize = 3000;
/** How many of those follow a moment in the past that is asked about. */
const sequel = 300;

/** A logged request, in the session that the ledger gives it. */
export interface Row extends LoggedRequest {
  session: Session;
  route: Route;
  /** Who it ran as; 0 if anonymous. */
  userId: number;
  switched: boolean;
}

/** The newest requests of these browsers, or those around `focus` if the newest do not go back that far. */
export function rowsOf(ledger: Ledger, browsers: Browser[], focus: number | null) {
  const all = browsers
    .flatMap((browser) =>
      browser.requests.map((id, index) => ({ id, time: browser.times[index] ?? 0, browser })),
    )
    .sort((a, b) => a.time - b.time);
  const asked = focus === null ? all.length : indexAfter(all, focus);
  const end = asked > all.length - pageSize ? all.length : asked + sequel;
  const page = all.slice(Math.max(0, end - pageSize), end);
  const browserOf = new Map(page.map(({ id, browser }) => [id, browser]));
  const [logged = []] = batchesOf(ledger.plan.study.replica, { rows: [...browserOf.keys()] });
  const rows = logged.flatMap((row): Row[] => {
    const { sessions = [], userId: own } = browserOf.get(row.id) ?? {};
    const session =
      ledger.sessions.get(row.owner ?? '') ??
      sessions.findLast(({ first }) => first <= row.time) ??
      sessions[0];
    const [route, userId] = [routeOf(urlOf(row)), actorOf(row)];
    return session
      ? [{ ...row, session, route, userId, switched: userId > 0 && userId !== own && !route.api }]
      : [];
  });
  return {
    rows,
    since: end > pageSize ? (page[0]?.time ?? -Infinity) : -Infinity,
    until: end < all.length ? (page.at(-1)?.time ?? Infinity) : Infinity,
  };
}
