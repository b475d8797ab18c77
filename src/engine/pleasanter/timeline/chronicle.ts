import { defineMessages } from '../../model/message.ts';
import type { Chronicle, TimelineSubject } from '../../model/timeline.ts';
import { hour, isCalendarTime } from '../../model/wall-time.ts';
import { ledgerOf } from '../history/index.ts';
import type { Ledger } from '../history/ledger.ts';
import { unloggedSessions } from '../history/lives.ts';
import type { PleasanterStudy } from '../study.ts';
import { vocabulary } from '../vocabulary.ts';
import { incidentEvents } from './incidents.ts';
import { accountLane, browserLanes, had, type Asked } from './lanes.ts';
import { rowsOf } from './rows.ts';
import { serverEvents } from './server.ts';

const say = defineMessages('timeline', {
  server: vocabulary.server,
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

function personOf(ledger: Ledger, { user, owner = '' }: TimelineSubject): Asked {
  const { replica } = ledger.plan.study;
  const [name = owner] = replica.column<string>('SELECT name FROM owners WHERE alias = ?', owner);
  const record = replica.owner(name);
  const isBrowser = record?.kind === 'browser' || record?.kind === 'unknown';
  return {
    userId: user ?? record?.userId ?? ledger.sessions.get(name)?.browser?.userId ?? null,
    owner: isBrowser ? name : undefined,
  };
}

export function chronicle(study: PleasanterStudy, subject: TimelineSubject): Chronicle {
  const { clock, replica } = study;
  const ledger = ledgerOf(study);
  const person = personOf(ledger, subject);
  const { userId, owner } = person;
  const focus = subject.at !== undefined && isCalendarTime(subject.at) ? clock.toDatabase(subject.at) : null;
  const own =
    userId === null ? [] : [...(ledger.people.get(userId)?.browsers ?? []), ...ledger.switchedTo(userId)];
  const browsers = [...new Set([...own, ...[ledger.sessions.get(owner ?? '')?.browser ?? []].flat()])];
  const { rows, since, until } = rowsOf(ledger, browsers, focus);
  const capturedAt = clock.toDatabase(clock.capturedAt[study.backend]);
  const logged = ledger.first < Infinity;
  const shown = rows.filter(
    (row) => row.session.browser?.userId === userId || row.userId === userId || had(row.session, owner),
  );
  const sessions = [
    ...new Set(shown.map(({ session }) => session)),
    ...unloggedSessions(ledger, userId, owner),
  ]
    .filter((session) => had(session, owner) || (session.last >= since && session.first <= until))
    .sort((a, b) => a.last - b.last);
  const filled = [
    ...(userId === null ? [] : accountLane(ledger, userId, subject.owner)),
    ...browserLanes(ledger, sessions, shown, person),
  ];
  const theirs = filled
    .flatMap((each, index) => each.events(index + Number(logged)))
    .filter(({ time }) => isCalendarTime(time) && time >= since && time <= until);
  // A restart shortly before their first request may be why that came from a new browser.
  const from = Math.min(focus ?? Infinity, ...theirs.map(({ time }) => time)) - hour;
  const server =
    logged && theirs.length > 0 ? serverEvents(ledger, 0, from, Math.min(until, capturedAt)) : [];
  const lanesByTime = new Map(
    theirs.filter(({ basis }) => basis === 'observed').map(({ time, lane }) => [time, lane]),
  );
  // The login screen is met by nobody, so its request may be in none of their lanes.
  const incidents = incidentEvents(ledger, userId, ({ time }) =>
    time >= since && time <= until ? (lanesByTime.get(time) ?? theirs[0]?.lane) : undefined,
  );
  const serverLane = { title: say.server(), detail: say.serverHolds(), foreign: false, asked: false };

  return {
    user: person.userId,
    lanes: [...(logged ? [serverLane] : []), ...filled.map(({ lane }) => lane)],
    events: [...server, ...theirs, ...incidents]
      .map((event) =>
        event.kind === 'expiry' && event.time > capturedAt ? { ...event, basis: 'expected' as const } : event,
      )
      .sort((a, b) => a.time - b.time),
    capturedAt,
    focus,
    earlier: since > -Infinity ? clock.fromDatabase(since) - 1 : null,
    later: until < Infinity,
    notices: [
      ...(logged ? [] : [say.noLog()]),
      ...(!logged && study.backend === 'redis' ? [say.nobodyInRedis()] : []),
      ...(replica.sources.some(({ state }) => state === 'partial') ? [say.partial()] : []),
    ],
  };
}
