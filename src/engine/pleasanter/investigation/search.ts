import type { Entry } from '../../model/entry.ts';
import { day } from '../../model/wall-time.ts';
import { logHas } from '../history/log.ts';
import { indexAfter, type Life, type Look, type Read, type Visit, type Write } from '../history/records.ts';
import { slack } from '../history/unnamed.ts';
import { homePage, sessionsApiPage } from '../queries/reading.ts';
import { predatesLog } from './causes/signs.ts';
import type { Inquiry } from './inquiry.ts';
import type { Sought, Value } from './sought.ts';
import { momentsOf, type Wanted } from './trail.ts';

/** Nobody complains of a value that they last had longer ago than this. */
const memory = 7 * day;

/** Where and when the person's request looks for a value, and where that value was written. */
export class Search {
  readonly inquiry: Inquiry;
  readonly subject: Sought;
  readonly reads: Read[];
  readonly writes: Write[];
  readonly #openings: Read[];
  readonly request: Read | undefined;
  /** Whether the verdict is about that very request, and not about how things stand after it. */
  readonly isAtRequest: boolean;
  readonly look: Look & { visit?: Visit };
  readonly owner: string | undefined;
  /** The Page of the request, which a key without one has too. */
  readonly page: string;
  /** Null is the capture. */
  readonly moment: number | null;
  /** Their entries under the subject's key, wherever they lie. */
  readonly stored: Entry[];

  constructor(inquiry: Inquiry, subject: Sought) {
    this.inquiry = inquiry;
    this.subject = subject;
    const { kind, key, page = '' } = subject;
    const pages = ['', page, ...(subject.otherPages ?? [])];
    const isIt = (each: { key: string }) => subject.anyKey === true || each.key === key;
    const concerns = (visit: Visit) => subject.concerns?.(visit) ?? true;
    const isSet = (write: Write) =>
      pages.includes(write.life.page) &&
      isIt(write.life) &&
      concerns(write.visit) &&
      (subject.sets?.(write) ?? true) &&
      this.holds(write.life);
    const sift = () => {
      const reads = inquiry.reads(kind, (read) => read.page === page && isIt(read) && concerns(read.visit));
      return { reads, openings: reads.filter(({ opens }) => opens), writes: inquiry.writes(kind, isSet) };
    };
    ({
      reads: this.reads,
      openings: this.#openings,
      writes: this.writes,
    } = subject.name === undefined ? sift() : inquiry.sifted(subject.name, sift));
    const { request, isAtRequest } = this.#request();
    [this.request, this.isAtRequest] = [request, isAtRequest];
    this.moment = isAtRequest && request ? request.time : inquiry.moment(request);
    const time = this.moment ?? inquiry.captured + slack;
    this.look =
      isAtRequest && request
        ? request
        : {
            time,
            session: inquiry.sessionAt(time, request?.visit),
            holder: subject.holderAt?.(time) ?? request?.holder ?? 'browser',
            store: inquiry.study.backend,
            key,
            page,
          };
    this.owner = this.look.holder === 'user' ? inquiry.userOwner : this.look.session?.owner;
    this.page = subject.page ?? (kind === 'user-area' ? sessionsApiPage : (request?.visit.page ?? homePage));
    this.stored = inquiry.stored([kind]).filter((entry) => isIt(entry) && pages.includes(entry.page));
  }

  holds(value: Value | undefined): boolean {
    return value !== undefined && (this.subject.holds?.(value) ?? true);
  }

  holdsEntry({ id }: Entry): boolean {
    return this.holds({ value: this.inquiry.study.replica.value(id) });
  }

  /** Whether the entry was as it is now at the moment asked about. A copy that ends before then cannot tell. */
  wasThere(entry: Entry): boolean {
    const { agreement, hasLog } = this.inquiry;
    if (this.moment !== null && agreement?.suggests.includes('zones-differ')) return false;
    if (hasLog && this.look.time > (agreement?.storeEnds ?? Infinity)) return false;
    const written = this.inquiry.written(entry) ?? Infinity;
    return (
      this.moment === null || written <= this.moment + (this.look.visit && !this.request?.got ? -1 : slack)
    );
  }

