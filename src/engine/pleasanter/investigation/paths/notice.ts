import type { Entry } from '../../../model/entry.ts';
import { plain } from '../../../model/tagged.ts';
import { minute } from '../../../model/wall-time.ts';
import type { Life, Read, Write } from '../../history/records.ts';
import { slack } from '../../history/unnamed.ts';
import { homePage } from '../../queries/reading.ts';
import type { Fate } from '../causes/define.ts';
import { whyMissed } from '../causes/index.ts';
import { unknown } from '../causes/lacking.ts';
import { notice, notices, saved } from '../causes/notices.ts';
import { placed } from '../causes/places.ts';
import type { Inquiry } from '../inquiry.ts';
import { screenName } from '../screen.ts';
import { worded } from '../trace.ts';
import { momentsOf, type Trail } from '../trail.ts';

/** The log shows nothing that leaves a notice, but one may wait in the store all the same. */
function unlogged(inquiry: Inquiry, waiting: Entry | undefined, where: 'anywhere' | 'here'): Fate {
  const { person } = inquiry;
  const time = waiting && inquiry.written(waiting);
  if (time) return notices.waiting(inquiry, time, { what: notice({ person, time: inquiry.stamp(time) }) });
  return inquiry.hasLog ? notices.none(inquiry, null, { where: plain(where) }) : inquiry.unlogged;
}

/** `meant` is the page that the save led to, and `shown` the one that was given its notice. */
function fateOf(
  inquiry: Inquiry,
  { life, visit }: Write,
  meant: Read | undefined,
  shown: Read | undefined,
  stored: boolean,
): Fate {
  const { study, person, ledger, when, captured } = inquiry;
  const what = notice({ person, time: inquiry.stamp(visit.time) });
  if (shown && !meant?.missed) {
    const fate = notices.shown(inquiry, shown.time, { what, place: screenName(study, shown.visit.page) });
    return shown.time - visit.time > 5 * minute ? { ...fate, rules: ['lingering-message'] } : fate;
  }
  const look = meant ?? { ...life, time: captured + slack, store: ledger.plan.study.backend };
  const [reason] = whyMissed({ ledger, life, look });
  if (reason?.cause === notices.taken) {
    const url = reason.visit?.route.api ? '/api/items/0/get' : '/items/0/gridrows';
    return { ...worded(inquiry, reason, { what }), between: () => [{ op: 'request', url }] };
  }
  if (reason)
    return { ...worded(inquiry, reason, { what }), user: saved(), ...(!meant && { admin: undefined }) };
  if (meant) return placed.newSession(inquiry, meant.time, { what });
  if (stored || !inquiry.captureCovers(visit.time)) return notices.waiting(inquiry, visit.time, { what });
  return when === null
    ? unknown.disagrees(inquiry, visit.time, { what })
    : placed.reached(inquiry, when, { what });
}

function traceNotice(inquiry: Inquiry, misplaced: boolean): Trail {
  const { study, page, route, when } = inquiry;
  const entries = inquiry.stored(['message']).filter(({ store }) => store === study.backend);
  const common = { kinds: ['message'] as Trail['kinds'], key: 'Message', entries };
  const reads = inquiry.reads('message');
  const byLife = (wanted: (read: Read) => Life | false | undefined) =>
    new Map(reads.map((read) => [wanted(read), read]));
  const [meantFor, shownOn] = [
    byLife(({ opens, got, missed }) => opens && (got ?? missed)),
    byLife(({ got }) => got),
  ];
  const saves = inquiry.writes('message').filter(inquiry.isTheirs);
  // Creating a site, or moving a record, ends on another Page than it began on; a misplaced notice may come from anywhere.
  const here = saves.filter(
    ({ visit, life }) =>
      misplaced ||
      inquiry.pageUnsure ||
      [undefined, visit.page, shownOn.get(life)?.visit.page].includes(page) ||
      visit.page === homePage,
  );
  const named =
    when === null && route?.action === 'edit'
      ? saves.find(({ life }) => meantFor.get(life)?.visit.route.id === route.id)
      : undefined;
  const write = named ?? inquiry.pick(here, ({ life }) => meantFor.get(life)?.missed);
  if (!write) {
    const owner = inquiry.sessionAt(when ?? Infinity)?.owner;
    const waiting = entries.find((entry) => entry.owner === owner);
    const where = misplaced || page === undefined ? 'anywhere' : 'here';
    return { ...common, owner, fate: unlogged(inquiry, waiting, where) };
  }
  const { life, visit } = write;
  const shown = shownOn.get(life);
  const meant = misplaced && shown ? undefined : meantFor.get(life);
  const isStored = entries.some(({ owner }) => owner === life.owner);
  const siteId = inquiry.siteId ?? 1;
  return {
    ...common,
    fate: fateOf(inquiry, write, meant, shown, isStored),
    life,
    request: (meant ?? shown)?.visit,
    owner: (meant ?? shown ?? life).session?.owner,
    events: [visit, life.end?.visit],
    moments: () =>
      momentsOf(
        here
          .filter((each) => meantFor.get(each.life)?.missed ?? !shownOn.has(each.life))
          .map((each) => each.visit),
      ),
    story: { write: [{ op: 'save-record', siteId }], look: [{ op: 'open-record', siteId }] },
  };
}

export const messageMissing = (inquiry: Inquiry): Trail => traceNotice(inquiry, false);
export const messageMisplaced = (inquiry: Inquiry): Trail => traceNotice(inquiry, true);
