import type { Entry } from '../../model/entry.ts';
import type { Params } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { logStart } from '../history/server.ts';
import type { Browser, Visit } from '../history/visit.ts';
import { place } from '../rules/support/evidence.ts';
import { homePage, readerOf, sessionsApiPage } from '../rules/support/reading.ts';
import { lacks, needs, unknown } from './causes/lacking.ts';
import { lost } from './causes/losses.ts';
import { placed } from './causes/places.ts';
import { slack, type Inquiry } from './inquiry.ts';
import { lossOf, type Loss } from './lifetime.ts';
import { duplicateOn, survivesRedis, whyNewSession } from './reading.ts';
import { what, type Subject, type Write } from './subject.ts';
import type { Fate, Trail } from './trail.ts';

const momentLimit = 12;

/** Runs the person's request against the store, and if the value does not reach it, follows its last write. */
class Tracing {
  readonly inquiry: Inquiry;
  readonly subject: Subject;
  readonly request: Visit | undefined;
  readonly browser: Browser | undefined;
  readonly owner: string | undefined;
  readonly readPage: string;
  /** Null is the capture. */
  readonly moment: number | null;
  /** Their entries under the subject's key, wherever they lie. */
  readonly stored: Entry[];
  readonly write: Write | undefined;
  readonly events: (Visit | undefined)[] = [];

  constructor(inquiry: Inquiry, subject: Subject) {
    this.inquiry = inquiry;
    this.subject = subject;
    const request = (this.request = inquiry.request((visit) => subject.reads(visit)));
    this.browser = request?.browser ?? inquiry.browser;
    this.owner = subject.readFrom === 'user' ? inquiry.userOwner : this.browser?.owner;
    this.readPage =
      subject.page ?? (subject.kinds.includes('user-area') ? sessionsApiPage : (request?.page ?? homePage));
    this.moment = subject.oneShot && request ? request.time : inquiry.moment(request);
    const pages = ['', subject.page, ...(subject.otherPages ?? [])];
    this.stored = inquiry
      .stored(subject.kinds)
      .filter(({ key, page }) => (subject.anyKey === true || key === subject.key) && pages.includes(page));
    this.write = this.#lastWrite();
  }

  holds = (entry: Entry): boolean => this.subject.holds?.(entry) ?? true;

  #lastWrite(): Write | undefined {
    const { inquiry, subject, request, moment } = this;
    const earlier = inquiry.visits.filter(
      (visit) => visit.time <= (moment ?? Infinity) && !(subject.oneShot && visit === request),
    );
    const visit = subject.lastWrite?.(earlier);
    if (visit) {
      const holder = subject.writtenTo?.(visit) ?? 'browser';
      const page = subject.page === undefined ? '' : visit.page;
      return {
        time: visit.time,
        holder,
        browser: holder === 'user' ? undefined : visit.browser,
        page,
        visit,
      };
    }
    const entry = this.stored.findLast((each) => this.holds(each) && this.#existedBy(each));
    if (!entry) return undefined;
    const browser = inquiry.browsers.find(({ owner }) => owner === entry.owner);
    return {
      time: inquiry.written(entry) ?? 0,
      holder: browser ? 'browser' : 'user',
      browser,
      page: entry.page,
    };
  }

