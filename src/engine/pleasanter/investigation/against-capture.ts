import type { Entry } from '../../model/entry.ts';
import { plain } from '../../model/tagged.ts';
import { slack } from '../history/unnamed.ts';
import type { Fate } from './causes/define.ts';
import { lacks, unknown } from './causes/lacking.ts';
import { lost } from './causes/losses.ts';
import { placed } from './causes/places.ts';
import type { Search } from './search.ts';
import { what } from './sought.ts';
import type { Wanted } from './trail.ts';

// Where the ledger and the capture differ, the capture wins.

/** What the store alone cannot settle about a value that the request does not get. */
export function withoutLog(search: Search, { life }: Wanted, found: Entry | undefined): Fate | undefined {
  const { inquiry, moment, owner } = search;
  const { backend } = inquiry.study;
  if (life.visit) return undefined;
  if (life.store !== backend && !inquiry.ledger.plan.change)
    return placed.otherStore(inquiry, life.since, { what: what(search, life), store: plain(life.store) });
  if (inquiry.hasLog || life.store !== backend) return undefined;
  // Only a value that was written once is known never to have held what they miss.
  const writtenOnce = Boolean(found?.createdTime) && found?.createdTime === found?.updatedTime;
  // Nor does an earlier session's value prove anything: a logout may have deleted a later one without trace.
  const ofEarlierSession =
    life.holder === 'browser' && life.owner !== search.look.session?.owner && life.owner !== owner;
  const isOpen = moment !== null || !writtenOnce || ofEarlierSession;
  return inquiry.uncaptured ?? (isOpen ? lacks(inquiry, 'log') : undefined);
}

/** The fate of a value that reaches the request by the ledger, and that the capture does not show so. */
export function againstCapture(search: Search, { life, write }: Wanted, found: Entry | undefined): Fate {
  const { inquiry, subject, moment, stored } = search;
  const { agreement, study } = inquiry;
  const params = { what: what(search, write) };
  const stray = stored.find(
    (entry) =>
      entry.owner === life.owner &&
      entry.store !== study.backend &&
      (inquiry.written(entry) ?? Infinity) >= write.since - slack &&
      search.holdsEntry(entry),
  );
  if (stray && !inquiry.ledger.plan.change)
    return placed.otherStore(inquiry, write.since, { ...params, store: plain(stray.store) });
  const time = moment ?? inquiry.captured;
  const reached = placed.reached(inquiry, time, params);
  if (!inquiry.captureCovers(Math.max(life.written, time))) return reached;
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
    if (found.page !== write.page) return lost.byMcp(inquiry, written, params);
    return failure
      ? { ...lost.failedQuery(inquiry, failure.time, params), event: failure }
      : lost.rewritten(inquiry, written, params);
  }
  if (moment === null || remade <= moment + slack) {
    const lostAt = agreement?.lostAfter ?? -Infinity;
    return life.written <= lostAt
      ? lost.storeLost(inquiry, lostAt, params)
      : unknown.disagrees(inquiry, write.since, params);
  }
  return failure ? { ...unknown.afterFailure(inquiry, failure.time, params), event: failure } : reached;
}
