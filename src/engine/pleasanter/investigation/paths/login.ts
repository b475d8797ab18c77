import type { Entry } from '../../../model/entry.ts';
import { defineMessage, duration } from '../../../model/message.ts';
import { minute } from '../../../model/wall-time.ts';
import { clientOf } from '../../history/ledger.ts';
import { expiryOf, type Login, type Prompt } from '../../history/records.ts';
import { slack } from '../../history/unnamed.ts';
import { captureCovers } from '../against-capture.ts';
import { advice } from '../causes/advice.ts';
import { whyLapsed } from '../causes/index.ts';
import { lacks, needs, unknown, unsaid } from '../causes/lacking.ts';
import { logins } from '../causes/logins.ts';
import { lost } from '../causes/losses.ts';
import { forcedLogin } from '../incidents.ts';
import type { Inquiry } from '../inquiry.ts';
import { worded } from '../trace.ts';
import { momentsOf, type Fate, type Trail } from '../trail.ts';
import { roughly } from '../typed-time.ts';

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
    .get(clientOf(login.browser))
    ?.find(({ time }) => time > login.last.time && time <= until);
  return visit && { visit, stayedOpen: false, early: expiryOf(login).expires > visit.time };
}

function fromTickets(inquiry: Inquiry, tickets: Entry[]): Fate {
  const { study, person } = inquiry;
  const [newest] = tickets.filter(({ store }) => store === study.backend);
  if (!newest?.moment || newest.moment > study.clock.capturedAt[study.backend] || inquiry.when !== null)
    return inquiry.userId === null ? unsaid.person({}) : lacks('lifetime', needs.log());
  const { clock } = study;
  // They went on working, so they had a later login, which a logout has since deleted.
  if ((inquiry.sessions.at(-1)?.last ?? 0) > clock.toDatabase(newest.moment))
    return lacks('lifetime', needs.log());
  const [issued, expires] = [clock.stamp(Number(newest.details?.issued)), clock.stamp(newest.moment)];
  const fate = logins.ranOut(
    { person, issued, expires, retention: duration(clock.retention) },
    clock.toDatabase(newest.moment),
  );
  return { ...fate, basis: 'observed' };
}

function fateOf(inquiry: Inquiry, login: Login, prompt: Prompt | undefined, until: number): Fate {
  const { person, ledger, agreement } = inquiry;
  const time = prompt?.visit.time ?? until;
  const { issued, expires } = expiryOf(login, time);
  const params = {
    person,
    what: theLogin({ person }),
    issued: inquiry.stamp(issued),
    expires: inquiry.stamp(expires),
    retention: duration(login.lifetime),
    at: inquiry.stamp(time),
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
    captureCovers(inquiry, life.written) &&
    (prompt ?? until >= inquiry.captured);
  if (isGone && life.written <= (agreement?.lostAfter ?? -Infinity))
    return worded(inquiry, { cause: lost.storeLost, time: agreement?.lostAfter ?? time }, params);
  if (isGone || (prompt?.stayedOpen && life?.entry === undefined)) return logins.ticketGone(params, time);
  const fate = (prompt ? logins.cookieGone : logins.valid)(params, time);
  return life?.entry === undefined ? { ...fate, basis: 'inferred' } : fate;
}

export function loggedOut(inquiry: Inquiry): Trail {
  const { study, userId, person, when, ledger } = inquiry;
  const [tickets, all] = [ticketsOf(inquiry), loginsOf(inquiry)];
  const prompts = all
    .flatMap((login) => (login.prompt ? { login, visit: login.prompt.visit } : []))
    .sort((a, b) => a.visit.time - b.visit.time);
  const near = when === null ? undefined : inquiry.pick(prompts, ({ login }) => forcedLogin(ledger, login));
  const met = near && Math.abs(near.visit.time - (when ?? 0)) <= roughly ? near.login : undefined;
  // One who gives the time of a new login after a logout means the login before it.
  const relogin = all.find(({ visit }) => visit && when !== null && Math.abs(visit.time - when) <= roughly);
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
      ? logins.noRetention({})
      : (user?.disabled || user?.lockout) && login === all.at(-1)
        ? logins.barred({ person })
        : login
          ? fateOf(inquiry, login, prompt, isBefore && !met ? relogin.since : until)
          : fromTickets(inquiry, tickets);
  // That the login made just then is valid says nothing of why they had to make it.
  const isFirst =
    relogin && !all.some(({ browser, since }) => browser === relogin.browser && since < relogin.since);
  const asks = isFirst &&
    fate.cause === logins.valid && {
      person,
      at: inquiry.stamp(relogin.since),
      since: inquiry.stamp(ledger.first),
      needs: needs.log(),
    };
  return {
    fate: asks ? unknown.firstLogin(asks) : fate,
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