  #existedBy(entry: Entry): boolean {
    return this.moment === null || (this.inquiry.written(entry) ?? Infinity) <= this.moment + slack;
  }

  get params(): Params {
    return { what: what(this.inquiry, this.subject, this.write) };
  }

  fate(): Fate {
    const { inquiry, subject, write, owner, params } = this;
    const { study } = inquiry;
    if (write?.holder === 'nobody') return placed.notSaved(params, write.time);
    if (study.backend === 'redis') {
      if (subject.kinds.includes('user-area')) return placed.userArea(params, this.request?.time);
      if (!survivesRedis(subject.key, subject.page ?? '', this.readPage))
        return placed.split(params, this.request?.time);
    }
    if (study.replica.coverage(study.backend) === 'none') return lacks('store', needs[study.backend]());
    if (owner === undefined) return lacks('owner', inquiry.userId === null ? needs.person() : needs.log());

    const read = [...readerOf(study, owner).get(this.readPage).values.values()];
    const found = this.stored.filter(({ id }) => read.some((entry) => entry.id === id));
    if (found.some((entry) => this.holds(entry) && this.#existedBy(entry))) {
      const at = this.moment;
      return at === null
        ? placed.readable(params, write?.time)
        : placed.reached({ ...params, at: inquiry.stamp(at) }, at);
    }
    if (study.replica.coverage(study.backend) === 'partial') return lacks('store', needs[study.backend]());
    if (write) return this.#follow(write, found[0]);
    const since = inquiry.history.cut ? inquiry.visits[0]?.time : logStart(study);
    const showsWrites =
      subject.lastWrite &&
      inquiry.hasLog &&
      study.replica.number('SELECT 1 FROM requests WHERE details NOT NULL LIMIT 1');
    if (!showsWrites || typeof since !== 'number') return lacks('lifetime', needs.log());
    return placed.absent({ ...params, since: inquiry.stamp(since) }, this.request?.time);
  }

  /** `found` is what the request reads in its place. */
  #follow(write: Write, found: Entry | undefined): Fate {
    const { inquiry, subject, request, params } = this;
    const { study } = inquiry;
    const writer = write.browser?.owner ?? inquiry.userOwner;
    const kept = this.stored.filter(
      (entry) => entry.owner === writer && entry.page === write.page && this.holds(entry),
    );
    const stray = kept.find(
      (entry) => entry.store !== study.backend && (inquiry.written(entry) ?? Infinity) >= write.time - slack,
    );
    if (stray) return placed.otherStore({ ...params, store: plain(stray.store) }, write.time);
    // Without the log, only a value that was written once is known never to have held what they miss.
    if (
      !inquiry.hasLog &&
      (this.moment !== null || found?.createdTime !== found?.updatedTime || !found?.createdTime)
    )
      return lacks('lifetime', needs.log());

    const elsewhere = this.#elsewhere(write);
    const until = (elsewhere ? request?.time : undefined) ?? this.moment ?? inquiry.captured + slack;
    const loss = lossOf(inquiry, subject, write, until);
    const survived = kept.some(
      (entry) =>
        entry.store === study.backend &&
        (entry.createdTime ?? Infinity) <= write.time + slack &&
        (this.moment === null || this.#existedBy(entry)),
    );
    if (loss && !survived) return this.#lost(loss, write);
    if (elsewhere) return elsewhere;

    if (
      found &&
      !this.holds(found) &&
      (found.createdTime ?? 0) <= write.time + slack &&
      this.#existedBy(found)
    ) {
      if (found.page !== write.page) return lost.byMcp(params, found.updatedTime);
      const failure = inquiry.visits.find(
        ({ failed, page, time }) => failed && page === write.page && time >= write.time,
      );
      const time = failure?.time ?? inquiry.written(found) ?? inquiry.captured;
      return this.#lost(
        { cause: failure ? lost.failedQuery : lost.rewritten, time, ...(failure && { visit: failure }) },
        write,
      );
    }
    if (this.moment !== null)
      return placed.reached({ ...params, at: inquiry.stamp(this.moment) }, this.moment);
    return unknown.disagrees({ ...params, needs: needs.fresh() }, write.time);
  }

  #lost({ cause, time, params, visit }: Loss, write: Write): Fate {
    this.events.push(visit);
    const fate = cause({ ...this.params, ...params, at: this.inquiry.stamp(time) }, time);
    return cause === lost.timedOut && write.holder === 'user'
      ? { ...fate, rules: ['expiring-user-view'] }
      : fate;
  }

  #elsewhere(write: Write): Fate | undefined {
    const { inquiry, subject, browser, params } = this;
    if ((write.holder === 'user') !== (subject.readFrom === 'user'))
      return subject.misplaced?.({ ...params, held: plain(write.holder) }, this.request?.time);
    if (write.browser && browser && write.browser !== browser) {
      const { cause, time } = whyNewSession(inquiry, write.browser, browser);
      return cause({ ...params, at: inquiry.stamp(time) }, time);
    }
    if (subject.page === undefined || write.page === subject.page || write.page === '') return undefined;
    return placed.otherPage({ ...params, page: place(inquiry.study, subject.page) }, write.time);
  }

  /** The first read after each break in the person's work, and after each write. */
  moments(): number[] {
    const reads = this.inquiry.visits.filter((visit) => this.subject.reads(visit));
    const breaks = reads.filter((visit, index) => {
      const previous = reads[index - 1];
      if (this.subject.oneShot) return true;
      const { reset, picked, emptied } = visit.details;
      return (
        previous &&
        (previous.browser !== visit.browser ||
          visit.time - previous.time > this.inquiry.study.clock.retention ||
          Boolean(reset ?? picked ?? emptied))
      );
    });
    return breaks.slice(-momentLimit).map(({ time }) => time);
  }
}

export function trace(inquiry: Inquiry, subject: Subject): Trail {
  const tracing = new Tracing(inquiry, subject);
  const { request, browser, owner, readPage, stored, write } = tracing;
  const duplicate = duplicateOn(inquiry, browser, readPage, tracing.moment);
  const common = { kinds: subject.kinds, page: subject.page, request, moments: tracing.moments() };
  if (duplicate) return { ...common, ...duplicate };
  const fate = tracing.fate();
  const key = subject.anyKey ? undefined : subject.key;
  return {
    ...common,
    fate,
    key,
    owner,
    entries: stored.slice(-6),
    events: [write?.visit, ...tracing.events],
    story: subject.story,
  };
}

/** The trail of a path that could not set out. */
export const stopped = (kinds: Trail['kinds'], fate: Fate): Trail => ({ kinds, fate, entries: [] });
