import type { Entry } from '../../model/entry.ts';
import type { Params } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { day, second } from '../../model/wall-time.ts';
import { lacks, needs, unknown } from './causes/lacking.ts';
import { lost } from './causes/losses.ts';
import { placed } from './causes/places.ts';
import { slack, type Inquiry } from './inquiry.ts';
import { lossOf, type Loss } from './lifetime.ts';
import { whyNewSession } from './reading.ts';
import { exactScreenName } from './screen.ts';
import type { Search } from './search.ts';
import { what, type Write } from './subject.ts';
import type { Fate } from './trail.ts';

/** Why the request does not look where the value was written, if it does not. */
function outOfReach({ inquiry, subject, browser, request }: Search, write: Write, params: Params) {
  if ((write.holder === 'user') !== (subject.readFrom === 'user'))
    return subject.misplaced?.({ ...params, held: plain(write.holder) }, request?.time);
  if (write.browser && browser && write.browser !== browser) {
    const { cause, time } = whyNewSession(inquiry, write.browser, browser);
    return cause({ ...params, at: inquiry.stamp(time) }, time);
  }
  if (subject.page === undefined || write.page === subject.page || write.page === '') return undefined;
  return placed.otherPage({ ...params, page: exactScreenName(inquiry.study, subject.page) }, write.time);
}

/** A list whose query fails is given an empty view. Other errors look the same in the log, and change nothing. */
const failureSince = ({ inquiry, subject, moment }: Search, write: Write) =>
  subject.kinds.includes('view')
    ? inquiry.visits.find(
        ({ failed, page, time }) =>
          failed && page === write.page && time >= write.time && time <= (moment ?? Infinity),
      )
    : undefined;

/** The store shows that another value took its place, though no logged form says so. */
function replacement(search: Search, write: Write, found: Entry): Loss {
  const { inquiry } = search;
  const failure = failureSince(search, write);
  const time = inquiry.written(found) ?? inquiry.captured;
  if (found.page !== write.page) return { cause: lost.byMcp, time };
  return failure
    ? { cause: lost.failedQuery, time: failure.time, visit: failure }
    : { cause: lost.rewritten, time };
}

/** A script in which the browser stays in use, and so logged in, until a clean-up is due. None if that is too long. */
function keptWorking({ study: { clock } }: Inquiry): Pick<Fate, 'between'> | undefined {
  // Only a request in the second half of a login's life renews it.
  const pause = 0.6 * clock.retention;
  const length = Math.ceil((clock.retention + day) / pause) + 1;
  const visit = [
    { op: 'wait', seconds: pause / second },
    { op: 'request', url: '/', kind: 'page' },
  ];
  return length <= 10 && pause < 100 * day
    ? { between: () => Array.from({ length }, () => visit).flat() }
    : undefined;
}

/** What became of a write that the captured store does not deliver. `found` is what the request reads instead. */
export function followWrite(search: Search, write: Write, found: Entry | undefined): Fate {
  const { inquiry, subject, request, moment } = search;
  const { backend } = inquiry.study;
  const params = { what: what(inquiry, subject, write) };
  const ended = ({ cause, time, params: more, visit }: Loss): Fate => ({
    ...cause({ ...params, ...more, at: inquiry.stamp(time) }, time),
    ...(cause === lost.timedOut && write.holder === 'user' && { rules: ['expiring-user-view'] }),
    ...(cause === lost.cleanedUp &&
      write.browser &&
      write.browser === search.browser &&
      keptWorking(inquiry)),
    event: visit,
  });
  const datesFromWrite = ({ createdTime }: Entry) =>
    createdTime !== null && createdTime <= write.time + slack;

  const writer = write.browser?.owner ?? inquiry.userOwner;
  const kept = search.stored.filter(
    (entry) => entry.owner === writer && entry.page === write.page && search.holds(entry),
  );
  const stray = kept.find(
    (entry) => entry.store !== backend && (inquiry.written(entry) ?? Infinity) >= write.time - slack,
  );
  if (stray) return placed.otherStore({ ...params, store: plain(stray.store) }, write.time);

  // Without the log, only a value that was written once is known never to have held what they miss.
  const writtenOnce = Boolean(found?.createdTime) && found?.createdTime === found?.updatedTime;
  // Nor does an earlier session's value prove anything: a logout may have deleted a later one without trace.
  const ofEarlierSession = write.browser !== undefined && write.browser !== search.browser;
  if (!inquiry.hasLog && (moment !== null || !writtenOnce || ofEarlierSession))
    return lacks('lifetime', needs.log());

  const elsewhere = outOfReach(search, write, params);
  const until = (elsewhere && request?.time) ?? moment ?? inquiry.captured + slack;
  const loss = lossOf(inquiry, subject, write, until);
  const survived = kept.some(
    (entry) => entry.store === backend && datesFromWrite(entry) && search.wasThere(entry),
  );
  if (loss && !survived) return ended(loss);
  if (elsewhere) return elsewhere;

  // A row made since the write shows that the earlier one went, by something that the log does not show.
  const remade = found?.createdTime && !datesFromWrite(found) ? found.createdTime : Infinity;
  if (found && remade === Infinity && !search.holds(found) && search.wasThere(found))
    return ended(replacement(search, write, found));
  if (moment === null || remade <= moment + slack)
    return unknown.disagrees({ ...params, needs: needs.fresh() }, write.time);
  const failure = failureSince(search, write);
  if (!failure) return placed.reached({ ...params, at: inquiry.stamp(moment) }, moment);
  const doubt = { ...params, at: inquiry.stamp(failure.time), needs: needs.fresh() };
  return { ...unknown.afterFailure(doubt, failure.time), event: failure };
}
