import type { LiveLogin } from '../../model/logins.ts';
import type { Message } from '../../model/message.ts';
import { personal, plain, shown } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';
import { isMadeUpUser } from '../context/directory.ts';
import { marks } from '../facts.ts';
import type { Ledger } from '../history/ledger.ts';
import { slack } from '../history/unnamed.ts';
import { browserKind, storedSwitch, switchOf, type StoredBrowser } from './browsers.ts';
import { lastRequestOf, reopenedAt, type Stint } from './stints.ts';
import type { Ticket } from './tickets.ts';
import { say } from './wording.ts';

/** What is known of one login: its ticket, its part of the log, or both. */
export interface LoginEvidence {
  ticket?: Ticket | undefined;
  stint?: Stint | undefined;
  /** For a ticket that the log does not explain. */
  stored?: StoredBrowser | undefined;
  exact?: boolean;
}

const stamp = (time: number) => ({ time: plain(wallText(time)) });

function sinceOf({ ticket, stint }: LoginEvidence): number | null {
  if (stint?.shown) return stint.since;
  if (!ticket) return stint?.since ?? null;
  const { entry, issued } = ticket;
  if (!stint || issued === null || entry.createdTime !== null) return entry.createdTime ?? issued;
  const reopened = entry.details?.persistent ? undefined : reopenedAt(stint, issued + slack);
  return Math.min(issued, reopened ?? stint.since);
}

/** Why a browser cannot, or does not, present a ticket that is still valid. */
function whyUnused(ledger: Ledger, { ticket, stint }: LoginEvidence, time: number): Message | undefined {
  const issued = Math.max(ticket?.issued ?? 0, stint?.issued ?? 0);
  const [replaced] = ledger.between('key-ring', issued, time);
  const left = Math.min(stint?.until ?? Infinity, stint?.login.prompt?.visit.time ?? Infinity);
  if (replaced && replaced.time <= left) return say.unreadable(stamp(replaced.time));
  return left <= time ? say.left(stamp(left)) : undefined;
}

/** `time` is that of the capture. */
export function describe(ledger: Ledger, found: LoginEvidence, time: number): LiveLogin {
  const { study } = ledger.plan;
  const { names, directory } = study;
  const { ticket, stint, stored, exact } = found;
  const browser = stint?.login.browser;
  const person = ticket?.person ?? browser?.userId ?? null;
  const account = person === null ? undefined : directory.user(person);
  const login = ticket?.login ?? account?.login;
  const byLogin = login ? names.login(login) : null;
  const unused = whyUnused(ledger, found, time);
  const switched = stint ? switchOf(ledger, stint.login, time) : stored && storedSwitch(study, stored.owner);
  const isDated = stint?.shown === true || typeof ticket?.entry.createdTime === 'number';
  const isLinked = stint !== undefined || stored !== undefined;
  return {
    person,
    userId: person === null || isMadeUpUser(person) ? null : person,
    user: person === null ? (byLogin ?? shown('?')) : names.user(person),
    login: byLogin,
    since: sinceOf(found),
    lastRequest: stint ? lastRequestOf(stint.login, Math.min(stint.until, time)) : (stored?.last ?? null),
    expires: ticket ? ticket.expires : stint ? stint.issued + stint.login.lifetime : null,
    address: browser?.address ? personal('address', browser.address) : null,
    browser: browser?.agent ? browserKind(browser.agent) : null,
    ticket: ticket ? names.owner(ticket.entry.owner) : null,
    remembered: ticket?.entry.details
      ? ticket.entry.details.persistent === true
      : (stint?.login.remembered ?? null),
    switchedTo: (unused ? undefined : switched) ?? null,
    basis: ticket ? (exact && stint?.shown ? 'both' : isLinked ? 'inferred' : 'store') : 'log',
    notes: [
      ...(unused ? [unused] : []),
      ...(account?.disabled || account?.lockout ? [say.barred()] : []),
      ...(isDated ? [] : [say.earlier()]),
      ...(ticket && ticket.entry.marks & marks.cut ? [say.cut()] : []),
    ],
  };
}
