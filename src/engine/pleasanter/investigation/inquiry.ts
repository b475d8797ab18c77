import type { Entry } from '../../model/entry.ts';
import type { Finding, Judgement } from '../../model/finding.ts';
import type { Complaint } from '../../model/investigation.ts';
import { defineMessage, type Param, type Params } from '../../model/message.ts';
import { plain, type Plain } from '../../model/tagged.ts';
import { minute } from '../../model/wall-time.ts';
import { pageOf } from '../catalog/index.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import { ledgerOf } from '../history/index.ts';
import { blankPerson, type Ledger } from '../history/ledger.ts';
import { unloggedSessions, writtenAt } from '../history/lives.ts';
import { reconcile, type Agreement } from '../history/reconcile.ts';
import {
  indexAfter,
  timeOfVisit,
  type Period,
  type Person,
  type Read,
  type Session,
  type Visit,
  type Write,
} from '../history/records.ts';
import { slack } from '../history/unnamed.ts';
import type { Route } from '../route.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Fate } from './causes/define.ts';
import { lacks, unsaid } from './causes/lacking.ts';
import { keyNamed, personIn, placeIn } from './complaint.ts';
import { ledgerUnder, studyUnder } from './suppositions.ts';
import { isRounded, roughly, typedSpan } from './typed-time.ts';

const someone = defineMessage('inquiry.someone', { en: 'the user', ja: 'ユーザ' });

/** The most sessions of one person whose stored values are looked at. An API client has one for each call. */
const sessionLimit = 500;

const siftings = new WeakMap<Person, Map<string, unknown>>();

/** One complaint against one case: who, where and when, and their part of the ledger. Times are the database's. */
export class Inquiry {
  /** The case under the settings of the time asked about. */
  readonly study: PleasanterStudy;
  readonly ledger: Ledger;
  /** What really happened. Under a supposition, `ledger` has only the one person's part. */
  readonly real: Ledger;
  readonly agreement: Agreement | undefined;
  readonly complaint: Complaint;
  readonly judgement: Judgement;
  readonly suppose: Record<string, string>;
  readonly key: string | undefined;
  readonly userId: number | null;
  /** The browser that the engineer picked. */
  readonly owner: string | undefined;
  readonly route: Route | undefined;
  readonly page: string | undefined;
  /** Whether the URL's id may be a record's, whose site the case cannot tell. */
  readonly pageUnsure: boolean;
  readonly when: number | null;
  /** The end of the store's copy or of the log, whichever is later. */
  readonly captured: number;
  readonly history: Person;
  /** Whether the log has any request of theirs. */
  readonly hasLog: boolean;
  /** How far from `when` an incident may lie and still be the one meant. */
  readonly reach: number;
  #terms: Params | undefined;
  #sessions: Session[] | undefined;

  /** `site` is the one whose save type a supposition is about, where the complaint names none; `period` is all that it replays. */
  constructor(
    base: PleasanterStudy,
    complaint: Complaint,
    judgement: Judgement,
    site?: number,
    period?: Period,
  ) {
    this.suppose = complaint.suppose ?? {};
    const supposed = studyUnder(base, this.suppose);
    const { clock } = supposed;
    this.when = complaint.when === undefined ? null : typedSpan(supposed, complaint.when).last;
    this.reach = isRounded(complaint.when ?? '') ? roughly : roughly / 2;
    this.complaint = complaint;
    this.judgement = judgement;
    this.key = complaint.key === undefined ? undefined : keyNamed(base, complaint.key);
    const real = (this.real = ledgerOf(base));
    const { userId, owner } = personIn(base, complaint);
    this.owner = owner;
    this.userId = userId ?? real.sessions.get(owner ?? '')?.browser?.userId ?? null;
    ({ route: this.route, page: this.page, unsure: this.pageUnsure } = placeIn(supposed, complaint));
    this.captured = Math.max(clock.toDatabase(clock.capturedAt[supposed.backend]), real.last);
    this.agreement = reconcile(real);
    this.ledger = ledgerUnder(real, supposed, this, site ?? this.siteId, period);
    this.study = this.when === null ? supposed : this.ledger.plan.studyAt(this.when);
    this.history = this.ledger.people.get(this.userId ?? 0) ?? blankPerson();
    this.hasLog = this.history.browsers.length > 0 || this.ledger.sessions.has(owner ?? '');
  }

  get siteId(): number | null {
    return this.page === undefined ? null : pageOf(this.page).siteId;
  }

  get userOwner(): string | undefined {
    return this.userId === null ? undefined : `@${String(this.userId)}`;
  }

  get person(): Param {
    return this.userId === null ? someone() : this.study.names.user(this.userId);
  }

  /** What the checks found that bears on the symptom. */
  get findings(): Finding[] {
    return this.judgement.findings.filter(
      ({ symptoms, severity }) =>
        severity !== 'info' && symptoms.some(({ id }) => id.text === this.complaint.symptom),
    );
  }

  /** The verdict where the screen is not known. */
  get unplaced(): Fate {
    return this.pageUnsure ? lacks(this, 'items') : unsaid.place(this);
  }

  /** The verdict where only the log could tell. */
  get unlogged(): Fate {
    return this.userId === null ? unsaid.person(this) : lacks(this, 'log');
  }

  /** The verdict where the store was not captured whole, if it was not. */
  get uncaptured(): Fate | undefined {
    const { replica, backend } = this.study;
    return replica.coverage(backend) === 'whole' ? undefined : lacks(this, backend);
  }

  /** Whether the capture could show a value that was last written at this time. */
  captureCovers(written: number): boolean {
    const { suggests = [], storeEnds = Infinity } = this.agreement ?? {};
    const isPart = suggests.includes('filtered-export') || suggests.includes('unrelated');
    return this.study.replica.coverage(this.study.backend) === 'whole' && !isPart && written <= storeEnds;
  }

