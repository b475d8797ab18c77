import type { Entry } from '../../model/entry.ts';
import type { Params } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import type { Visit } from '../history/records.ts';
import { slack } from '../history/unnamed.ts';
import type { Explain } from './causes/define.ts';
import { lacks, needs, unknown } from './causes/lacking.ts';
import { lost } from './causes/losses.ts';
import { placed } from './causes/places.ts';
import type { Inquiry } from './inquiry.ts';
import type { Search, Wanted } from './search.ts';
import { what } from './subject.ts';
import { worded } from './trace.ts';
import type { Fate } from './trail.ts';

// Where the ledger and the capture differ, the capture wins.

/** What the store alone cannot settle about a value that the request does not get. */
export function withoutLog(search: Search, { life }: Wanted, found: Entry | undefined): Fate | undefined {
  const { inquiry, subject, moment, owner } = search;
  const { backend, replica } = inquiry.study;
  if (life.visit) return undefined;
  if (life.store !== backend && !inquiry.ledger.plan.change)
    return placed.otherStore({ what: what(inquiry, subject, life), store: plain(life.store) }, life.since);
  if (inquiry.hasLog || life.store !== backend) return undefined;
  if (replica.coverage(backend) !== 'whole') return lacks('store', needs[backend]());
  // Only a value that was written once is known never to have held what they miss.
  const writtenOnce = Boolean(found?.createdTime) && found?.createdTime === found?.updatedTime;
  // Nor does an earlier session's value prove anything: a logout may have deleted a later one without trace.
  const ofEarlierSession =
    life.holder === 'browser' && life.owner !== search.look.session?.owner && life.owner !== owner;
  return moment !== null || !writtenOnce || ofEarlierSession ? lacks('lifetime', needs.log()) : undefined;
}

/** Whether the capture could show a value that was last written at this time. */
export function captureCovers({ study, agreement }: Inquiry, written: number): boolean {
  const isPart = agreement?.suggests.some((each) => each === 'filtered-export' || each === 'unrelated');
  return (
    study.replica.coverage(study.backend) === 'whole' &&
    !isPart &&
    written <= (agreement?.storeEnds ?? Infinity)
  );
}

/** The fate of a value that reaches the request by the ledger, and that the capture does not show so. */
export function againstCapture(
  search: Search,
  { life, write }: Wanted,
  found: Entry | undefined,
  params: Params,
): Fate {
  const { inquiry, subject, moment, stored } = search;
  const { agreement, study } = inquiry;
  const ended = (cause: Explain, time: number, visit?: Visit) =>
    worded(inquiry, { cause, time, visit }, params);
  const stray = stored.find(
    (entry) =>
      entry.owner === life.owner &&
      entry.store !== study.backend &&
      (inquiry.written(entry) ?? Infinity) >= write.since - slack &&
      search.holdsEntry(entry),
  );
  if (stray && !inquiry.ledger.plan.change)
    return placed.otherStore({ ...params, store: plain(stray.store) }, write.since);
  const time = moment ?? inquiry.captured;
  const reached = placed.reached({ ...params, at: inquiry.stamp(time) }, time);
  if (!captureCovers(inquiry, Math.max(life.written, time))) return reached;
  // A list whose query fails is given an empty view. Other errors look the same in the log, and change nothing.
  const failure = inquiry.history.failures.find(
    ({ visit }) =>
      subject.kind === 'view' && visit.page === write.page && visit.time >= write.since && visit.time <= time,
  )?.visit;
  // A row made since the write shows that the earlier one went, by something that the log does not show.
  const remade =
    found?.createdTime && found.createdTime > life.created + slack ? found.createdTime : Infinity;
  if (found && remade === Infinity && search.wasThere(found) && !(search.isAtRequest && life.end)) {
    const written = inquiry.written(found) ?? inquiry.captured;
    if (found.page !== write.page) return ended(lost.byMcp, written);
    return failure ? ended(lost.failedQuery, failure.time, failure) : ended(lost.rewritten, written);
  }
  if (moment === null || remade <= moment + slack) {
    const lostAt = agreement?.lostAfter ?? -Infinity;
    return life.written <= lostAt
      ? ended(lost.storeLost, lostAt)
      : unknown.disagrees({ ...params, needs: needs.fresh() }, write.since);
  }
  if (!failure) return reached;
  const doubt = { ...params, at: inquiry.stamp(failure.time), needs: needs.fresh() };
  return { ...unknown.afterFailure(doubt, failure.time), event: failure };
}