  /** Whether the entry held the value then. Each list writes its view back, so one older than the log has a late date. */
  held(entry: Entry): boolean {
    const { history, real, agreement } = this.inquiry;
    const isUntouched = () =>
      (entry.createdTime ?? Infinity) < real.first &&
      real.first <= this.look.time &&
      this.logsWrites &&
      real.holes.length === 0 &&
      agreement?.logEnds === undefined &&
      !history.writes[this.subject.kind]?.some(({ life }) => life.page === entry.page);
    return this.holdsEntry(entry) && (this.wasThere(entry) || isUntouched());
  }

  /** Whether the log would have shown the value being set. */
  get logsWrites(): boolean {
    const { hasLog, study } = this.inquiry;
    return hasLog && !this.subject.unlogged && logHas(study.replica, 'details NOT NULL');
  }

  /** Whether the data shows what they had before the minutes asked about. */
  seesBefore(wanted: Wanted | undefined): boolean {
    const { when, reach, real, study } = this.inquiry;
    if (when === null) return true;
    const before = when - reach;
    if (wanted && (wanted.write.visit?.time ?? wanted.life.created) < before) return true;
    const last = this.#openings[indexAfter(this.#openings, before) - 1];
    const hole = real.holeBetween(before - memory, before);
    if (hole) return this.writes.some(({ visit }) => visit.time > hole.until && visit.time < before);
    return (
      this.logsWrites &&
      (real.first < before - memory ||
        (this.writes[0]?.visit.time ?? Infinity) < before ||
        study.replica.number('SELECT log_id FROM requests ORDER BY time LIMIT 1') === 1 ||
        (last?.holder === 'browser' && !predatesLog(real, last)))
    );
  }

  /** The last value that they set, and the last that they set where the request looks, if that is another. */
  wanted(): Wanted[] {
    const { look, request } = this;
    const earlier = (write: Write) => write.visit.time <= look.time && write.visit !== look.visit;
    const inReach = ({ life }: Write) =>
      life.page === look.page &&
      life.holder === look.holder &&
      (look.holder === 'user' || life.session === look.session);
    const missed = this.isAtRequest && this.holds(request?.missed) ? request?.missed : undefined;
    const isSource = ({ life }: Write) =>
      life === missed || this.#carried(life, missed?.since ?? 0) === missed;
    const writes = missed
      ? [
          this.writes.findLast((write) => earlier(write) && isSource(write)) ?? {
            life: missed,
            visit: undefined,
          },
        ]
      : [this.writes.findLast(earlier), this.writes.findLast((write) => earlier(write) && inReach(write))];
    return [...new Set(writes)].flatMap((write) =>
      write
        ? { write: { ...write.life, visit: write.visit }, life: this.#carried(write.life, look.time) }
        : [],
    );
  }

  /** The request at which they first went without the value for good. */
  firstMiss({ write }: Wanted): Read | undefined {
    const span = this.reads.slice(
      indexAfter(this.reads, write.since),
      indexAfter(this.reads, this.look.time),
    );
    const lastHad = span.findLastIndex(
      ({ got }) => got && this.holds(got) && got.written >= write.since && got.created <= write.since + slack,
    );
    return span.slice(lastHad + 1).find(({ opens, got }) => opens && !this.holds(got));
  }

  /** The times at which a value that they had set was first found missing. */
  moments(): number[] {
    let previous = -Infinity;
    const times = this.writes.map(({ visit }) => visit);
    const misses = this.#openings.filter((read) => {
      if (this.holds(read.got)) return false;
      const isNews =
        read.missed !== undefined || (times[indexAfter(times, previous)]?.time ?? Infinity) < read.time;
      previous = read.time;
      return isNews;
    });
    return momentsOf(misses);
  }

  /** A value goes on through each later write that still holds it, as a filter does through a sort. */
  #carried(first: Life, time: number): Life {
    let life = first;
    while (life.next?.key === life.key && life.next.since <= time && this.holds(life.next)) life = life.next;
    return life;
  }

  #request(): { request: Read | undefined; isAtRequest: boolean } {
    const { inquiry, reads, subject } = this;
    const { when } = inquiry;
    const opening = inquiry.pick(this.#openings, ({ missed }) => this.holds(missed));
    if (opening && inquiry.isAround(opening.time) && (this.holds(opening.missed) || this.holds(opening.got)))
      return { request: opening, isAtRequest: true };
    const request = inquiry.pick(reads);
    const isWrittenSince = this.writes.some(
      ({ visit }) => visit.time > (request?.time ?? 0) && visit.time <= (when ?? Infinity),
    );
    return { request, isAtRequest: subject.oneShot === true && request !== undefined && !isWrittenSince };
  }
}
