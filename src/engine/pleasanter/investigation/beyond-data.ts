import type { Entry } from '../../model/entry.ts';
import type { Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { isController } from '../catalog/routes.ts';
import { actor } from '../context/requests.ts';
import { marks } from '../facts.ts';
import { logHas } from '../history/log.ts';
import { siteOf } from '../route.ts';
import { lacks, needs, unknown, unsaid } from './causes/lacking.ts';
import { logins } from './causes/logins.ts';
import type { Inquiry } from './inquiry.ts';
import type { Fate, Trail } from './trail.ts';
import { roughly } from './typed-time.ts';

/** A typing error, or another installation's URL. An extension's screen or a deleted record is still in the log. */
function hasStrangeUrl({ study, complaint, route, userId }: Inquiry): boolean {
  if (!route || complaint.page !== undefined) return false;
  const { controller, id } = route;
  const isLogged = (part: string) =>
    study.replica.number(
      `SELECT 1 FROM requests WHERE ${actor} = ? AND instr(lower(path) || '/', ?) LIMIT 1`,
      userId,
      `/${part}/`,
    ) !== null;
  if (!isController(controller)) return !isLogged(controller);
  return controller === 'items' && id !== 0 && siteOf(route, study) === 0 && !isLogged(`items/${String(id)}`);
}

/** Why there is no log of a time before the person's first request. */
function beforeTheirWork(inquiry: Inquiry, when: number): Fate | undefined {
  const { history, ledger, person } = inquiry;
  const first = Math.min(...history.browsers.map(({ times }) => times[0] ?? Infinity));
  if (first === Infinity || first <= when + roughly) return undefined;
  const at = inquiry.asked;
  return ledger.first <= when
    ? unsaid.time({ person, at, first: inquiry.stamp(first) })
    : unknown.beforeLog({ at, since: inquiry.stamp(ledger.first), needs: needs.log() });
}

/** The case has a log, so it is no use asking for one. */
function notLogged(inquiry: Inquiry): Fate {
  const { ledger, person, sessions } = inquiry;
  const stored = plain(String(sessions.some(({ last }) => last >= ledger.first && last <= ledger.last)));
  return unsaid.notLogged({
    person,
    stored,
    since: inquiry.stamp(ledger.first),
    until: inquiry.stamp(ledger.last),
  });
}

const asksForLog = ({ summary: { params } }: Fate) =>
  (params.needs as Message | undefined)?.id === needs.log().id;

/** Why the data cannot bear out what the ledger says, if it cannot. */
export function beyondData(
  inquiry: Inquiry,
  { fate, entries, events = [] }: Trail,
  hasPlace: boolean,
): Fate | undefined {
  const [{ when, agreement, ledger }, { outcome, moment }] = [inquiry, fate];
  const captured = inquiry.stamp(inquiry.captured);
  if (when !== null && when > inquiry.captured + roughly) return unknown.afterCapture({ captured });
  if (outcome === 'duplicate') return undefined;
  if (hasPlace && hasStrangeUrl(inquiry)) return unsaid.url({});
  const restsOnLog = inquiry.hasLog && (outcome === 'absent' || entries.length === 0);
  if (hasPlace && restsOnLog && inquiry.siteId !== null && !logHas(inquiry.study.replica, 'path NOT NULL'))
    return lacks('page', needs.urls());
  const early =
    when !== null && (outcome === 'need-data' || outcome === 'absent') && beforeTheirWork(inquiry, when);
  if (early) return early;
  if (asksForLog(fate) && !inquiry.hasLog && inquiry.userId !== null && ledger.first < Infinity)
    return notLogged(inquiry);
  if (agreement?.suggests.includes('unrelated') && inquiry.hasLog)
    return unknown.unrelated({ needs: needs.fresh() });
  // Only a stored value that has not been written since can speak for a time that the log does not reach.
  const isHeld = (entry: Entry) => (inquiry.written(entry) ?? Infinity) <= (when ?? Infinity);
  const isStored = outcome === 'readable' && entries.length > 0 && entries.every(isHeld);
  const times = events.flatMap((visit) => visit?.time ?? []);
  const hole = inquiry.real.holeBetween(times.length > 0 ? Math.min(...times) : 0, when ?? Infinity);
  if (hole && inquiry.hasLog && !isStored)
    return unknown.hole({
      from: inquiry.stamp(hole.from),
      until: inquiry.stamp(hole.until),
      needs: needs.wholeLog(),
    });
  // After the log's end a logout would have done the same. A ticket that is still stored shows that none did.
  const isShown = entries.some(
    (entry) => entry.moment !== null && inquiry.study.clock.toDatabase(entry.moment) === moment,
  );
  if (agreement?.logEnds !== undefined && (when ?? Infinity) > agreement.logEnds && !isShown) {
    const isAfter =
      fate.cause === unknown.disagrees ||
      fate.cause === logins.ticketGone ||
      (outcome === 'expired' && (moment ?? 0) > agreement.logEnds);
    const until = inquiry.stamp(agreement.logEnds);
    if (isAfter) return unknown.logEnds({ at: until, captured, needs: needs.laterLog() });
    if (when !== null && !isStored)
      return unknown.afterLog({ until, at: inquiry.asked, needs: needs.laterLog() });
  }
  // Nothing is derived from a value that its export cut, so it may hold anything.
  const isCut = outcome !== 'need-data' && entries.some((entry) => entry.marks & marks.cut);
  return isCut ? lacks('store', needs.uncut()) : undefined;
}