  /** Whether a time is the one asked about, give or take a person's memory. */
  isAround(time: number): boolean {
    return this.when !== null && Math.abs(time - this.when) <= roughly;
  }

  /** A browser in which an administrator has switched to them is not theirs, unless the engineer picked it. */
  isTheirs = ({ visit }: { visit: Visit }): boolean =>
    this.owner === undefined ? !visit.switched : visit.session === this.ledger.sessions.get(this.owner);

  reads(kind: KeyKindId, wanted: (read: Read) => boolean = () => true): Read[] {
    return (this.history.reads[kind] ?? []).filter((read) => wanted(read) && this.isTheirs(read));
  }

  /** One verdict looks at many moments, so a long history is sifted once for each name. */
  sifted<Result>(name: string, sift: () => Result): Result {
    const known = siftings.get(this.history) ?? new Map<string, unknown>();
    siftings.set(this.history, known);
    const key = `${this.owner ?? ''} ${name}`;
    if (known.size > 100) known.clear();
    if (!known.has(key)) known.set(key, sift());
    return known.get(key) as Result;
  }

  /** In all their browsers, whichever was picked. */
  writes(kind: KeyKindId, wanted: (write: Write) => boolean = () => true): Write[] {
    // What was set before a login is known to be theirs only by its session.
    const anonymous =
      this.ledger.people
        .get(0)
        ?.writes[kind]?.filter(({ visit }) => visit.session.browser?.userId === this.userId) ?? [];
    const own = this.history.writes[kind] ?? [];
    return (
      anonymous.length > 0 ? [...anonymous, ...own].sort((a, b) => a.visit.time - b.visit.time) : own
    ).filter((write) => wanted(write) && (!write.visit.switched || this.isTheirs(write)));
  }

  /** The latest of these, oldest first. For a stated time: the nearest incident around it, or else the one before. */
  pick<Item extends { visit: Visit }>(all: Item[], isIncident?: (item: Item) => unknown): Item | undefined {
    const { when, reach } = this;
    if (when === null) return all.at(-1);
    const gap = ({ visit }: Item) => Math.abs(visit.time - when);
    const firstAfter = (time: number) => indexAfter(all, time, timeOfVisit);
    const [incident] = all
      .slice(firstAfter(when - reach - 1), firstAfter(when + reach))
      .filter((item) => isIncident?.(item))
      .sort((a, b) => gap(a) - gap(b));
    if (incident) return incident;
    const at = firstAfter(when) - 1;
    const [before, after] = [all[at], all[at + 1]];
    if (!after || gap(after) > roughly) return before;
    // The clock on which the time was read may be a few seconds behind the log's.
    return !before || gap(before) > roughly || (gap(after) <= slack && gap(before) > minute) ? after : before;
  }

  /** The moment to judge at. Null is the capture, at which the store speaks for itself. */
  moment(request: { visit: Visit } | undefined): number | null {
    return this.when === null || this.when >= this.captured
      ? null
      : Math.max(this.when, request?.visit.time ?? 0);
  }

  /** Their browser sessions, the one used last at the end. Those that the log lacks are known from the store. */
  get sessions(): Session[] {
    const { ledger, userId, owner } = this;
    return (this.#sessions ??= this.history.browsers
      .flatMap(({ sessions }) => sessions.slice(-sessionLimit))
      .concat(unloggedSessions(ledger, userId, owner))
      .sort((a, b) => a.last - b.last));
  }

  /** The session that the engineer picked; else the one that followed `request` in its browser, or the last used. */
  sessionAt(time: number, request?: Visit): Session | undefined {
    if (this.owner !== undefined)
      return this.ledger.sessions.get(this.owner) ?? this.sessions.find(({ owner }) => owner === this.owner);
    const { browser, node, inMemory } = request?.session ?? {};
    if (browser && !request?.route.api)
      return browser.sessions.findLast((each) => each.first <= time && (!inMemory || each.node === node));
    return (
      request?.session ?? this.sessions.findLast(({ first, browser: logged }) => !logged || first <= time)
    );
  }

  /** Their entries of these kinds in both stores, oldest first. */
  stored(kinds: KeyKindId[]): Entry[] {
    const owners = [this.userOwner, this.owner, ...this.sessions.map(({ owner }) => owner)];
    const where = `e.owner IN (SELECT id FROM owners WHERE name IN (SELECT value FROM json_each(?)))
      AND (SELECT kind FROM keys WHERE id = e.key) IN (SELECT value FROM json_each(?))`;
    const entries = this.study.replica.entries({
      where,
      params: [JSON.stringify(owners), JSON.stringify(kinds)],
    });
    return [...entries].sort((a, b) => (this.written(a) ?? 0) - (this.written(b) ?? 0));
  }

  written(entry: Entry): number | null {
    return writtenAt(this.study, entry);
  }

  /** What any sentence of a verdict may use. `since` and `until` are the ends of the log. */
  get terms(): Params {
    if (this.#terms) return this.#terms;
    const wall = this.when ?? this.captured;
    const { text } = this.stamp(wall);
    return (this.#terms = {
      person: this.person,
      // These seconds only stand for the rest of the minute.
      asked: plain((wall + 1) % minute === 0 ? text.replace(/:59\b(?!:)/, '') : text),
      since: this.stamp(this.real.first),
      until: this.stamp(this.real.last),
      captured: this.stamp(this.captured),
    });
  }

  stamp(wall: number): Plain {
    return this.study.clock.stamp(this.study.clock.fromDatabase(wall));
  }
}
