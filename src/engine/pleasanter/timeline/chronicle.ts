import { defineMessages } from '../../model/message.ts';
import type { Chronicle, TimelineSubject } from '../../model/timeline.ts';
import { hour, isCalendarTime, minute } from '../../model/wall-time.ts';
import { historyOf, type History, type Person } from '../history/person.ts';
import { logStart } from '../history/server.ts';
import type { PleasanterStudy } from '../study.ts';
import { accountLane, browserLanes } from './lanes.ts';
import { serverEvents } from './server.ts';

const say = defineMessages('timeline', {
  server: { en: 'Server', ja: 'サーバ' },
  serverHolds: { en: 'Restarts, clean-ups', ja: '再起動、削除処理' },
  noLog: {
    en: 'The case has no SysLogs, so only the writes of values that are still stored are shown. Collect that table to see requests, logouts, restarts and errors.',
    ja: 'SysLogs がないため、残っている保存値の書き込みだけを表示しています。リクエスト、ログアウト、再起動、エラーを見るには、SysLogs テーブルを取得してください。',
  },
  nobodyInRedis: {
    en: 'Redis does not record who wrote a value, so without SysLogs no browser can be tied to a person.',
    ja: 'Redis には書き込んだユーザが記録されないため、SysLogs がないとブラウザとユーザを対応付けられません。',
  },
  partial: {
    en: 'An input is cut or damaged, so events may be missing.',
    ja: '入力が途中で切れているか壊れているため、イベントが欠けている可能性があります。',
  },
});

/** How much of what followed a moment in the past is shown with it, if that fits. */
const sequels = [hour, minute, 0];

function personOf({ replica }: PleasanterStudy, { user, owner = '' }: TimelineSubject): Person {
  const [name = owner] = replica.column<string>('SELECT name FROM owners WHERE alias = ?', owner);
  const record = replica.owner(name);
  const isBrowser = record?.kind === 'browser' || record?.kind === 'unknown';
  return { userId: user ?? record?.userId ?? null, owner: isBrowser ? name : undefined };
}

const reaches = ({ cut, visits }: History, time: number) => !cut || (visits[0]?.time ?? 0) <= time;

/** The newest requests, or those around `focus` if the newest do not go back that far. */
function historyAround(study: PleasanterStudy, person: Person, focus: number | null) {
  let [history, until] = [historyOf(study, person), Infinity];
  for (const sequel of sequels) {
    if (focus === null || reaches(history, focus)) break;
    until = focus + sequel;
    history = historyOf(study, person, until);
  }
  return { ...history, until };
}

export function chronicle(study: PleasanterStudy, subject: TimelineSubject): Chronicle {
  const { clock, replica } = study;
  const person = personOf(study, subject);
  const focus = subject.at !== undefined && isCalendarTime(subject.at) ? clock.toDatabase(subject.at) : null;
  const { browsers, visits, cut, until } = historyAround(study, person, focus);
  const since = cut ? (visits[0]?.time ?? -Infinity) : -Infinity;
  const capturedAt = clock.toDatabase(clock.capturedAt[study.backend]);
  const whole = until === Infinity;
  const logged = logStart(study) !== null;

  const inSpan = browsers.filter(
    ({ first, last, owner }) => owner === person.owner || (last >= since && first <= until),
  );
  const filled = [
    ...(person.userId === null
      ? []
      : accountLane(study, person.userId, visits, { whole, named: subject.owner })),
    ...browserLanes(study, inSpan, person, whole),
  ];
  const theirs = filled
    .flatMap((each, index) => each.events(index + Number(logged)))
    .filter(({ time }) => isCalendarTime(time) && time >= since && time <= until);
  // A restart shortly before their first request may be why that came from a new browser.
  const from = Math.min(focus ?? Infinity, ...theirs.map(({ time }) => time)) - hour;
  const server = logged && theirs.length > 0 ? serverEvents(study, 0, from, Math.min(until, capturedAt)) : [];
  const serverLane = { title: say.server(), detail: say.serverHolds(), foreign: false, asked: false };

  return {
    user: person.userId,
    lanes: [...(logged ? [serverLane] : []), ...filled.map(({ lane }) => lane)],
    events: [...server, ...theirs]
      .map((event) =>
        event.kind === 'expiry' && event.time > capturedAt ? { ...event, basis: 'expected' as const } : event,
      )
      .sort((a, b) => a.time - b.time),
    capturedAt,
    focus,
    earlier: cut ? clock.fromDatabase(since) - 1 : null,
    later: !whole,
    notices: [
      ...(logged ? [] : [say.noLog()]),
      ...(!logged && study.backend === 'redis' ? [say.nobodyInRedis()] : []),
      ...(replica.sources.some(({ state }) => state === 'partial') ? [say.partial()] : []),
    ],
  };
}
