import { groupsOf } from '../../model/groups.ts';
import { defineMessages, just, type Param } from '../../model/message.ts';
import { oncePer } from '../../model/once-per.ts';
import { personal, plain } from '../../model/tagged.ts';
import type { Lane, TimelineEvent } from '../../model/timeline.ts';
import { keyKindOf } from '../catalog/index.ts';
import type { Ledger } from '../history/ledger.ts';
import type { Session } from '../history/records.ts';
import type { Row } from './rows.ts';
import { agedOut, entriesOf, storedEvents } from './stored.ts';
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

/** The ended values of each user, by owner, and of each browser session the one that stands for all. */
const endedIn = oncePer(({ lives }: Ledger) =>
  groupsOf(
    lives.filter(({ end, holder, key }) => end && (holder === 'user' || key === 'LastAccessTime')),
    ({ holder, owner, session }) => (holder === 'user' ? owner : session),
  ),
);

function clientIn({ caller: { agent, address } }: Row): Param[] {
  const program = programs.find(([pattern]) => pattern.test(agent ?? ''))?.[1];
  return [...(program ? [plain(program)] : []), ...(address ? [personal('address', address)] : [])];
}

export interface Filled {
  lane: Lane;
  events(position: number): TimelineEvent[];
}

/** The person, and one browser to include whoever uses it. */
export interface Asked {
  userId: number | null;
  owner?: string | undefined;
}

export const had = ({ owner, earlier = [] }: Session, name: string | undefined): boolean =>
  owner === name || earlier.some((left) => left.owner === name);

function browserLane(ledger: Ledger, session: Session, rows: Row[], { userId, owner }: Asked): Filled {
  const { study } = ledger.plan;
  const entries = entriesOf(study, session.owner);
  const asked = had(session, owner);
  const switcher = session.browser?.userId;
  // Without a log, the stored switch tells.
  const foreign =
    switcher === undefined
      ? entries.some(({ key, updator }) => keyKindOf(key).id === 'switch-login' && updator !== userId)
      : switcher !== userId;
  const last = rows.at(-1);
  const client = last ? clientIn(last) : [];
  const detail = switcher ? say.foreignOf({ user: study.names.user(switcher) }) : say.foreign();
  const rotatedAt = session.earlier && rows.find((row) => row.owner === session.owner)?.time;
  // What the administrator did as themselves is no part of this person's story.
  const allOfIt = !foreign || asked;
  return {
    lane: {
      title: just(study.names.owner(session.owner)),
      detail: foreign ? detail : client.length > 0 ? just(client) : null,
      foreign,
      asked,
    },
    events: (lane) => [
      ...rows.map((row) => visitEvent(study, row, lane, userId)),
      ...storedEvents(
        { study, lane, rotatedAt },
        entries.filter(({ updator }) => allOfIt || updator === userId),
      ),
      ...(allOfIt ? agedOut({ study, lane }, endedIn(ledger).get(session) ?? []) : []),
    ],
  };
}

export function browserLanes(ledger: Ledger, sessions: Session[], rows: Row[], person: Asked): Filled[] {
  const { study } = ledger.plan;
  const apart = new Set(
    sessions.filter((each, index) => index >= sessions.length - laneLimit || had(each, person.owner)),
  );
  const older = sessions.filter((session) => !apart.has(session));
  const shared: Filled = {
    lane: { title: say.others({ count: older.length }), detail: null, foreign: false, asked: false },
    events: (lane) => [
      ...rows.flatMap((row) =>
        apart.has(row.session) || row.switched ? [] : visitEvent(study, row, lane, person.userId),
      ),
      ...older.flatMap(({ owner, browser }) =>
        browser ? [] : storedEvents({ study, lane }, entriesOf(study, owner).slice(0, 1)),
      ),
    ],
  };
  return [
    ...(older.length > 0 ? [shared] : []),
    ...[...apart]
      .sort((a, b) => a.first - b.first)
      .map((session) =>
        browserLane(
          ledger,
          session,
          rows.filter((row) => row.session === session),
          person,
        ),
      ),
  ];
}

/** Nothing stored ties a ticket to a browser, so the logins have a lane of their own. */
export function accountLane(ledger: Ledger, userId: number, named: string | undefined): Filled[] {
  const { study } = ledger.plan;
  const owners = study.replica.column<string>(
    `SELECT name FROM owners WHERE user_id = ? AND kind IN ('user', 'ticket') AND entries > 0
     ORDER BY kind = 'ticket', expires DESC, latest DESC LIMIT ?`,
    userId,
    ticketLimit,
  );
  const own = `@${String(userId)}`;
  const lives = endedIn(ledger).get(own) ?? [];
  const lane = { title: say.account(), detail: say.accountHolds(), foreign: false, asked: named === own };
  const events = (position: number) => [
    ...owners.flatMap((owner) => storedEvents({ study, lane: position }, entriesOf(study, owner))),
    ...agedOut({ study, lane: position }, lives),
  ];
  return owners.length > 0 || events(0).length > 0 ? [{ lane, events }] : [];
}
