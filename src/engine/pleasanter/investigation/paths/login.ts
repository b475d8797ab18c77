import type { Entry } from '../../../model/entry.ts';
import { defineMessage, duration } from '../../../model/message.ts';
import { personal, plain } from '../../../model/tagged.ts';
import { actor, requests, termId, type LoggedRequest } from '../../context/requests.ts';
import { keysAdded } from '../../history/server.ts';
import { storeChangeAfter } from '../../history/store-change.ts';
import { isLogin, isLogout, sameClient, type Visit } from '../../history/visit.ts';
import { lacks, needs, unsaid } from '../causes/lacking.ts';
import { logins } from '../causes/logins.ts';
import { slack, type Inquiry } from '../inquiry.ts';
import { expiry } from '../lifetime.ts';
import { onScreen } from '../subject.ts';
import { momentsOf, type Fate, type Trail } from '../trail.ts';
import { roughly } from '../typed-time.ts';
import { whyRemade } from './key-ring.ts';

const theLogin = defineMessage('noun.login', { en: 'The login of {person}', ja: '{person} のログイン' });

/** The login screen, shown to the same client after its last request. Nothing ties that hit to a user. */
function loginScreenAfter({ study, userId }: Inquiry, seen: Visit, until: number): LoggedRequest | undefined {
  const clauses = `WHERE r.action = ${termId} AND r.time > ? AND r.time <= ? AND r.address IS ${termId} AND r.agent IS ${termId}
    AND NOT EXISTS (SELECT 1 FROM requests WHERE owner = r.owner AND ${actor} NOT IN (0, ?)) ORDER BY r.time LIMIT 1`;
  const [hit] = requests(study.replica, clauses, 'login', seen.time, until, seen.address, seen.agent, userId);
  return hit;
}

/** When the ticket was last issued: at the login, then by each request after half its life. */
function issuedAt({ study }: Inquiry, visits: Visit[]): number | undefined {
  const start = visits.findLastIndex(isLogin);
  let issued = visits[start]?.time;
  if (issued === undefined) return undefined;
  for (const { time } of visits.slice(start)) if (time - issued > study.clock.retention / 2) issued = time;
  return issued;
}

function fromTickets(inquiry: Inquiry, tickets: Entry[]): Fate {
  const { study, person } = inquiry;
  const [newest] = tickets.filter(({ store }) => store === study.backend);
  if (!newest?.moment || newest.moment > study.clock.capturedAt[study.backend] || inquiry.when !== null)
    return inquiry.userId === null ? unsaid.person({}) : lacks('lifetime', needs.log());
  const { clock } = study;
  // They went on working, so they had a later login, which a logout has since deleted.
  if ((inquiry.browser?.last ?? 0) > clock.toDatabase(newest.moment)) return lacks('lifetime', needs.log());
  const [issued, expires] = [clock.stamp(Number(newest.details?.issued)), clock.stamp(newest.moment)];
  const fate = logins.ranOut(
    { person, issued, expires, retention: duration(clock.retention) },
    clock.toDatabase(newest.moment),
  );
  return { ...fate, basis: 'observed' };
}

