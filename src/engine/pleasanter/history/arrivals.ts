import { minute, second } from '../../model/wall-time.ts';
import { heldGuid, holdGuid, whyNew } from '../simulator/pipeline/browser-guid.ts';
import { switchKey } from '../simulator/pipeline/logins.ts';
import { Browsers, type Arrival } from './browsers.ts';
import { isLogin } from './log.ts';
import { Logins } from './logins.ts';
import { isAction, newSession, type Browser, type Session, type Visit } from './records.ts';
import type { Routed, Stage } from './stage.ts';

/** People log in this soon after the screen appears, or reload it. */
const typingTime = 30 * minute;
const screensKept = 12;

/** Stands in while a request's session is being worked out. */
const unsettled = newSession('', '', false, 0);

/** Turns a row into a request: its browser, its session, and what must have happened to them since the last. */
export class Arrivals {
  readonly logins: Logins;
  readonly browsers: Browsers;
  readonly #stage: Stage;
  /** By GUID, the administrators whose switch to another user is older than the log. */
  readonly #switchers = new Map<string, number>();

  constructor(stage: Stage) {
    const { replica } = stage.store.study;
    this.#stage = stage;
    this.logins = new Logins(stage);
    this.browsers = new Browsers(stage);
    for (const { owner, creator } of replica.entries({ keyKinds: ['switch-login'] }))
      if (creator) this.#switchers.set(owner, creator);
  }

  /** `starts` tells that the request is the first of its session. */
  follow(routed: Routed): { visit: Visit; starts: boolean } {
    const stage = this.#stage;
    const { ledger, row } = stage;
    const known = row.owner === null ? undefined : ledger.sessions.get(row.owner);
    const visit = stage.visit(routed, known ?? unsettled);
    const sessions = ledger.sessions.size;
    if (visit.userId === 0) this.#anonymous(visit, known);
    else if (isLogin(row) && !visit.route.api) this.#login(visit, known);
    else this.#loggedIn(visit, known);
    const { session } = visit;
    const isNew = ledger.sessions.size > sessions && session.first === row.time && !session.earlier;
    const { browser } = session;
    // A browser that is logged in when it first appears may have begun its session before the log did.
    const mayBeOlder = browser?.last === 0 && !visit.route.api;
    if (browser) {
      ledger.madeBy(browser, row.id, row.time);
      if (session === known) ledger.followed.requests++;
      if (session === known && browser.address !== row.caller.address) ledger.followed.hops++;
      browser.address = row.caller.address;
      browser.agent = row.caller.agent;
      holdGuid(stage, browser.cookies, stage.running, stage.ring, session.owner);
    }
    return { visit, starts: isNew && !mayBeOlder };
  }

  #fresh(): Session {
    return this.browsers.newSession(this.#stage.row.owner ?? this.#stage.mintGuid('B'));
  }

  #anonymous(visit: Visit, known: Session | undefined): void {
    const { ledger, row } = this.#stage;
    const { browser } = (visit.session = known ?? this.#fresh());
    if (!isAction(visit, 'users', 'login')) return;
    const login = browser && this.logins.of(browser);
    if (login) this.logins.met(login, { visit, stayedOpen: true, early: this.logins.holds(browser) });
    if (browser) return;
    const screens = ledger.strays.get(ledger.clientOf(row.caller)) ?? [];
    // The screen logs each hit twice.
    if (visit.time - (screens.at(-1)?.time ?? 0) < second && (known ?? row.owner === null)) return;
    ledger.strays.set(ledger.clientOf(row.caller), screens.slice(1 - screensKept).concat(visit));
  }

