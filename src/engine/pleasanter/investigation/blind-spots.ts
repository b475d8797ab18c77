import type { Entry } from '../../model/entry.ts';
import { plain } from '../../model/tagged.ts';
import { hour } from '../../model/wall-time.ts';
import { isController } from '../catalog/routes.ts';
import { heldFrom, lacksIdleRecords } from '../context/held-days.ts';
import { replayedFrom } from '../context/long-log.ts';
import { actor, fullPath } from '../context/requests.ts';
import { marks } from '../facts.ts';
import { logHas } from '../history/log.ts';
import { siteOf } from '../route.ts';
import type { Fate } from './causes/define.ts';
import { inHole, lacks, unknown, unsaid } from './causes/lacking.ts';
import { logins } from './causes/logins.ts';
import type { Inquiry } from './inquiry.ts';
import { isIncident, type Trail } from './trail.ts';
import { roughly } from './typed-time.ts';

// A verdict stands only on data that could have shown another. Each function finds one way in which it does not.

type BlindSpot = (inquiry: Inquiry, trail: Trail) => Fate | false | undefined;

/** A typing error, or another installation's URL. An extension's screen or a deleted record is still in the log. */
const strangeUrl: BlindSpot = (inquiry) => {
  const { study, complaint, route, userId } = inquiry;
  if (!route || complaint.page !== undefined) return false;
  const { controller, id } = route;
  if (controller === 'items' && lacksIdleRecords(study.replica) && siteOf(route, study) === 0 && id !== 0)
    return lacks(inquiry, 'items');
  const sql = `SELECT 1 FROM requests WHERE ${actor} = ? AND instr(lower(${fullPath}) || '/', ?) LIMIT 1`;
  const isUnlogged = (part: string) => study.replica.number(sql, userId, `/${part}/`) === null;
  const isStrange = isController(controller)
    ? controller === 'items' && id !== 0 && siteOf(route, study) === 0 && isUnlogged(`items/${String(id)}`)
    : isUnlogged(controller);
  return isStrange && unsaid.url(inquiry);
};

const noUrls: BlindSpot = (inquiry, { fate, entries }) =>
  inquiry.hasLog &&
  inquiry.siteId !== null &&
  (fate.outcome === 'absent' || entries.length === 0) &&
  !logHas(inquiry.study.replica, 'path NOT NULL') &&
  lacks(inquiry, 'urls');

const beforeTheirWork: BlindSpot = (inquiry, { fate }) => {
  const { history, ledger, when } = inquiry;
  if (when === null || (fate.outcome !== 'need-data' && fate.outcome !== 'absent')) return false;
  const first = Math.min(...history.browsers.map(({ times }) => times[0] ?? Infinity));
  if (first === Infinity || first <= when + roughly) return false;
  return (ledger.first <= when ? unsaid.time : unknown.beforeLog)(inquiry, null, {
    first: inquiry.stamp(first),
  });
};

/** The case has a log, so it is no use asking for one. */
const notLogged: BlindSpot = (inquiry, { fate }) => {
  const { ledger, hasLog, userId } = inquiry;
  if (!fate.needs.includes('log') || hasLog || userId === null || ledger.first === Infinity) return false;
  const stored = inquiry.sessions.some(({ last }) => last >= ledger.first && last <= ledger.last);
  return unsaid.notLogged(inquiry, null, { stored: plain(String(stored)) });
};

const unrelated: BlindSpot = (inquiry) =>
  inquiry.hasLog && inquiry.agreement?.suggests.includes('unrelated') && unknown.unrelated(inquiry);

/** Where the log does not reach, only a value that was stored before, and was last used then, can speak for a time. */
function isStored(inquiry: Inquiry, { fate, entries, owner }: Trail): boolean {
  const { when, reach } = inquiry;
  const spans = (entry: Entry) =>
    when === null ||
    ((entry.createdTime ?? 0) < when - reach && inquiry.isAround(inquiry.written(entry) ?? Infinity));
  return fate.outcome === 'readable' && entries.some((entry) => entry.owner === owner && spans(entry));
}

const hole: BlindSpot = (inquiry, trail) => {
  const times = (trail.events ?? []).flatMap((visit) => visit?.time ?? []);
  const gap = inquiry.real.holeBetween(times.length > 0 ? Math.min(...times) : 0, inquiry.when ?? Infinity);
  if (!gap || !inquiry.hasLog || isStored(inquiry, trail)) return false;
  return inHole(inquiry, gap);
};

const afterLog: BlindSpot = (inquiry, trail) => {
  const [{ when, agreement, study }, { cause, outcome, moment }] = [inquiry, trail.fate];
  const end = agreement?.logEnds;
  if (end === undefined || (when ?? Infinity) <= end) return false;
  // After the log's end a logout would have done the same. A ticket that is still stored shows that none did.
  if (trail.entries.some((each) => each.moment !== null && study.clock.toDatabase(each.moment) === moment))
    return false;
  if (
    cause === unknown.disagrees ||
    cause === logins.ticketGone ||
    (outcome === 'expired' && (moment ?? 0) > end)
  )
    return unknown.logEnds(inquiry);
  return when !== null && !isStored(inquiry, trail) && unknown.afterLog(inquiry);
};

/** Logging that was switched off skips no ids, and so looks like a night. Either way the person is not seen at work. */
const silence: BlindSpot = (inquiry, trail) => {
  const { when, hasLog, study } = inquiry;
  if (when === null || !hasLog || isIncident(trail.fate) || trail.fate.outcome === 'need-data') return false;
  const from = study.replica.number('SELECT max(time) FROM requests WHERE time <= ?', when) ?? when;
  const to = study.replica.number('SELECT min(time) FROM requests WHERE time >= ?', when) ?? when;
  if (Math.min(when - from, to - when) <= hour / 2 || trail.fate.explains || trail.fate.rules.length > 0)
    return false;
  return unknown.silent(inquiry, null, { from: inquiry.stamp(from), to: inquiry.stamp(to) });
};

/** Nothing is derived from a value that its export cut, so it may hold anything. */
const cutValue: BlindSpot = (inquiry, { fate, entries }) =>
  fate.outcome !== 'need-data' && entries.some((entry) => entry.marks & marks.cut) && lacks(inquiry, 'uncut');

const ofPlace = [strangeUrl, noUrls];
const ofAny = [beforeTheirWork, notLogged, unrelated, hole, afterLog, silence, cutValue];

/** Why the data cannot bear out what the ledger says, if it cannot. */
export function blindSpot(inquiry: Inquiry, trail: Trail, hasPlace: boolean): Fate | undefined {
  if ((inquiry.when ?? 0) > inquiry.captured + roughly) return unknown.afterCapture(inquiry);
  if ((inquiry.when ?? Infinity) < (replayedFrom(inquiry.study.replica) ?? 0))
    return unknown.notReplayed(inquiry);
  if ((inquiry.when ?? Infinity) < (heldFrom(inquiry.study.replica) ?? 0))
    return unknown.daysLeftOut(inquiry);
  if (trail.fate.outcome === 'duplicate') return undefined;
  for (const find of hasPlace ? [...ofPlace, ...ofAny] : ofAny) {
    const fate = find(inquiry, trail);
    if (fate) return fate;
  }
  return undefined;
}