/** `seen` is their last request while logged in; `until`, the moment asked about. */
function fateAfter(inquiry: Inquiry, seen: Visit, until: number, tickets: Entry[]): Fate {
  const { study, person } = inquiry;
  const { clock, replica } = study;
  if (isLogout(seen)) return logins.loggedOut({ person, at: inquiry.stamp(seen.time) }, seen.time);
  const screen = loginScreenAfter(inquiry, seen, until);
  const moment = screen?.time ?? until;
  const issuedOf = (ticket: Entry) => clock.toDatabase(Number(ticket.details?.issued));
  const sameLogin = inquiry.visits.filter(
    (visit) => visit.userId > 0 && visit.time <= seen.time && sameClient(visit, seen),
  );
  const logged = issuedAt(inquiry, sameLogin);
  const ticket = tickets.find((each) =>
    logged === undefined
      ? issuedOf(each) <= seen.time + slack
      : Math.abs(issuedOf(each) - logged) < 2 * slack,
  );
  const issued = ticket ? issuedOf(ticket) : logged;
  const expires = (issued ?? seen.time) + clock.retention;
  const params = {
    person,
    issued: inquiry.stamp(issued ?? seen.time),
    expires: inquiry.stamp(expires),
    retention: duration(clock.retention),
    at: inquiry.stamp(moment),
  };

  const later = storeChangeAfter(study, seen.time);
  const change = later && later.time < moment ? later : null;
  const backend = later && !change ? later.from : study.backend;
  const leftIn = change?.from ?? (ticket?.store === backend ? undefined : ticket?.store);
  if (leftIn && expires > (change?.time ?? 0)) return logins.storeChanged({ store: plain(leftIn) }, moment);
  if (expires <= moment) return logins.ranOut(params, expires);
  if (issued === undefined) return lacks('lifetime', needs.log());
  const early = !ticket && backend === 'rdb' ? expiry(inquiry, issued, moment) : undefined;
  if (early)
    return early.cause(
      { ...early.params, what: theLogin({ person }), at: inquiry.stamp(early.time) },
      early.time,
    );
  const remade =
    screen && backend === 'redis' ? keysAdded(study, issued, screen.time + slack).at(-1) : undefined;
  if (remade) return whyRemade(inquiry, remade.time);
  if (replica.coverage(backend) !== 'whole') return lacks('store', needs[backend]());
  if (screen && screen.machine !== seen.machine) {
    const [node, other] = [personal('host', seen.machine ?? ''), personal('host', screen.machine ?? '')];
    return logins.otherNode({ ...params, node, other }, moment);
  }
  // A ticket that was due to go before the capture proves nothing by its absence.
  const mustBeStored =
    expires > inquiry.captured &&
    study.releaseHas('ticketsInStore') &&
    (screen !== undefined || until >= inquiry.captured);
  if (!ticket && mustBeStored) return logins.ticketGone(params, moment);
  return (screen ? logins.cookieGone : logins.valid)(params, moment);
}

export function loggedOut(inquiry: Inquiry): Trail {
  const { study, userId, person, when, visits } = inquiry;
  const where = `e.owner IN (SELECT id FROM owners WHERE user_id = ? AND kind = 'ticket')`;
  const tickets = [
    ...study.replica.entries({ where, params: [userId], orderBy: 'e.moment DESC', limit: 200 }),
  ];
  const isSeen = (visit: Visit) => onScreen(visit) && visit.userId > 0;
  // People give the time at which they had to log in again.
  const relogin =
    when === null
      ? undefined
      : visits.findLast((visit) => isLogin(visit) && Math.abs(visit.time - when) <= roughly);
  const earlier =
    relogin &&
    visits.findLast((visit) => isSeen(visit) && visit.time < relogin.time && sameClient(visit, relogin));
  const request = earlier ?? inquiry.request((visit) => isSeen(visit) && visit.time <= (when ?? Infinity));
  const until = (earlier && relogin.time) ?? when ?? inquiry.captured + slack;

  const user = userId === null ? undefined : study.directory.user(userId);
  const fate =
    study.clock.retention <= 0
      ? logins.noRetention({})
      : (user?.disabled || user?.lockout) && !earlier
        ? logins.barred({ person })
        : request
          ? fateAfter(inquiry, request, until, tickets)
          : fromTickets(inquiry, tickets);
  return {
    fate,
    kinds: ['ticket'],
    key: 'AuthenticationTicket',
    owner: tickets[0]?.owner,
    request,
    entries: tickets.slice(0, 6),
    events: [
      visits.findLast((visit) => isLogin(visit) && visit.time <= (request?.time ?? 0)),
      earlier && relogin,
    ],
    moments: () => momentsOf(visits.filter(isLogin).slice(1)),
    story: { write: [], look: [{ op: 'request', url: '/', kind: 'page' }] },
  };
}
