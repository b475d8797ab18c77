import { duration, type Params } from '../../../model/message.ts';
import type { Ledger } from '../../history/ledger.ts';
import { expiryOf, indexAfter } from '../../history/records.ts';
import type {
  Ending,
  Life,
  Login,
  Look,
  Prompt,
  Read,
  Session,
  SiteEvent,
  Visit,
} from '../../history/records.ts';

// What the causes look for in the ledger.

/** A value that a request does not get, or would not. */
export interface Miss {
  ledger: Ledger;
  life: Life;
  look: Look & { visit?: Visit };
}

/** A login that has ended by `time`, or is asked about then. */
export interface Lapse {
  ledger: Ledger;
  login: Login;
  time: number;
  prompt: Prompt | undefined;
}

/** Since when a cause has held, and what its sentence needs. */
export type Held = Omit<Ending, 'why'> & { params?: Params };

export type Test<Of> = (of: Of) => Held | false | undefined;

/** How the value ended before the request looked, if it did so in one of these ways. */
export function ended({ life: { end }, look }: Miss, ...ways: Ending['why'][]): Ending | undefined {
  const isEarlier = end && end.time <= look.time && (end.visit === undefined || end.visit !== look.visit);
  return isEarlier && ways.includes(end.why) ? end : undefined;
}

/** The two sessions, where the value lies in a browser's and the request looks in a browser's. */
export const sessionsOf = ({ life, look }: Miss): [Session, Session] | undefined =>
  life.holder === 'browser' && look.holder === 'browser' && life.session && look.session
    ? [life.session, look.session]
    : undefined;

/** What ended the value's session in this way, before the request looked. */
export function sessionEnded(miss: Miss, why: Ending['why']): Ending | undefined {
  const [session] = sessionsOf(miss) ?? [];
  const isIt = (ending: Ending) =>
    ending.why === why && ending.time >= (session?.last ?? 0) && ending.time <= miss.look.time;
  return (
    session?.ends?.find(isIt) ??
    firstFrom(session?.browser?.breaks ?? [], session?.last ?? 0, miss.look.time, isIt)
  );
}

/** A client without cookies has a break at each call, so the search starts where it must. A sure one comes first. */
export function firstFrom(
  breaks: Ending[],
  from: number,
  until: number,
  wanted: (ending: Ending) => boolean,
) {
  const found: Ending[] = [];
  for (
    let at = indexAfter(breaks, from - 1), each;
    (each = breaks[at]) && each.time <= until && found.length < 9;
    at++
  )
    if (wanted(each)) found.push(each);
  return found.find(({ possible }) => !possible) ?? found[0];
}

/** The retention that was in force when something ended, and the time of its last write. */
export const ageing = ({ plan }: Ledger, { written }: Life, { time }: Ending): Held & { early: boolean } => {
  const { clock } = plan.studyAt(time);
  const params = { retention: duration(clock.retention), written: clock.stamp(clock.fromDatabase(written)) };
  return { time, params, early: time < written + clock.retention };
};

/** The first such event since the login's ticket was last issued. */
export const sinceIssue = ({ ledger, login, time }: Lapse, kind: SiteEvent['kind']): SiteEvent | undefined =>
  ledger.between(kind, Math.max(expiryOf(login, time).issued, Math.min(login.last.time, time)), time)[0];

/** Whether the request's session may have held values before the log began. A browser may have one on each node. */
export function predatesLog(ledger: Ledger, { session, visit }: Read): boolean {
  const first = session?.browser?.sessions.find(({ inMemory, node }) => !inMemory || node === session.node);
  const isItsBrowsers = ({ browser }: Login) => browser === session?.browser;
  return session === first && !ledger.person(visit.userId).logins.find(isItsBrowsers)?.visit;
}
