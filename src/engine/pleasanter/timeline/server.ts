import { defineMessages, type Message } from '../../model/message.ts';
import { personal, plain } from '../../model/tagged.ts';
import type { TimelineEvent } from '../../model/timeline.ts';
import { day, wallText } from '../../model/wall-time.ts';
import type { LoggedRequest } from '../context/requests.ts';
import { keysAdded, logStart, nextCleanUp, restarts } from '../history/server.ts';
import type { PleasanterStudy } from '../study.ts';
import { ifKnown, say as visitSay } from './visits.ts';

const say = defineMessages('timeline.server', {
  restart: { en: 'The application started', ja: 'アプリケーションが起動' },
  restartEnds: {
    en: 'The application started. Every browser gets a new GUID; logins survive',
    ja: 'アプリケーションが起動（すべてのブラウザの GUID が変わります。ログインは継続します）',
  },
  keyAdded: { en: 'A data-protection key was made', ja: 'データ保護キーを作成' },
  cleanUp: {
    en: 'The daily clean-up deleted rows last written before {time}',
    ja: '日次の削除処理（最終更新が {time} より前の行を削除）',
  },
});

/** Clean-ups are worked out one by one, for this many days and at most this many times. */
const cleanUpLimits = { days: 45, runs: 100 };

function cleanUps(study: PleasanterStudy, lane: number, from: number, until: number): TimelineEvent[] {
  const { clock } = study;
  const events: TimelineEvent[] = [];
  const start = logStart(study);
  if (start === null || study.backend === 'redis') return events;
  // The first row of a log that was cut is not known to be the first request of its day.
  let after = Math.max(from, start, until - cleanUpLimits.days * day);
  while (events.length < cleanUpLimits.runs) {
    const time = nextCleanUp(study, after);
    if (time === null || time > until || time <= after) break;
    const describe = () => {
      const before = clock.toApplication(clock.fromDatabase(time)) - clock.retention;
      return { summary: say.cleanUp({ time: plain(wallText(before)) }), fields: [] };
    };
    events.push({ time, lane, kind: 'clean-up', basis: 'inferred', describe });
    after = time;
  }
  return events;
}

/** What befell everyone between two wall times. */
export function serverEvents(
  study: PleasanterStudy,
  lane: number,
  from: number,
  until: number,
): TimelineEvent[] {
  const logged =
    (kind: 'restart' | 'write', summary: Message) =>
    (request: LoggedRequest): TimelineEvent => ({
      time: request.time,
      lane,
      kind,
      basis: 'observed',
      describe: () => ({
        summary,
        fields: ifKnown(visitSay.machine(), request.machine, (name) => personal('host', name)),
      }),
    });
  const started = study.releaseHas('guidCookie') ? say.restart() : say.restartEnds();
  return [
    ...restarts(study, from, until).map(logged('restart', started)),
    ...keysAdded(study, from, until).map(logged('write', say.keyAdded())),
    ...cleanUps(study, lane, from, until),
  ];
}
