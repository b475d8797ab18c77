import type { Entry } from '../../../model/entry.ts';
import { defineMessage, duration } from '../../../model/message.ts';
import { minute } from '../../../model/wall-time.ts';
import { expiryOf, type Login, type Prompt } from '../../history/records.ts';
import { slack } from '../../history/unnamed.ts';
import { advice } from '../causes/advice.ts';
import type { Fate } from '../causes/define.ts';
import { whyLapsed } from '../causes/index.ts';
import { unknown } from '../causes/lacking.ts';
import { logins } from '../causes/logins.ts';
import { lost } from '../causes/losses.ts';
import { forcedLogin } from '../incidents.ts';
import type { Inquiry } from '../inquiry.ts';
import { worded } from '../trace.ts';
import { momentsOf, type Trail } from '../trail.ts';

const theLogin = defineMessage('noun.login', { en: 'The login of {person}', ja: '{person} のログイン' });

export const ticketsOf = ({ study, userId }: Inquiry): Entry[] => [
  ...study.replica.entries({
    where: `e.owner IN (SELECT id FROM owners WHERE user_id = ? AND kind = 'ticket')`,
    params: [userId],
    orderBy: 'e.moment DESC',
    limit: 200,
  }),
];

/** Their logins, the one used last at the end. */
export const loginsOf = (inquiry: Inquiry): Login[] =>
  inquiry.history.logins
    .filter(
      ({ browser }) =>
        inquiry.owner === undefined || inquiry.ledger.sessions.get(inquiry.owner)?.browser === browser,
    )
    .sort((a, b) => a.last.time - b.last.time);

/** The login screen, shown to the same client after its last request, where nobody then logged in. */
function strayPrompt({ ledger }: Inquiry, login: Login, until: number): Prompt | undefined {
  const visit = ledger.strays
    .get(ledger.clientOf(login.browser))
    ?.find(({ time }) => time > login.last.time && time <= until);
  return visit && { visit, stayedOpen: false, early: expiryOf(login).expires > visit.time };
}

function fromTickets(inquiry: Inquiry, tickets: Entry[]): Fate {
  const { study } = inquiry;
  const [newest] = tickets.filter(({ store }) => store === study.backend);
  if (!newest?.moment || newest.moment > study.clock.capturedAt[study.backend] || inquiry.when !== null)
    return inquiry.unlogged;
  const { clock } = study;
  const end = clock.toDatabase(newest.moment);
  // They went on working, so they had a later login, which a logout has since deleted.
  if ((inquiry.sessions.at(-1)?.last ?? 0) > end) return inquiry.unlogged;
  const [issued, expires] = [clock.stamp(Number(newest.details?.issued)), clock.stamp(newest.moment)];
  const fate = logins.ranOut(inquiry, end, { issued, expires, retention: duration(clock.retention) });
  return { ...fate, basis: 'observed' };
}

function fateOf(inquiry: Inquiry, login: Login, prompt: Prompt | undefined, until: number): Fate {
  const { person, ledger, agreement } = inquiry;
  const time = prompt?.visit.time ?? until;
  const { issued, expires } = expiryOf(login, time);
  const params = {
    what: theLogin({ person }),
    issued: inquiry.stamp(issued),
    expires: inquiry.stamp(expires),
    retention: duration(login.lifetime),
  };
  const [reason] = whyLapsed({ ledger, login, time, prompt });
  if (reason)
    return {
      ...worded(inquiry, reason, params),
      ...(reason.cause === lost.storeLost && { user: advice.logInAgain() }),
    };
  // A ticket that was due to go before the capture proves nothing by its absence.
  const { life } = login;
  const isGone =
    life &&
    agreement?.missing.has(life) &&
    inquiry.captureCovers(life.written) &&
    (prompt ?? until >= inquiry.captured);
  if (isGone && life.written <= (agreement?.lostAfter ?? -Infinity))
    return lost.storeLost(inquiry, agreement?.lostAfter, params);
  if (isGone) return logins.ticketGone(inquiry, time, params);
  if (prompt?.stayedOpen && life?.entry === undefined) return unknown.endedEarly(inquiry, time, params);
  const fate = (prompt ? logins.cookieGone : logins.valid)(inquiry, time, params);
  return life?.entry === undefined ? { ...fate, basis: 'inferred' } : fate;
}

export function loggedOut(inquiry: Inquiry): Trail {
  const { study, userId, when, ledger } = inquiry;
  const [tickets, all] = [ticketsOf(inquiry), loginsOf(inquiry)];
  const prompts = all
    .flatMap((login) => (login.prompt ? { login, visit: login.prompt.visit } : []))
    .sort((a, b) => a.visit.time - b.visit.time);
  const near = when === null ? undefined : inquiry.pick(prompts, ({ login }) => forcedLogin(ledger, login));
  const met = near && inquiry.isAround(near.visit.time) ? near.login : undefined;
  // One who gives the time of a new login after a logout means the login before it.
  const relogin = all.find(({ visit }) => visit && inquiry.isAround(visit.time));
  const left =
    relogin &&
    all.findLast(
      ({ logout, browser }) => browser === relogin.browser && logout && logout.time < relogin.since,
    );
  const isBefore =
    left &&
    !all.some(
      ({ browser, since }) => browser === left.browser && since > left.since && since < relogin.since,
    );
  const login = met ?? (isBefore ? left : all.findLast(({ since }) => since <= (when ?? Infinity)));
  const until = when ?? inquiry.captured + slack;
  const shown = login?.prompt && (met ?? login.prompt.visit.time <= until) ? login.prompt : undefined;
  const prompt =
    shown ??
    (login && !login.logout ? strayPrompt(inquiry, login, until + (when === null ? 0 : minute)) : undefined);
  const user = userId === null ? undefined : study.directory.user(userId);
  const fate =
    study.clock.retention <= 0
      ? logins.noRetention(inquiry)
      : (user?.disabled || user?.lockout) && login === all.at(-1)
        ? logins.barred(inquiry)
        : login
          ? fateOf(inquiry, login, prompt, isBefore && !met ? relogin.since : until)
          : fromTickets(inquiry, tickets);
  // That the login made just then is valid says nothing of why they had to make it.
  const isFirst =
    relogin && !all.some(({ browser, since }) => browser === relogin.browser && since < relogin.since);
  return {
    fate:
      isFirst && fate.cause === logins.valid
        ? unknown.firstLogin(inquiry, null, { at: inquiry.stamp(relogin.since) })
        : fate,
    kinds: ['ticket'],
    key: 'AuthenticationTicket',
    owner: login ? tickets.find(({ id }) => id === login.life?.entry)?.owner : tickets[0]?.owner,
    request: login?.last,
    life: login?.life,
    entries: tickets.slice(0, 6),
    events: [login?.visit, prompt?.visit, fate.event],
    moments: () =>
      momentsOf(
        all.flatMap((each) => each.prompt?.visit ?? each.logout ?? []).sort((a, b) => a.time - b.time),
      ),
    story: { write: [], look: [{ op: 'request', url: '/', kind: 'page' }] },
  };
}
