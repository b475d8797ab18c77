import { unlessStoreFails } from '../simulator/item.ts';
import { closeBrowser, heldGuid, holdGuid, isIdle, whyNew } from '../simulator/pipeline/browser-guid.ts';
import { rotate } from '../simulator/rotate.ts';
import { isSameProgram } from './clients.ts';
import { newSession, type Browser, type Ending, type Session } from './records.ts';
import type { Stage } from './stage.ts';

const laterUse = 'SELECT 1 FROM requests WHERE owner = ? AND time > ? AND creator = ? LIMIT 1';

/** How a browser came to its first request with a new GUID. */
export interface Arrival {
  time: number;
  /** Whether it came from one of the site's pages. Null if the log does not say. */
  referred: boolean | null;
  /** Whether it had to log in; null for a call to the API, which needs no cookie. */
  loggedIn: boolean | null;
}

export function endSession(session: Session, ending: Ending): void {
  session.ends = (session.ends ?? []).concat(ending);
}

/** Follows each person's browsers across their GUIDs. Nothing stored or logged links one GUID to the next. */
export class Browsers {
  readonly #stage: Stage;
  /** Those whose next request carries the GUID that their login gave them. */
  readonly rotating = new Map<Browser, Session>();

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  newSession(owner: string): Session {
    const { node, store, row } = this.#stage;
    return this.#named(newSession(owner, node, !store.study.releaseHas('guidCookie'), row.time), owner);
  }

  #named(session: Session, owner: string): Session {
    const { ledger, row } = this.#stage;
    session.owner = owner;
    session.ownerRow = owner === row.owner ? row.ownerRow : null;
    ledger.sessions.set(owner, session);
    return session;
  }

  /** The browser of this person from which the stage's row comes, though with a GUID not seen before. */
  of(userId: number, needsCookie: boolean): Browser {
    const { ledger, row } = this.#stage;
    const { caller, time } = row;
    const { address, agent } = caller;
    const { whereabouts, plan } = ledger;
    const alike = ledger
      .person(userId)
      .browsers.filter(
        (each) => isSameProgram(each, caller) && (each.agent === agent || whereabouts.wasUpdated(each, time)),
      )
      .sort((a, b) => b.last - a.last);
    const here = alike.filter((each) => plan.amendments.addressesVary ?? each.address === address);
    // A login that is presented from a new address has travelled there in its browser.
    const moved = needsCookie ? alike.filter((each) => each.cookies.login) : [];
    const known =
      here.find((each) => this.rotating.has(each)) ??
      [...here, ...moved].find((each) => !this.#goesOn(each, true)) ??
      alike.find((each) => each.address !== address && whereabouts.wasMoved(each, address));
    return known ?? ledger.newBrowser({ userId, address, agent });
  }

  /** The session that a login has just moved to this GUID, if one has. */
  rotated(browser: Browser, owner: string): Session | undefined {
    const session = this.rotating.get(browser);
    this.rotating.delete(browser);
    if (!session) return undefined;
    // A replay that begins in mid-session has the captured rows under the new GUID already.
    unlessStoreFails(() => {
      rotate(this.#stage.store, session.owner, owner);
    });
    session.earlier = [...(session.earlier ?? []), { owner: session.owner, until: session.last }];
    return this.#named(session, owner);
  }

  /** Gives a session to its browser. Where the simulator would have kept the old GUID, the cookies must have gone. */
  adopt(browser: Browser, session: Session, arrival: Arrival): void {
    const stage = this.#stage;
    const [cookies, process] = [browser.cookies, stage.process(session.node)];
    const expected = whyNew(stage, cookies, process, stage.ring);
    const held = heldGuid(stage, cookies, process);
    this.endIfIdle(held);
    const { time, referred, loggedIn } = arrival;
    const keptLogin = loggedIn === false && cookies.login?.remembered === false;
    const stayedOpen = keptLogin || (loggedIn !== null && referred === true);
    const left =
      expected === undefined && stayedOpen ? stage.ledger.sessions.get(held?.guid ?? '') : undefined;
    if (left?.inMemory)
      stage.ledger.lostGuids.push({
        userId: browser.userId,
        node: session.node,
        from: left.last,
        until: time,
        keptLogin,
      });
    if (expected === undefined) this.close(browser, time, loggedIn === null ? 'no-cookie' : 'closed');
    else if (expected !== 'none' && (referred === false || (referred === null && loggedIn)))
      this.mayHaveClosed(browser, arrival);
    session.browser = browser;
    browser.sessions.push(session);
    holdGuid(stage, cookies, process, stage.ring, session.owner);
  }

  endIfIdle(held: { guid: string; lastSeen: number } | undefined): void {
    const { ledger, store } = this.#stage;
    const session = held && isIdle(this.#stage, held.lastSeen) ? ledger.sessions.get(held.guid) : undefined;
    if (session?.inMemory)
      endSession(session, { why: 'idle', time: session.last + store.study.clock.retention });
  }

  /** A browser that is opened afresh sends no referrer, but neither does a bookmark. */
  mayHaveClosed(browser: Browser, { time, loggedIn, referred }: Arrival): void {
    const { login } = browser.cookies;
    const keptSessionCookies = !loggedIn && login?.remembered === false;
    if (loggedIn !== null && !keptSessionCookies && !this.#goesOn(browser, false))
      this.close(browser, time, 'closed', { possible: true, likely: referred === false });
  }

  close(
    browser: Browser,
    time: number,
    why: 'closed' | 'no-cookie',
    doubt?: Pick<Ending, 'possible' | 'likely'>,
  ): void {
    const last = browser.breaks.at(-1);
    if (last?.why !== why || last.time !== time) browser.breaks.push({ why, time, ...doubt });
    else if (!doubt) last.possible = false;
    closeBrowser(browser.cookies);
  }

  /** Whether a GUID that it holds, on this node or on any, is used again later. */
  #goesOn(browser: Browser, here: boolean): boolean {
    const stage = this.#stage;
    const { ledger, row, running } = stage;
    const { cookies, userId } = browser;
    const held = here ? [heldGuid(stage, cookies, running)] : [...(cookies.session?.guids.values() ?? [])];
    return held.some((each) => {
      const owner = each && each.guid !== row.owner && ledger.sessions.get(each.guid)?.ownerRow;
      return owner && stage.store.study.replica.number(laterUse, owner, row.time, userId);
    });
  }
}
