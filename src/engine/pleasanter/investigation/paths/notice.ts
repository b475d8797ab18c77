import type { Entry } from '../../../model/entry.ts';
import type { Message } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { minute } from '../../../model/wall-time.ts';
import { pathOf } from '../../catalog/index.ts';
import { logStart } from '../../history/server.ts';
import { isLogout, type Visit } from '../../history/visit.ts';
import { homePage } from '../../rules/support/reading.ts';
import { lacks, needs, unknown, unsaid } from '../causes/lacking.ts';
import { notice, notices, saved } from '../causes/notices.ts';
import { placed } from '../causes/places.ts';
import type { Inquiry } from '../inquiry.ts';
import { expiry } from '../lifetime.ts';
import { whyNewSession } from '../reading.ts';
import { screenName } from '../screen.ts';
import { onScreen } from '../subject.ts';
import { momentsOf, type Fate, type Trail } from '../trail.ts';

const writers = new Set(['create', 'copy', 'move', 'delete', 'restore', 'importsitepackage']);
const leavesNotice = (visit: Visit) => onScreen(visit) && writers.has(visit.route.action);
/** The page that follows a save is requested at once. */
const followsWithin = minute;

const isPage = (visit: Visit) =>
  onScreen(visit) &&
  (visit.httpMethod ?? 'GET') === 'GET' &&
  !/binaries|resources/.test(visit.route.controller);

/** No later request of that browser is logged, so the notice waits, unless age has taken it. */
function untaken(inquiry: Inquiry, write: Visit, what: Message): Fate {
  const { study, when, captured } = inquiry;
  const isStored = inquiry
    .stored(['message'])
    .some(({ owner, store }) => owner === write.browser.owner && store === study.backend);
  if (isStored) return notices.waiting({ what }, write.time);
  const aged = expiry(inquiry, write.time, when ?? captured);
  if (aged) {
    const fate = aged.cause({ ...aged.params, what, at: inquiry.stamp(aged.time) }, aged.time);
    return { ...fate, user: saved(), admin: null };
  }
  if (when !== null) return placed.reached({ what, at: inquiry.stamp(when) }, when);
  return study.replica.coverage(study.backend) === 'whole'
    ? unknown.disagrees({ what, needs: needs.fresh() }, write.time)
    : lacks('store', needs[study.backend]());
}

function follow(
  inquiry: Inquiry,
  write: Visit,
  misplaced: boolean,
): { fate: Fate; request?: Visit; taker?: Visit } {
  const { study, person, route } = inquiry;
  const what = notice({ person, time: inquiry.stamp(write.time) });
  const later = write.browser.visits.slice(write.browser.visits.indexOf(write) + 1);
  const taker = later.find((visit) => !visit.failed && (study.backend === 'redis' || !visit.route.api));
  const soon = inquiry.visits.filter(
    (visit) =>
      visit.id !== write.id &&
      visit.time >= write.time &&
      visit.time - write.time < followsWithin &&
      isPage(visit) &&
      (visit.browser !== write.browser || later.includes(visit)),
  );
  const isNamed = (visit: Visit) => visit.route.id === route?.id && visit.route.action === route.action;
  const here = soon.filter(({ page }) => page === write.page);
  const request =
    soon.find(isNamed) ??
    here.find((visit) => write.route.action === 'create' && visit.route.action === 'edit') ??
    here[0];

  if (request && request.browser !== write.browser) {
    const { cause, time } = whyNewSession(inquiry, write.browser, request.browser);
    return { fate: cause({ what, at: inquiry.stamp(time) }, time), request };
  }
  if (!taker) return { fate: untaken(inquiry, write, what) };
  if (isPage(taker) && !isLogout(taker) && (misplaced || taker === (request ?? taker))) {
    const delay = taker.time - write.time;
    const fate = notices.shown(
      { what, place: screenName(study, taker.page), at: inquiry.stamp(taker.time) },
      taker.time,
    );
    return { fate: delay > 5 * minute ? { ...fate, rules: ['lingering-message'] } : fate, request: taker };
  }
  const fate = notices.taken(
    {
      store: plain(inquiry.study.backend),
      what,
      path: pathOf(taker.path ?? ''),
      at: inquiry.stamp(taker.time),
    },
    taker.time,
  );
  const url = `${taker.route.api ? '/api' : ''}/items/0/${taker.route.api ? 'get' : 'gridrows'}`;
  return { fate: { ...fate, between: () => [{ op: 'request', url }] }, taker, ...(request && { request }) };
}

/** The log shows nothing that leaves a notice, but one may wait in the store all the same. */
function unlogged(inquiry: Inquiry, stored: Entry[], where: 'anywhere' | 'here'): Fate {
  const { study, person } = inquiry;
  const waiting = stored.find(({ owner }) => owner === inquiry.browser?.owner);
  const time = waiting && inquiry.written(waiting);
  if (time) return notices.waiting({ what: notice({ person, time: inquiry.stamp(time) }) }, time);
  const since = inquiry.hasLog ? logStart(study) : null;
  if (since === null) return inquiry.userId === null ? unsaid.person({}) : lacks('lifetime', needs.log());
  if (study.replica.coverage(study.backend) !== 'whole') return lacks('store', needs[study.backend]());
  return notices.none({ person, since: inquiry.stamp(since), where: plain(where) });
}

function traceNotice(inquiry: Inquiry, misplaced: boolean): Trail {
  const { study, page, route } = inquiry;
  const entries = inquiry.stored(['message']).filter(({ store }) => store === study.backend);
  const common = { kinds: ['message'] as Trail['kinds'], key: 'Message', entries };
  // A record's own page follows the save that made it; a misplaced notice may come from anywhere.
  const named =
    inquiry.when === null && route?.action === 'edit'
      ? inquiry.visits.find(
          (visit) => isPage(visit) && visit.route.id === route.id && visit.route.action === 'edit',
        )
      : undefined;
  const before =
    named &&
    inquiry.visits.findLast(
      (visit) => leavesNotice(visit) && visit.time <= named.time && named.time - visit.time < followsWithin,
    );
  const isHere = (visit: Visit) => misplaced || inquiry.pageUnsure || visit.page === (page ?? visit.page);
  // Creating a site, or moving a record, ends on another Page than it began on; a deleted record has none.
  const pages = inquiry.visits.filter((visit) => isPage(visit) && isHere(visit));
  const leadsHere = ({ page: from, time }: Visit) =>
    [from, page].includes(homePage) ||
    pages.some((visit) => visit.time >= time && visit.time - time < followsWithin);
  const write =
    before ??
    inquiry.request((visit) => leavesNotice(visit) && isHere(visit)) ??
    inquiry.request((visit) => leavesNotice(visit) && leadsHere(visit));
  if (!write) {
    const fate = unlogged(inquiry, entries, misplaced || page === undefined ? 'anywhere' : 'here');
    return { ...common, fate, owner: inquiry.browser?.owner };
  }
  const { fate, request, taker } = follow(inquiry, write, misplaced);
  const siteId = inquiry.siteId ?? 1;
  return {
    ...common,
    fate,
    request,
    owner: (request ?? write).browser.owner,
    events: [write, taker],
    moments: () => momentsOf(inquiry.visits.filter(leavesNotice)),
    story: { write: [{ op: 'save-record', siteId }], look: [{ op: 'open-record', siteId }] },
  };
}

export const messageMissing = (inquiry: Inquiry): Trail => traceNotice(inquiry, false);
export const messageMisplaced = (inquiry: Inquiry): Trail => traceNotice(inquiry, true);
