import type { Entry } from '../../model/entry.ts';
import { defineMessages, just, type Param } from '../../model/message.ts';
import { personal, plain } from '../../model/tagged.ts';
import type { Lane, TimelineEvent } from '../../model/timeline.ts';
import { keyKindOf } from '../catalog/index.ts';
import type { Person } from '../history/person.ts';
import type { Browser, Visit } from '../history/visit.ts';
import type { PleasanterStudy } from '../study.ts';
import { agedOut, entriesOf, storedEvents, userHashExpiries } from './stored.ts';
import { visitEvent } from './visits.ts';

const say = defineMessages('timeline.lane', {
  account: { en: 'Account', ja: 'アカウント' },
  accountHolds: { en: 'Logins, per-user values', ja: '認証チケット、ユーザの値' },
  others: {
    en: '{count, plural, one {# older browser} other {# older browsers}}',
    ja: '以前のブラウザ {count, number} 件',
  },
  foreign: { en: "An administrator's, switched", ja: '管理者が切り替えて使用' },
  foreignOf: { en: '{user}, switched', ja: '{user} が切り替えて使用' },
});

/** A client without cookies is a new browser at each request, so the older ones share a lane. */
const laneLimit = 20;
const ticketLimit = 30;

/** Later names come first, since each browser also claims to be its forerunners. */
const programs: [RegExp, string][] = [
  [/\bEdg(?:e|A|iOS)?\//, 'Edge'],
  [/\b(?:Firefox|FxiOS)\//, 'Firefox'],
  [/\b(?:Chrome|CriOS)\//, 'Chrome'],
  [/\bSafari\//, 'Safari'],
];

function clientOf({ agent, address }: Visit): Param[] {
  const program = programs.find(([pattern]) => pattern.test(agent ?? ''))?.[1];
  return [...(program ? [plain(program)] : []), ...(address ? [personal('address', address)] : [])];
}

export interface Filled {
  lane: Lane;
  events(position: number): TimelineEvent[];
}

/** Whether the person appears in it only through a user switch. Without a log, the stored switch tells. */
function isForeign({ visits }: Browser, entries: Entry[], userId: number | null): boolean {
  const theirs = visits.filter((visit) => visit.userId === userId);
  if (theirs.length > 0) return theirs.every(({ switched }) => switched);
  return entries.some(({ key, updator }) => keyKindOf(key).id === 'switch-login' && updator !== userId);
}

const had = ({ owner, earlier }: Browser, name: string | undefined) =>
  owner === name || earlier.some((left) => left.owner === name);

function browserLane(
  study: PleasanterStudy,
  browser: Browser,
  { userId, owner }: Person,
  whole: boolean,
): Filled {
  const entries = entriesOf(study, browser.owner);
  const asked = had(browser, owner);
  const foreign = isForeign(browser, entries, userId);
  const last = browser.visits.at(-1);
  const client = last ? clientOf(last) : [];
  const switcher = browser.visits.findLast((visit) => !visit.switched && visit.userId > 0)?.userId;
  const detail = switcher ? say.foreignOf({ user: study.names.user(switcher) }) : say.foreign();
  const rotatedAt =
    browser.earlier.length > 0
      ? browser.visits.find((visit) => visit.owner === browser.owner)?.time
      : undefined;
  // What the administrator did as themselves is no part of this person's story.
  const allOfIt = !foreign || asked;
  return {
    lane: {
      title: just(study.names.owner(browser.owner)),
      detail: foreign ? detail : client.length > 0 ? just(client) : null,
      foreign,
      asked,
    },
    events: (lane) => [
      ...browser.visits
        .filter((visit) => allOfIt || visit.userId === userId)
        .map((visit) => visitEvent(study, visit, lane, userId)),
      ...storedEvents(
        { study, lane, rotatedAt },
        entries.filter(({ updator }) => allOfIt || updator === userId),
      ),
      ...(entries.length === 0 && allOfIt && whole ? agedOut({ study, lane }, browser) : []),
    ],
  };
}

/** `whole` tells that no newer request was left out, so that a browser's last visit is truly its last. */
export function browserLanes(
  study: PleasanterStudy,
  browsers: Browser[],
  person: Person,
  whole: boolean,
): Filled[] {
  const apart = new Set(
    browsers.filter((each, index) => index >= browsers.length - laneLimit || had(each, person.owner)),
  );
  const older = browsers.filter((browser) => !apart.has(browser));
  const shared: Filled = {
    lane: { title: say.others({ count: older.length }), detail: null, foreign: false, asked: false },
    events: (lane) =>
      older.flatMap(({ owner, visits }) =>
        visits.length === 0
          ? storedEvents({ study, lane }, entriesOf(study, owner).slice(0, 1))
          : visits
              .filter((visit) => !visit.switched && [0, person.userId].includes(visit.userId))
              .map((visit) => visitEvent(study, visit, lane, person.userId)),
      ),
  };
  return [
    ...(older.length > 0 ? [shared] : []),
    ...[...apart]
      .sort((a, b) => a.first - b.first)
      .map((browser) => browserLane(study, browser, person, whole)),
  ];
}

/** Nothing stored ties a ticket to a browser, so the logins have a lane of their own. */
export function accountLane(
  study: PleasanterStudy,
  userId: number,
  visits: Visit[],
  { whole, named }: { whole: boolean; named: string | undefined },
): Filled[] {
  const owners = study.replica.column<string>(
    `SELECT name FROM owners WHERE user_id = ? AND kind IN ('user', 'ticket') AND entries > 0
     ORDER BY kind = 'ticket', expires DESC, latest DESC LIMIT ?`,
    userId,
    ticketLimit,
  );
  const own = `@${String(userId)}`;
  const theirs = visits.filter((visit) => visit.userId === userId);
  const expiries = (position: number) => userHashExpiries({ study, lane: position }, own, theirs, whole);
  const lane = { title: say.account(), detail: say.accountHolds(), foreign: false, asked: named === own };
  const events = (position: number) => [
    ...owners.flatMap((owner) => storedEvents({ study, lane: position }, entriesOf(study, owner))),
    ...expiries(position),
  ];
  return owners.length > 0 || expiries(0).length > 0 ? [{ lane, events }] : [];
}
