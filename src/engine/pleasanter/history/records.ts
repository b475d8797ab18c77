import type { Store } from '../../model/entry.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import type { Fault, RequestDetails } from '../context/requests.ts';
import type { Route } from '../route.ts';
import type { Removal } from '../simulator/store.ts';
import type { Browser as Cookies } from '../simulator/world.ts';

// What a replay notes down. Every time is the database's wall time.

/** A logged request, as Pleasanter routed it. */
export interface Visit {
  /** Its row in `requests`. */
  id: number;
  time: number;
  /** Who it ran as; 0 if anonymous. */
  userId: number;
  /** Made by an administrator who had switched to `userId`. */
  switched: boolean;
  session: Session;
  route: Route;
  page: string;
  path: string;
  details: RequestDetails;
  /** Whether it came from one of the site's pages. Null if the log does not say. */
  referred: boolean | null;
}

/** What ended a value, a session or a browser's cookies. */
export interface Ending {
  why:
    | Removal
    | 'overwritten'
    | 'store-lost'
    | 'restart'
    | 'idle'
    | 'closed'
    | 'logout'
    | 'key-ring'
    | 'no-cookie';
  time: number;
  visit?: Visit | undefined;
  /** Set where the log allows this and does not show it. */
  possible?: boolean;
  /** Set where it is possible, and the log points to it. */
  likely?: boolean;
}

/** One cookie jar: a person's browser on one computer, or an API client. */
export interface Browser {
  userId: number;
  address: string | null;
  agent: string | null;
  /** Oldest first. */
  sessions: Session[];
  /** The moments at which it lost its cookies. */
  breaks: Ending[];
  /** The rows of its requests, and their times. */
  requests: number[];
  times: number[];
  /** The time of its last request; 0 before its first. */
  last: number;
  /** Its latest login, ended or not. */
  login: Login | undefined;
  /** What the simulator holds of it. */
  cookies: Cookies;
}

/** One GUID's life. From 1.5.4.0 each login moves it to a new GUID. */
export interface Session {
  /** Its latest GUID. */
  owner: string;
  /** That GUID's row in `owners`, if it is a logged one. */
  ownerRow: number | null;
  earlier?: { owner: string; until: number }[] | undefined;
  /** Unset until someone is logged in with it. */
  browser: Browser | undefined;
  /** The node on which it began. */
  node: string;
  /** Whether it lived in that node's memory, and not in a cookie. */
  inMemory: boolean;
  first: number;
  last: number;
  ends?: Ending[] | undefined;
}

export const newSession = (owner: string, node: string, inMemory: boolean, time: number): Session => ({
  owner,
  ownerRow: null,
  earlier: undefined,
  browser: undefined,
  node,
  inMemory,
  first: time,
  last: time,
  ends: undefined,
});

export type Holder = 'browser' | 'user' | 'nobody';

/** One value, from its write to its end. Writing the same value back only prolongs it. */
export interface Life {
  store: Store;
  /** A view that its table does not save has a life too, with nobody to hold it. */
  holder: Holder;
  owner: string;
  session: Session | undefined;
  key: string;
  page: string;
  /** Empty where the log does not tell. */
  value: string;
  readOnce: boolean;
  /** Unset for a value that is known from the capture alone. */
  visit: Visit | undefined;
  since: number;
  /** When its row was first written, and when last. */
  created: number;
  written: number;
  end: Ending | undefined;
  /** The value that overwrote it. */
  next: Life | undefined;
  /** The captured entry that is this value. */
  entry: number | undefined;
}

/** Where a request looks for a value, or would. */
export interface Look {
  time: number;
  session: Session | undefined;
  holder: Holder;
  store: Store;
  key: string;
  page: string;
}

export interface Read extends Look {
  visit: Visit;
  got: Life | undefined;
  /** The value that the person expected and did not get. That makes the read an incident. */
  missed: Life | undefined;
  /** Whether the person sees its result as a screen that opens, or as the answer to a call. */
  opens: boolean;
}

/** A value that a person set on purpose, or that a feature left for their next request. */
export interface Write {
  visit: Visit;
  life: Life;
}

export interface Login {
  browser: Browser;
  /** Unset if the log does not show it being made. */
  visit: Visit | undefined;
  since: number;
  /** Each time that its ticket was issued. Without `visit` they may be up to half its lifetime late. */
  issued: number[];
  lifetime: number;
  remembered: boolean | undefined;
  store: Store;
  /** Its ticket, as last written. */
  life: Life | undefined;
  /** Its last request. */
  last: Visit;
  /** Its longest pause between two requests, which shows how long a login really lasted. */
  longestPause: number;
  pausedUntil: number;
  nodes: ReadonlySet<string>;
  logout: Visit | undefined;
  /** The logout after which requests went on with no new login. */
  outlived: Visit | undefined;
  prompt: Prompt | undefined;
}

/** The login screen, met by a browser that had been logged in. */
export interface Prompt {
  visit: Visit;
  /** Whether the browser is known to have stayed open: it sent its GUID, or came from one of the site's pages. */
  stayedOpen: boolean;
  /** The replay had the login for valid. */
  early: boolean;
}

export interface Period {
  from: number;
  until: number;
}

/** From one request of a person to their next. */
export interface Pause extends Period {
  userId: number;
}

export interface Failure {
  visit: Visit;
  fault: Fault | null;
}

/** A bulk job, and the job whose lock it found in force. */
export interface Job {
  visit: Visit;
  siteId: number;
  /** Unset if the log has no duration for it, as for one that crashed or is still running. */
  until: number | undefined;
  blockedBy?: Job;
  overlaps?: Job;
}

export interface Person {
  browsers: Browser[];
  /** By kind of key, oldest first. */
  reads: Partial<Record<KeyKindId, Read[]>>;
  writes: Partial<Record<KeyKindId, Write[]>>;
  logins: Login[];
  failures: Failure[];
}

/** What befell the whole site, or one node. */
export interface SiteEvent {
  kind: 'restart' | 'release' | 'clean-up' | 'key' | 'key-ring' | 'store-lost' | 'store-change' | 'retention';
  time: number;
  /** The row that shows it, or during which it happened. */
  request: number;
  node: string;
  /** The new release, the store that was left, or the earlier RetentionPeriod in minutes. */
  detail?: string | undefined;
  /** Set for a restart that no row shows. */
  unlogged?: boolean | undefined;
}

export const expiryOf = (
  { issued, lifetime, since }: Login,
  time = Infinity,
): { issued: number; expires: number } => {
  const last = issued.findLast((each) => each <= time) ?? since;
  return { issued: last, expires: last + lifetime };
};

/** The position of the first that is later than `time`, in a list that is oldest first. */
export function indexAfter(list: readonly { time: number }[], time: number): number;
export function indexAfter<Item>(list: readonly Item[], time: number, timeOf: (item: Item) => number): number;
export function indexAfter(
  list: readonly { time: number }[],
  time: number,
  timeOf = (item: { time: number }) => item.time,
): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const item = list[middle];
    if (item && timeOf(item) > time) high = middle;
    else low = middle + 1;
  }
  return low;
}

export const timeOfVisit = ({ visit }: { visit: Visit }): number => visit.time;

export const isAlive = ({ since, end }: Life, time: number): boolean =>
  since <= time && (end?.time ?? Infinity) > time;

export const ownerAt = ({ owner, earlier }: Session, time: number): string =>
  earlier?.find(({ until }) => time <= until)?.owner ?? owner;

export const isAction = (
  { route }: Pick<Visit, 'route'>,
  controller: string,
  ...actions: string[]
): boolean => route.controller === controller && actions.includes(route.action);
