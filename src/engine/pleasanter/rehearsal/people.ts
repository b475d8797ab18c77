import { second } from '../../model/wall-time.ts';
import { Browsers } from '../history/browsers.ts';
import { isLogin } from '../history/log.ts';
import { Logins } from '../history/logins.ts';
import type { Browser, Login, Session, Visit } from '../history/records.ts';
import type { Routed, Stage } from '../history/stage.ts';
import { browserGuid, heldGuid, holdGuid } from '../simulator/pipeline/browser-guid.ts';
import type { Part } from './parts.ts';

/** A real browser, as it fares in the rehearsal. */
interface Double {
  part: Part;
  browser: Browser;
  /** How many of its closings have passed, and which of its real logins is the present one. */
  closed: number;
  login: number;
}

/** Settles what the log leaves open. */
export interface Direction {
  /** Whether the closings that the log only allows did take place. */
  closes: boolean;
  /** Whether a login that ended sooner than the simulator can explain does so again. */
  endsEarly(login: Login): boolean;
}

/** People do what the real ledger has them do, and log in when asked to. The simulator decides all the rest. */
export class People {
  readonly logins: Logins;
  readonly browsers: Browsers;
  readonly #stage: Stage;
  readonly #direction: Direction;
  readonly #doubles: (Double | undefined)[] = [];
  #double: Double | undefined;
  /** The real login whose unexplained end the running row shows. */
  #cutShort: Login | undefined;

  constructor(stage: Stage, direction: Direction) {
    this.#stage = stage;
    this.#direction = direction;
    this.logins = new Logins(stage);
    this.browsers = new Browsers(stage);
  }

  /** Brings a browser up to the stage's row. False if the row belongs to a login that it now has no need of. */
  admit(part: Part | undefined): boolean {
    const { row } = this.#stage;
    const double = (this.#double = part && this.#doubleOf(part));
    if (!double) return true;
    const { browser, part: real } = double;
    if (real.keepsNoCookies && browser.sessions.length > 0)
      this.browsers.close(browser, row.time, 'no-cookie');
    for (let next; (next = real.closings[double.closed]) && next.time <= row.time; double.closed++)
      if (!next.possible || next.why === 'no-cookie' || this.#direction.closes)
        this.browsers.close(browser, next.time, next.why === 'closed' ? 'closed' : 'no-cookie');
    const latest = real.logins[double.login];
    const endsHere = latest?.prompt?.early && latest.prompt.visit.id === row.id;
    this.#cutShort = endsHere && this.#direction.endsEarly(latest) ? latest : undefined;
    while ((real.logins[double.login + 1]?.since ?? Infinity) <= row.time) double.login++;
    const isForLogin =
      row.creator === 0 && (isLogin(row) ? real.logins.length > 0 : row.call.action === 'login');
    return !isForLogin || this.#cutShort !== undefined || !this.logins.holds(browser);
  }

  follow(routed: Routed): { visit: Visit; starts: boolean } {
    const double = this.#double;
    const { api } = routed.route;
    const { session, starts } = double ? this.#sessionOf(double.browser, api) : this.#strangers();
    const visit = this.#stage.visit(routed, session);
    if (double) {
      visit.switched = visit.userId !== 0 && visit.userId !== double.browser.userId && !api;
      this.#authenticate(double, visit);
    }
    return { visit, starts };
  }

  #doubleOf(part: Part): Double {
    const known = this.#doubles[part.number];
    if (known) return known;
    const browser = this.#stage.ledger.newBrowser(part.browser);
    return (this.#doubles[part.number] = { part, browser, closed: 0, login: 0 });
  }

  /** A client that never logs in keeps or drops its cookies as it really did. */
  #strangers(): { session: Session; starts: boolean } {
    const stage = this.#stage;
    const owner = stage.row.owner ?? stage.mintGuid('B');
    const known = stage.ledger.sessions.get(owner);
    return { session: known ?? this.browsers.newSession(owner), starts: !known };
  }

  #sessionOf(browser: Browser, api: boolean): { session: Session; starts: boolean } {
    const stage = this.#stage;
    const { running, row } = stage;
    const cookies = browser.cookies;
    // A session that is older than the log keeps its GUID, under which the capture may hold its values.
    if (browser.sessions.length === 0 && row.creator !== 0 && row.owner !== null && !api)
      holdGuid(stage, cookies, running, stage.ring, row.owner);
    const held = heldGuid(stage, cookies, running);
    const { guid, startsOn } = browserGuid(stage, cookies, running, stage.ring);
    if (startsOn !== undefined) this.browsers.endIfIdle(held);
    const session = stage.ledger.sessions.get(guid) ?? this.browsers.newSession(guid);
    if (session.browser !== browser) (session.browser = browser).sessions.push(session);
    return { session, starts: startsOn !== undefined };
  }

  #authenticate(double: Double, visit: Visit): void {
    const [stage, { browser, part }] = [this.#stage, double];
    const login = this.logins.of(browser);
    const holds = login !== undefined && this.logins.holds(browser);
    const goesOn =
      holds ||
      (login && part.isPartlyLogged && part.logins.every(({ prompt }) => prompt?.visit.id !== visit.id));
    if (goesOn && !this.#cutShort) {
      if (visit.userId !== 0) this.logins.seen(browser, visit);
      return;
    }
    // A call with an API key needs no login, and the request that renews the keys was let in with the old ones.
    if (visit.route.api || (login && stage.row.creator !== 0 && visit.time - stage.ringMade < second)) return;
    if (visit.userId === 0 && visit.route.action !== 'login') return;
    if (login) {
      const closedAt = browser.breaks.findLast(({ why }) => why === 'closed')?.time ?? -Infinity;
      const stayedOpen = closedAt <= login.last.time && this.#cutShort?.prompt?.stayedOpen !== false;
      this.logins.met(login, { visit, stayedOpen, early: holds });
    }
    if (visit.userId === 0) return;
    const real = part.logins[double.login];
    if (!real?.visit && !login) this.logins.seen(browser, visit);
    else this.#logIn(browser, { ...visit, details: { remember: real?.remembered === true } });
  }

  #logIn(browser: Browser, visit: Visit): void {
    const stage = this.#stage;
    this.logins.made(browser, visit);
    if (!stage.store.study.releaseHas('guidCookie')) return;
    visit.session.last = visit.time;
    this.browsers.rotating.set(browser, visit.session);
    this.browsers.rotated(browser, stage.mintGuid('B'));
    holdGuid(stage, browser.cookies, stage.running, stage.ring, visit.session.owner);
  }
}
