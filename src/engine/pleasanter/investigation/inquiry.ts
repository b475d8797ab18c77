import type { Entry } from '../../model/entry.ts';
import type { Judgement } from '../../model/finding.ts';
import type { Complaint } from '../../model/investigation.ts';
import { defineMessage, type Param } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain, type Plain } from '../../model/tagged.ts';
import { minute, second } from '../../model/wall-time.ts';
import { pageOf, userIdOf } from '../catalog/index.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import { modes } from '../catalog/view/modes.ts';
import { historyOf, type History } from '../history/person.ts';
import type { Browser, Visit } from '../history/visit.ts';
import { pageOfRoute, routeOf, type Route } from '../route.ts';
import type { PleasanterStudy } from '../study.ts';
import { parseInstant } from '../zone.ts';
import { studyUnder } from './suppositions.ts';

const badTime = defineRefusal('bad-time', {
  cause: { en: '“{text}” is not a date with a time.', ja: '「{text}」を日時として読み取れません。' },
  wayOut: {
    en: 'Write it as 2026-10-05 13:01, or with an offset, as 2026-10-05T13:01+09:00.',
    ja: '「2026-10-05 13:01」または「2026-10-05T13:01+09:00」の形式で指定してください。',
  },
});

const unknownOwner = defineRefusal('unknown-owner', {
  cause: { en: 'The case has no owner “{text}”.', ja: 'このケースに所有者「{text}」はありません。' },
  wayOut: {
    en: 'Give an alias that the entries show, such as browser-3.',
    ja: '保存値の一覧に表示される別名（例: browser-3）を指定してください。',
  },
});

const someone = defineMessage('inquiry.someone', { en: 'the user', ja: 'ユーザ' });

/** A row is written a moment after its request is logged, and a dump is dated at its start. */
export const slack = 5 * second;
const captureSlack = minute;
/** How far people's memory of a time may be out. */
export const roughly = 10 * minute;

/** Actions whose id can only be a site's. */
const siteActions = new Set([...modes.keys(), 'new', 'create', 'gridrows', 'trashboxgridrows', 'import']);

function wallTimeOf(text: string, { clock }: PleasanterStudy): number {
  const instant = parseInstant(text, clock.databaseZone);
  if (instant === undefined) throw badTime({ text: plain(text) });
  // A time covers the whole of its last unit.
  const rest = /\d\.\d/.test(text) ? 0 : /[T ]\d\d?:\d\d:\d\d/.test(text) ? second - 1 : minute - 1;
  return clock.toDatabase(instant) + rest;
}

function nameOf({ replica }: PleasanterStudy, table: 'owners' | 'keys', text: string): string | undefined {
  const [exact] = replica.column<string>(`SELECT name FROM ${table} WHERE name = ?`, text);
  return exact ?? replica.column<string>(`SELECT name FROM ${table} WHERE alias = ?`, text)[0];
}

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

  constructor(base: PleasanterStudy, complaint: Complaint, judgement: Judgement) {
    this.suppose = complaint.suppose ?? {};
    const study = (this.study = studyUnder(base, this.suppose));
    const { replica, clock, directory } = study;
    this.complaint = complaint;
    this.judgement = judgement;
    this.key =
      complaint.key === undefined ? undefined : (nameOf(study, 'keys', complaint.key) ?? complaint.key);

    const named =
      complaint.owner === undefined
        ? undefined
        : replica.owner(nameOf(study, 'owners', complaint.owner) ?? '');
    const namedUser = userIdOf(complaint.owner ?? '');
    if (complaint.owner !== undefined && !named && namedUser === null)
      throw unknownOwner({ text: plain(complaint.owner) });
    this.owner = named?.kind === 'browser' ? named.name : undefined;
    this.userId = complaint.user ?? namedUser ?? named?.userId ?? null;

    const route = (this.route = complaint.url === undefined ? undefined : routeOf(complaint.url));
    const sitePage = complaint.site === undefined ? undefined : `items/${String(complaint.site)}`;
    this.page = complaint.page ?? (route ? pageOfRoute(route, study) : sitePage);
    this.pageUnsure =
      complaint.page === undefined &&
      route?.controller === 'items' &&
      route.id > 0 &&
      !siteActions.has(route.action) &&
      directory.siteIdOf(route.id) === null &&
      !replica.table('Items')?.complete &&
      !replica.page(this.page ?? '');

    this.when = complaint.when === undefined ? null : wallTimeOf(complaint.when, study);
    this.captured = clock.toDatabase(clock.capturedAt[study.backend]);
    const until = this.when === null ? this.captured + captureSlack : this.when + roughly;
    this.history = historyOf(study, { userId: this.userId, owner: this.owner }, until);

    const isTheirs = (visit: Visit) =>
      visit.userId === this.userId && !visit.switched && !this.#ranSwitched(visit);
    this.browsers = this.history.browsers.filter(
      (browser) =>
        this.#isPicked(browser) ||
        (browser.visits.length > 0 ? browser.visits.some(isTheirs) : !this.#switchIn(browser)),
    );
    const own = new Set(this.browsers);
    this.visits = this.history.visits.filter(
      (visit) =>
        own.has(visit.browser) && (isTheirs(visit) || visit.userId === 0 || this.#isPicked(visit.browser)),
    );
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
    return this.browsers.find((browser) => this.#isPicked(browser)) ?? begun.at(-1);
  }

  /** Their latest such request. For a stated time it is the one before, unless only a later one is near. */
  request(wanted: (visit: Visit) => boolean): Visit | undefined {
    const all = this.visits.filter(
      (visit) => (this.owner === undefined || this.#isPicked(visit.browser)) && wanted(visit),
    );
    const { when } = this;
    if (when === null) return all.at(-1);
    const before = all.findLast(({ time }) => time <= when);
    return before && when - before.time <= roughly ? before : (all.find(({ time }) => time > when) ?? before);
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

  stamp(wall: number): Plain {
    return this.study.clock.stamp(this.study.clock.fromDatabase(wall));
  }

  #isPicked({ owner, earlier }: Browser): boolean {
    return owner === this.owner || earlier.some((each) => each.owner === this.owner);
  }

  readonly #switches = new Map<Browser, Entry | undefined>();

  /** A switch to this person, by someone else. */
  #switchIn(browser: Browser): Entry | undefined {
    if (!this.#switches.has(browser)) {
      const [entry] = this.study.replica.entries({ owner: browser.owner, keyKinds: ['switch-login'] });
      this.#switches.set(browser, entry?.creator === this.userId ? undefined : entry);
    }
    return this.#switches.get(browser);
  }

  /** The log may begin after the switch. */
  #ranSwitched(visit: Visit): boolean {
    const [first] = visit.browser.visits;
    return (
      !visit.route.api &&
      first?.creator === this.userId &&
      visit.browser.visits.every(({ userId }) => userId === this.userId) &&
      this.#switchIn(visit.browser) !== undefined
    );
  }
}