  /** The login screen that led to this login. Behind a load balancer it has another node's GUID. */
  #takeScreen({ time }: Visit, known: Session | undefined): Visit | undefined {
    const { ledger, row, node } = this.#stage;
    const screens = ledger.strays.get(ledger.clientOf(row.caller)) ?? [];
    const screen =
      screens.find(({ session }) => session === known) ??
      screens.findLast(
        (each) =>
          time - each.time < typingTime &&
          (row.owner === null || (each.session.inMemory && each.session.node !== node)),
      );
    ledger.strays.set(
      ledger.clientOf(row.caller),
      screens.filter(({ session }) => session !== screen?.session),
    );
    return screen;
  }

  #login(visit: Visit, known: Session | undefined): void {
    const stage = this.#stage;
    const isOwn = known?.browser?.userId === visit.userId;
    const browser = (isOwn && known.browser) || this.browsers.of(visit.userId, false);
    const earlier = this.logins.of(browser);
    if (isOwn && earlier?.visit && visit.time - earlier.since < second) {
      visit.session = known;
      return;
    }
    const screen = isOwn && !earlier ? undefined : this.#takeScreen(visit, known);
    const time = screen?.time ?? visit.time;
    const arrival = { time, referred: screen?.referred ?? null, loggedIn: true };
    const early = earlier !== undefined && this.logins.holds(browser);
    const stayedOpen = (isOwn && !screen) || arrival.referred === true;
    const onNewNode =
      screen !== undefined && earlier?.nodes.has(screen.session.node) === false && arrival.referred !== false;
    // A valid login that is not presented went with its browser.
    if (early && !stayedOpen && !onNewNode) this.browsers.close(browser, time, 'closed');
    if (screen && stage.row.owner !== null) this.browsers.adopt(browser, screen.session, arrival);
    if (screen) stage.ledger.madeBy(browser, screen.id, Math.max(screen.time, browser.last));
    const sameScreen = screen?.session === known;
    visit.session =
      (isOwn || (screen && sameScreen) ? known : undefined) ?? this.#sessionOf(browser, known, arrival);
    if (earlier) this.logins.met(earlier, { visit: screen ?? visit, stayedOpen, early });
    this.logins.made(browser, visit);
    if (stage.store.study.releaseHas('guidCookie') && stage.row.owner !== null)
      this.browsers.rotating.set(browser, visit.session);
  }

  #loggedIn(visit: Visit, known: Session | undefined): void {
    const { api } = visit.route;
    const { owner } = this.#stage.row;
    let browser = known?.browser;
    if (!browser || !(browser.userId === visit.userId || api || this.#isSwitched(visit, known))) {
      const switcher = owner === null ? undefined : this.#switchers.get(owner);
      browser =
        this.#switchedInExport(visit) ?? this.browsers.of((api ? undefined : switcher) ?? visit.userId, !api);
      const arrival = { time: visit.time, referred: visit.referred, loggedIn: api ? null : false };
      const rotated = owner === null || known ? undefined : this.browsers.rotated(browser, owner);
      visit.session = rotated ?? this.#sessionOf(browser, known, arrival);
    }
    visit.switched = browser.userId !== visit.userId && !api;
    if (!api || this.logins.of(browser)) this.logins.seen(browser, visit);
  }

  /** Whether the session held a switch as the request began. */
  #isSwitched({ userId }: Visit, session: Session | undefined): boolean {
    const { store } = this.#stage;
    const owner = session?.owner ?? '';
    const held = store.heldBy(owner);
    return held.some(({ key }) => key === switchKey) || (this.#switchers.get(owner) ?? userId) !== userId;
  }

  /** Without GUIDs, a switch is followed by its client. */
  #switchedInExport(visit: Visit): Browser | undefined {
    const { row, switchedClients, ledger } = this.#stage;
    const browser = row.owner === null ? switchedClients.get(ledger.clientOf(row.caller)) : undefined;
    return browser && this.#isSwitched(visit, browser.sessions.at(-1)) ? browser : undefined;
  }

  /** The session of a GUID that is new to its browser. Where the log has no GUIDs, the simulator says which is new. */
  #sessionOf(browser: Browser, known: Session | undefined, arrival: Arrival): Session {
    const stage = this.#stage;
    if (stage.row.owner === null) {
      const cookies = browser.cookies;
      // A program that never logs in is taken to keep no cookies, as most keep none.
      if (cookies.session && arrival.loggedIn === null && !cookies.login)
        this.browsers.close(browser, arrival.time, 'no-cookie', { possible: true });
      else if (cookies.session && arrival.referred === false) this.browsers.mayHaveClosed(browser, arrival);
      const isKept = whyNew(stage, cookies, stage.running, stage.ring) === undefined;
      const kept = stage.ledger.sessions.get(heldGuid(stage, cookies, stage.running)?.guid ?? '');
      if (isKept && kept) return kept;
    }
    const session = known ?? this.#fresh();
    this.browsers.adopt(browser, session, arrival);
    return session;
  }
}
