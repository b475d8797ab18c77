import type { Entry } from '../../model/entry.ts';
import type { Judgement } from '../../model/finding.ts';
import type { Complaint } from '../../model/investigation.ts';
import { defineMessage, type Param } from '../../model/message.ts';
import { plain, type Plain } from '../../model/tagged.ts';
import { minute, second } from '../../model/wall-time.ts';
import { pageOf } from '../catalog/index.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import { historyOf, historyUntil, type History } from '../history/person.ts';
import type { Browser, Visit } from '../history/visit.ts';
import type { Route } from '../route.ts';
import type { PleasanterStudy } from '../study.ts';
import { keyNamed, personIn, placeIn, wallTimeOf } from './complaint.ts';
import { isKnownAs, ownPartOf } from './own-browsers.ts';
import { studyAt, studyUnder } from './suppositions.ts';
import { roughly } from './typed-time.ts';

const someone = defineMessage('inquiry.someone', { en: 'the user', ja: 'ユーザ' });

/** A row is written a moment after its request is logged, and a dump is dated at its start. */
export const slack = 5 * second;
const captureSlack = minute;

/** One complaint against one case: who, where and when, and what their browsers did. Times are the database's. */
export class Inquiry {
  readonly study: PleasanterStudy;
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
  readonly captured: number;
  readonly history: History;
  /** Their own requests, and those of their browsers while nobody was logged in. Oldest first. */
  readonly visits: Visit[];
  /** Their own, the latest last. */
  readonly browsers: Browser[];

  /** `later` is the same person's history up to a later time, where that is at hand. */
  constructor(base: PleasanterStudy, complaint: Complaint, judgement: Judgement, later?: History) {
    this.suppose = complaint.suppose ?? {};
    const supposed = studyUnder(base, this.suppose);
    this.when = complaint.when === undefined ? null : wallTimeOf(complaint.when, supposed);
    const study = (this.study =
      this.when === null || 'Session.UseKeyValueStore' in this.suppose
        ? supposed
        : studyAt(supposed, this.when));
    const { clock } = study;
    this.complaint = complaint;
    this.judgement = judgement;
    this.key = complaint.key === undefined ? undefined : keyNamed(study, complaint.key);
    const person = personIn(study, complaint);
    ({ userId: this.userId, owner: this.owner } = person);
    ({ route: this.route, page: this.page, unsure: this.pageUnsure } = placeIn(study, complaint));
    this.captured = clock.toDatabase(clock.capturedAt[study.backend]);
    const until = this.when === null ? this.captured + captureSlack : this.when + roughly;
    this.history = later ? historyUntil(study, person, later, until) : historyOf(study, person, until);
    ({ browsers: this.browsers, visits: this.visits } = ownPartOf(study, this.history, person));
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

  get hasLog(): boolean {
    return this.visits.length > 0;
  }

  /** The browser that the engineer picked, or else the one that they used last. */
  get browser(): Browser | undefined {
    const begun = this.browsers.filter(
      ({ first, visits }) => visits.length === 0 || first <= (this.when ?? Infinity),
    );
    return this.browsers.find((browser) => isKnownAs(browser, this.owner)) ?? begun.at(-1);
  }

  /** The browsers in which an administrator has switched to them. */
  get switchedTo(): Browser[] {
    return this.history.browsers.filter(
      (browser) =>
        !this.browsers.includes(browser) &&
        browser.visits.some((visit) => visit.switched && visit.userId === this.userId),
    );
  }

  /** Their latest such request. For a stated time it is the one before, unless only a later one is near. */
  request(wanted: (visit: Visit) => boolean): Visit | undefined {
    const all = this.visits.filter(
      (visit) => (this.owner === undefined || isKnownAs(visit.browser, this.owner)) && wanted(visit),
    );
    const { when } = this;
    if (when === null) return all.at(-1);
    const before = all.findLast(({ time }) => time <= when);
    const after = all.find(({ time }) => time > when);
    if (!before || !after) return before ?? after;
    const gap = when - before.time;
    // The clock on which the time was read may be a few seconds behind the log's.
    const justMissed = after.time - when <= slack && gap > minute;
    return gap > roughly || justMissed ? after : before;
  }

  /** The moment to judge at. Null is the capture, at which the store speaks for itself. */
  moment(request: Visit | undefined): number | null {
    return this.when === null || this.when >= this.captured ? null : Math.max(this.when, request?.time ?? 0);
  }

  /** Their entries of these kinds in both stores, oldest first. */
  stored(kinds: KeyKindId[]): Entry[] {
    const owners = [this.userOwner, ...this.browsers.map(({ owner }) => owner)];
    const where = `e.owner IN (SELECT id FROM owners WHERE name IN (SELECT value FROM json_each(?)))
      AND (SELECT kind FROM keys WHERE id = e.key) IN (SELECT value FROM json_each(?))`;
    const entries = this.study.replica.entries({
      where,
      params: [JSON.stringify(owners), JSON.stringify(kinds)],
    });
    return [...entries].sort((a, b) => (this.written(a) ?? 0) - (this.written(b) ?? 0));
  }

  /** In Redis this is the last write to the whole hash. */
  written(entry: Entry): number | null {
    const instant = entry.updatedTime === null ? this.study.clock.lastWrite(entry) : null;
    return instant === null ? entry.updatedTime : this.study.clock.toDatabase(instant);
  }

  /** The time asked about, without the seconds that only stand for the rest of its minute. */
  get asked(): Plain {
    const wall = this.when ?? this.captured;
    const { text } = this.stamp(wall);
    return plain((wall + 1) % minute === 0 ? text.replace(/:59\b(?!:)/, '') : text);
  }

  stamp(wall: number): Plain {
    return this.study.clock.stamp(this.study.clock.fromDatabase(wall));
  }
}
