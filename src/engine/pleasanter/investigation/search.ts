import { emptiesFilter } from '../context/requests.ts';
import type { Entry } from '../../model/entry.ts';
import { isLogout, type Browser, type Visit } from '../history/visit.ts';
import { homePage, sessionsApiPage } from '../rules/support/reading.ts';
import { slack, type Inquiry } from './inquiry.ts';
import type { Subject, Write } from './subject.ts';
import { momentsOf } from './trail.ts';

/** Where and when the person's request looks for a value, and where that value was written. */
export class Search {
  readonly inquiry: Inquiry;
  readonly subject: Subject;
  readonly request: Visit | undefined;
  readonly browser: Browser | undefined;
  readonly owner: string | undefined;
  readonly page: string;
  /** Null is the capture. */
  readonly moment: number | null;
  /** Their entries under the subject's key, wherever they lie. */
  readonly stored: Entry[];

  constructor(inquiry: Inquiry, subject: Subject) {
    this.inquiry = inquiry;
    this.subject = subject;
    const request = (this.request = inquiry.request((visit) => subject.reads(visit)));
    this.browser = request?.browser ?? inquiry.browser;
    this.owner = subject.readFrom === 'user' ? inquiry.userOwner : this.browser?.owner;
    this.page =
      subject.page ?? (subject.kinds.includes('user-area') ? sessionsApiPage : (request?.page ?? homePage));
    this.moment = subject.oneShot && request ? request.time : inquiry.moment(request);
    const pages = ['', subject.page, ...(subject.otherPages ?? [])];
    this.stored = inquiry
      .stored(subject.kinds)
      .filter(({ key, page }) => (subject.anyKey === true || key === subject.key) && pages.includes(page));
  }

  holds(entry: Entry): boolean {
    return this.subject.holds?.(entry) ?? true;
  }

  /** Whether the entry was as it is now at the moment asked about. */
  wasThere(entry: Entry): boolean {
    return this.moment === null || (this.inquiry.written(entry) ?? Infinity) <= this.moment + slack;
  }

  /** The write of the value that they miss: the last in the log, or else the last in the store. */
  lastWrite(): Write | undefined {
    const logged = this.#loggedWrite();
    if (logged) return logged;
    const entry = this.stored.findLast((each) => this.holds(each) && this.wasThere(each));
    if (!entry) return undefined;
    const browser = this.inquiry.browsers.find(({ owner }) => owner === entry.owner);
    const time = this.inquiry.written(entry) ?? 0;
    return { time, holder: browser ? 'browser' : 'user', browser, page: entry.page };
  }

  /** The last logged write to the very place that the request reads. */
  lastWriteInReach(): Write | undefined {
    const { readFrom = 'browser', page } = this.subject;
    return this.#loggedWrite(
      (visit) =>
        (readFrom === 'user' || visit.browser === this.browser) &&
        (page === undefined || visit.page === page) &&
        this.#writeBy(visit).holder === readFrom,
    );
  }

  #loggedWrite(wanted?: (visit: Visit) => boolean): Write | undefined {
    const { inquiry, subject, request, moment } = this;
    if (!subject.lastWrite) return undefined;
    const earlier = inquiry.visits.filter(
      (visit) =>
        visit.time <= (moment ?? Infinity) &&
        !(subject.oneShot && visit === request) &&
        (!wanted || wanted(visit)),
    );
    const visit = subject.lastWrite(earlier);
    return visit && this.#writeBy(visit);
  }

  #writeBy(visit: Visit): Write {
    const holder = this.subject.writtenTo?.(visit) ?? 'browser';
    const page = this.subject.page === undefined ? '' : visit.page;
    return { time: visit.time, holder, browser: holder === 'user' ? undefined : visit.browser, page, visit };
  }

  /** The first read after each break in the person's work, each clearing, and a change of the setting. */
  moments(): number[] {
    const { inquiry, subject } = this;
    const reads = inquiry.visits.filter((visit) => subject.reads(visit));
    const upsets = [...inquiry.visits.filter(isLogout).map(({ time }) => time), subject.changed ?? 0];
    const breaks = reads.filter((visit, index) => {
      const previous = reads[index - 1];
      if (subject.oneShot) return true;
      const { reset, sortReset, picked } = visit.details;
      return (
        previous &&
        (previous.browser !== visit.browser ||
          visit.time - previous.time > inquiry.study.clock.retention ||
          (reset ?? sortReset ?? picked ?? emptiesFilter(visit.details)) ||
          upsets.some((time) => time > previous.time && time < visit.time))
      );
    });
    return momentsOf(breaks);
  }
}
