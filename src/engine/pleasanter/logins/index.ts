import { groupsOf } from '../../model/groups.ts';
import type { LiveLogin, LoginRegister } from '../../model/logins.ts';
import type { Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { ledgerOf } from '../history/index.ts';
import type { Ledger } from '../history/ledger.ts';
import { logEnd } from '../history/log.ts';
import { slack } from '../history/unnamed.ts';
import type { PleasanterStudy } from '../study.ts';
import { unloggedBrowsers } from './browsers.ts';
import { describe, type LoginEvidence } from './describe.ts';
import { linksOf } from './links.ts';
import { stintsOf, type Stint } from './stints.ts';
import { liveTickets, type Ticket } from './tickets.ts';
import { say } from './wording.ts';

/** A ticket that its browser got unseen begins a stint of its own, and ends the one before. */
function splitAt(stint: Stint, { entry, issued }: Ticket): Stint {
  const since = entry.createdTime ?? issued ?? stint.since;
  const later = { ...stint, shown: false, since, issued: issued ?? since };
  if (since > stint.since + slack) stint.until = Math.min(stint.until, since - slack);
  return later;
}

/** Gives each person's newest unexplained ticket the browser that they used last. */
function guessBrowsers(ledger: Ledger, found: LoginEvidence[]): void {
  const unexplained = found.filter(({ stint }) => !stint);
  if (unexplained.length === 0) return;
  const browsers = unloggedBrowsers(ledger);
  const issued = ({ ticket }: LoginEvidence) => ticket?.issued ?? 0;
  for (const [person, theirs] of groupsOf(unexplained, ({ ticket }) => ticket?.person ?? 0)) {
    const [newest] = theirs.sort((a, b) => issued(b) - issued(a));
    const stored = browsers.get(person);
    if (newest && stored && stored.last >= issued(newest) - slack) newest.stored = stored;
  }
}

/** Whether the replay leaves a stint's ticket valid, and where it was kept. */
function isLeft(ledger: Ledger, { login, issued, until }: Stint, time: number): boolean {
  const isInCookie = !ledger.plan.study.releaseHas('ticketsInStore');
  const ends = [
    issued + login.lifetime,
    until === Infinity ? login.life?.end?.time : undefined,
    isInCookie ? login.prompt?.visit.time : undefined,
  ];
  return (
    ends.every((end) => (end ?? Infinity) > time) &&
    ledger.between('store-lost', issued, time).length === 0 &&
    ledger.between('store-change', issued, time).length === 0
  );
}

const storeTellsAll = (study: PleasanterStudy) =>
  study.replica.coverage(study.backend) === 'whole' && study.releaseHas('ticketsInStore');

function live(study: PleasanterStudy): LiveLogin[] {
  const { clock, backend } = study;
  const ledger = ledgerOf(study);
  const captured = clock.toDatabase(clock.capturedAt[backend]);
  const stints = stintsOf(ledger, captured + slack).filter(
    ({ login, until }) => until < Infinity || (login.logout?.time ?? Infinity) > captured,
  );
  const tickets = liveTickets(study);
  const links = linksOf(ledger, tickets, stints);
  const found = tickets
    .toSorted((a, b) => (b.issued ?? 0) - (a.issued ?? 0))
    .map((ticket): LoginEvidence => {
      const link = links.get(ticket);
      return {
        ticket,
        stint: link && (link.own ? link.stint : splitAt(link.stint, ticket)),
        exact: link?.exact,
      };
    });
  guessBrowsers(ledger, found);
  const linked = new Set(Array.from(links.values(), ({ stint }) => stint));
  const loggedOnly = storeTellsAll(study)
    ? []
    : stints.filter((stint) => !linked.has(stint) && isLeft(ledger, stint, captured));
  return [...found, ...loggedOnly.map((stint) => ({ stint }))]
    .map((each) => describe(ledger, each, captured + slack))
    .sort((a, b) => (b.since ?? 0) - (a.since ?? 0) || (a.person ?? 0) - (b.person ?? 0));
}

function limits(study: PleasanterStudy): Message[] {
  const whole = plain(study.replica.coverage(study.backend));
  const store = study.releaseHas('ticketsInStore') ? say.noStore({ whole }) : say.inCookie();
  return [...(storeTellsAll(study) ? [] : [store]), ...(logEnd(study) === null ? [say.noLog()] : [])];
}

export const logins: LoginRegister<PleasanterStudy> = { live, limits };
