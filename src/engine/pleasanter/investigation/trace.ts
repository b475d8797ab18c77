import { logStart } from '../history/server.ts';
import { readerOf } from '../rules/support/reading.ts';
import { lacks, needs, unsaid } from './causes/lacking.ts';
import { placed } from './causes/places.ts';
import { followWrite } from './follow-write.ts';
import type { Inquiry } from './inquiry.ts';
import { duplicateOn, survivesRedis } from './reading.ts';
import { Search } from './search.ts';
import { what, type Subject, type Write } from './subject.ts';
import type { Fate, Trail } from './trail.ts';

const entryLimit = 6;

/** No write is known. That means something only if the log would have shown one. */
function neverWritten({ inquiry, subject, request }: Search): Fate {
  const { study, history, visits } = inquiry;
  const since = history.cut ? visits[0]?.time : logStart(study);
  const showsWrites =
    subject.lastWrite &&
    inquiry.hasLog &&
    study.replica.number('SELECT 1 FROM requests WHERE details NOT NULL LIMIT 1');
  if (!showsWrites || typeof since !== 'number') return lacks('lifetime', needs.log());
  const params = { what: what(inquiry, subject, undefined), since: inquiry.stamp(since) };
  return placed.absent(params, request?.time);
}

/** Runs the person's request against the store, and if the value does not reach it, follows its write. */
function fateOf(search: Search, write: Write | undefined): Fate {
  const { inquiry, subject, owner, request, moment } = search;
  const { study } = inquiry;
  const params = { what: what(inquiry, subject, write) };
  if (write?.holder === 'nobody') return placed.notSaved(params, write.time);
  if (study.backend === 'redis') {
    if (subject.kinds.includes('user-area')) return placed.userArea(params, request?.time);
    if (!survivesRedis(subject.key, subject.page ?? '', search.page))
      return placed.split(params, request?.time);
  }
  const coverage = study.replica.coverage(study.backend);
  if (coverage === 'none') return lacks('store', needs[study.backend]());
  if (owner === undefined) return inquiry.userId === null ? unsaid.person({}) : lacks('owner', needs.log());

  const read = new Set([...readerOf(study, owner).get(search.page).values.values()].map(({ id }) => id));
  const found = search.stored.filter(({ id }) => read.has(id));
  if (found.some((entry) => search.holds(entry) && search.wasThere(entry)))
    return moment === null
      ? placed.readable(params, write?.time)
      : placed.reached({ ...params, at: inquiry.stamp(moment) }, moment);
  if (coverage === 'partial') return lacks('store', needs[study.backend]());
  return write ? followWrite(search, write, found[0]) : neverWritten(search);
}

/** A later write elsewhere, as in another browser, takes nothing from a value that still reaches the request. */
function decide(search: Search): { fate: Fate; write: Write | undefined } {
  const [last, inReach] = [search.lastWrite(), search.lastWriteInReach()];
  if (inReach && inReach.visit !== last?.visit && last?.holder !== 'nobody') {
    const fate = fateOf(search, inReach);
    if (fate.outcome === 'readable') return { fate, write: inReach };
  }
  return { fate: fateOf(search, last), write: last };
}

export function trace(inquiry: Inquiry, subject: Subject): Trail {
  const search = new Search(inquiry, subject);
  const { request, browser, owner, page, moment, stored } = search;
  const common = { kinds: subject.kinds, page: subject.page, request, moments: () => search.moments() };
  const duplicate = duplicateOn(inquiry, browser, page, moment);
  if (duplicate) return { ...common, ...duplicate };
  const { fate, write } = decide(search);
  return {
    ...common,
    fate,
    key: subject.anyKey ? undefined : subject.key,
    owner,
    write,
    entries: stored.slice(-entryLimit),
    events: [write?.visit, fate.event],
    story: subject.story,
  };
}

/** The trail of a path that could not set out. */
export const stopped = (kinds: Trail['kinds'], fate: Fate): Trail => ({ kinds, fate, entries: [] });
