import { hour } from '../../model/wall-time.ts';
import { clientAt, Whereabouts, type Client } from './clients.ts';
import type { Plan } from './plan.ts';
import { indexAfter } from './records.ts';
import type {
  Browser,
  Job,
  Life,
  Login,
  Pause,
  Period,
  Person,
  Session,
  SiteEvent,
  Visit,
} from './records.ts';

export const blankPerson = (): Person => ({ browsers: [], reads: {}, writes: {}, logins: [], failures: [] });

/**
 * How much a ledger keeps. `losses` is enough for the incidents and for reconciling: of the reads only those that
 * missed a value, and of the lives only those that the capture may hold. `lives` keeps every life besides.
 */
export type Detail = 'losses' | 'lives' | 'all';

/** What the replay of a span of the log found: each value's life, each read, and who was behind each GUID. */
export class Ledger {
  readonly plan: Plan;
  readonly detail: Detail;
  /** What really happened, where this is a rehearsal. */
  real: Ledger | undefined;
  /** The times of the first and last request. Infinite if there is none. */
  first = Infinity;
  last = -Infinity;
  lives: Life[] = [];
  readonly people = new Map<number, Person>();
  /** By each GUID that it had. */
  readonly sessions = new Map<string, Session>();
  /** Oldest first. */
  readonly events: SiteEvent[] = [];
  readonly #byKind: Partial<Record<SiteEvent['kind'], SiteEvent[]>> = {};
  /** By name, each node's first and last row, and whether the first was of its start. */
  readonly nodes = new Map<string, Period & { started: boolean }>();
  readonly jobs: Job[] = [];
  /** By client, the last few visits to the login screen after which nobody logged in. */
  readonly strays = new Map<string, Visit[]>();
  /** The spans whose rows are missing from the log. */
  readonly holes: Period[] = [];
  /** The other long spans without a row, oldest first. */
  readonly silences: Period[] = [];
  /** The pauses after which someone was logged in, though the simulator would not have let them in. */
  readonly surprises: Pause[] = [];
  /** The pauses after which a node no longer knew a browser that seems to have stayed open. `keptLogin` proves it. */
  readonly lostGuids: (Pause & { node: string; keptLogin: boolean })[] = [];
  /** The requests in a session that was known, and how many of them came from a new address. */
  readonly followed = { requests: 0, hops: 0 };

  /** People's requests, by the hour of the day. */
  readonly byHour = new Uint32Array(24);
  readonly whereabouts: Whereabouts;

  /** `since` is where the replay begins, or where the one that it is part of did. */
  constructor(plan: Plan, detail: Detail, since: number) {
    this.whereabouts = new Whereabouts(plan.study.replica, since);
    this.plan = plan;
    this.detail = detail;
  }

  /** A restart is dated back to its process's beginning, so an event may be noted late. */
  note(event: SiteEvent): void {
    for (const events of [this.events, (this.#byKind[event.kind] ??= [])])
      events.splice(indexAfter(events, event.time), 0, event);
  }

  person(userId: number): Person {
    let person = this.people.get(userId);
    if (!person) this.people.set(userId, (person = blankPerson()));
    return person;
  }

  newBrowser({ userId, address, agent }: Pick<Browser, 'userId' | 'address' | 'agent'>): Browser {
    const browser: Browser = {
      userId,
      address,
      agent,
      sessions: [],
      breaks: [],
      requests: [],
      times: [],
      last: 0,
      login: undefined,
      cookies: { session: null, login: null },
    };
    this.person(userId).browsers.push(browser);
    return browser;
  }

  /** What tells a computer's requests from another's, while nobody is logged in. */
  clientOf({ address, agent }: Client): string {
    return clientAt(this.plan.amendments.addressesVary ? '' : (address ?? ''))(agent ?? '');
  }

  /** Notes that a browser made a request. */
  madeBy(browser: Browser, id: number, time: number): void {
    browser.last = time;
    const at = Math.floor(time / hour) % 24;
    if (browser.login) this.byHour[at] = (this.byHour[at] ?? 0) + 1;
    if (this.detail !== 'all') return;
    browser.requests.push(id);
    browser.times.push(time);
  }

  *browsers(): Generator<Browser> {
    for (const { browsers } of this.people.values()) yield* browsers;
  }

  *logins(): Generator<Login> {
    for (const { logins } of this.people.values()) yield* logins;
  }

  /** The last of the log's holes that lies, at least in part, between two times. */
  holeBetween(after: number, before: number) {
    return this.holes.findLast(({ from, until }) => until > after && from < before);
  }

  /** The events of one kind after one time, up to another. */
  between(kind: SiteEvent['kind'], after: number, until: number): SiteEvent[] {
    const events = this.#byKind[kind] ?? [];
    return events.slice(indexAfter(events, after), indexAfter(events, until));
  }

  /** The browsers in which an administrator has switched to this person. */
  switchedTo(userId: number): Browser[] {
    const switches = [...this.people.values()].flatMap(({ writes }) => writes['switch-login'] ?? []);
    const theirs = switches.filter(({ visit }) => visit.route.id === userId);
    return [...new Set(theirs.flatMap(({ visit }) => visit.session.browser ?? []))];
  }
}
