import { groupsOf } from '../../model/groups.ts';
import type { Ledger } from '../history/ledger.ts';
import { slack } from '../history/unnamed.ts';
import { reopenedAt, type Stint } from './stints.ts';
import type { Ticket } from './tickets.ts';

// Nothing stored or logged joins a ticket to a browser. They are joined by their person and their times.

export interface Link {
  stint: Stint;
  /** Whether the ticket is that stint's own, and not one more that its browser got unseen. */
  own: boolean;
  /** Whether the two bear the same time, and no other pair does. */
  exact: boolean;
}

/** A row keeps the time of its login through each renewal. Redis has only that of the last. */
const timeOf = ({ entry, issued }: Ticket): number => entry.createdTime ?? issued ?? NaN;

const mayBelong = ({ person }: Ticket, { login }: Stint) =>
  person === null || person === login.browser.userId;

function linkByTime(tickets: Ticket[], stints: Stint[], links: Map<Ticket, Link>): void {
  const byCreation = tickets.some(({ entry }) => entry.createdTime !== null);
  const written = ({ since, issued }: Stint) => (byCreation ? since : issued);
  const slotOf = (time: number) => Math.floor(time / slack);
  const slots = groupsOf(stints, (stint) => slotOf(written(stint)));
  const pairs = tickets.flatMap((ticket) =>
    [-1, 0, 1]
      .flatMap((offset) => slots.get(slotOf(timeOf(ticket)) + offset) ?? [])
      .map((stint) => ({ ticket, stint, gap: Math.abs(timeOf(ticket) - written(stint)) }))
      .filter(({ stint, gap }) => gap <= slack && mayBelong(ticket, stint)),
  );
  const ofTicket = groupsOf(pairs, ({ ticket }) => ticket);
  const ofStint = groupsOf(pairs, ({ stint }) => stint);
  const taken = new Set<Stint>();
  for (const { ticket, stint } of pairs.sort((a, b) => a.gap - b.gap)) {
    if (links.has(ticket) || taken.has(stint)) continue;
    taken.add(stint);
    const exact = ofTicket.get(ticket)?.length === 1 && ofStint.get(stint)?.length === 1;
    links.set(ticket, { stint, own: true, exact });
  }
}

/** For a ticket that was made or renewed outside the log, or by a request that left no row. */
function likelyLink(ledger: Ledger, ticket: Ticket, theirs: Stint[], taken: Set<Stint>): Link | undefined {
  const [issued, made] = [ticket.issued ?? NaN, ticket.entry.createdTime];
  const busy = theirs.findLast(
    ({ login, since, until }) =>
      since <= issued + slack &&
      issued <= Math.min(until, login.last.time + slack) &&
      login.browser.times.some((time) => Math.abs(time - issued) <= slack),
  );
  if (busy) {
    const isNew = made !== null || (reopenedAt(busy, issued + slack) ?? -Infinity) >= issued - slack;
    return { stint: busy, own: !isNew && !taken.has(busy), exact: false };
  }
  const wasInUse = ({ login, since, issued: last, until }: Stint) =>
    since <= issued &&
    issued < Math.min(until, last + login.lifetime, login.prompt?.visit.time ?? Infinity) &&
    ledger.between('store-lost', since, issued).length === 0;
  const isFirstUse = ({ shown, since }: Stint) =>
    !shown && since >= issued && since < (ticket.expires ?? Infinity);
  const stint = theirs.findLast(
    (each) => !taken.has(each) && ((made === null && wasInUse(each)) || isFirstUse(each)),
  );
  return stint && { stint, own: true, exact: false };
}

export function linksOf(ledger: Ledger, tickets: Ticket[], stints: Stint[]): Map<Ticket, Link> {
  const links = new Map<Ticket, Link>();
  linkByTime(tickets, stints, links);
  const taken = new Set(Array.from(links.values(), ({ stint }) => stint));
  const byPerson = groupsOf(stints, ({ login }): number | null => login.browser.userId);
  for (const ticket of tickets.filter((each) => !links.has(each))) {
    const link = likelyLink(ledger, ticket, byPerson.get(ticket.person) ?? [], taken);
    if (!link) continue;
    links.set(ticket, link);
    taken.add(link.stint);
  }
  return links;
}
