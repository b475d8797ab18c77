import type { Selection } from '../../case/replica.ts';
import { cleanUpInterval, lastWrite } from '../settings/strays.ts';
import { clockGap } from '../settings/zones.ts';
import type { PleasanterStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, observe } from '../queries/evidence.ts';
import { isPermanentOwner } from '../queries/sql.ts';
import { inUnit } from './support/thresholds.ts';

/** Only a request starts the clean-up. A lone `LastAccessTime` may come from work on the key ring instead. */
const lastRequest = `SELECT max(latest) FROM owners WHERE kind = 'browser' AND entries > 1 AND latest <= ?`;

/** A database that is ahead keeps rows longer, which is the clocks' fault and not the clean-up's. */
const overdueAfter = ({ replica, clock }: PleasanterStudy): number =>
  Math.max(0, clockGap(replica)?.gap ?? 0) + Math.max(0, clock.retention) + cleanUpInterval;

function overdueIn(study: PleasanterStudy) {
  const { replica, clock } = study;
  const captured = clock.toDatabase(clock.capturedAt.rdb);
  const latest = replica.number(lastRequest, lastWrite(replica, clock.retention, captured).time);
  if (latest === null) return null;
  const last = Math.min(latest, captured);
  const rows: Selection = {
    store: 'rdb',
    where: `e.time < ? AND e.owner NOT IN (SELECT id FROM owners o WHERE ${isPermanentOwner})`,
    params: [last - overdueAfter(study)],
    orderBy: 'e.time, owner, key, page',
  };
  return { last, rows };
}

export const stalledCleanup = defineRule({
  id: 'stalled-cleanup',
  symptoms: ['slow'],
  keys: ['last-access-time'],
  restsOn: ['Session.UseKeyValueStore', 'Session.RetentionPeriod'],
  backend: 'rdb',
  conditions: [
    `Database back end only. Counts the rows, other than of owners that start with \`@\`, written more than RetentionPeriod plus ${inUnit(cleanUpInterval, 'hours')} before the last request. A few rows dated ahead of the rest are no request. If the database's clock is ahead, that gap is allowed too.`,
    '**Warning**, or **info** if RetentionPeriod is only the default.',
  ],
  texts: {
    name: { en: 'Stalled clean-up', ja: '日次の削除処理の停止' },
    title: {
      en: '{count, plural, one {# row} other {# rows}} should have been deleted by the daily clean-up.',
      ja: '日次の削除処理で削除されるはずの行が {count, number} 件残っています。',
    },
    reason: {
      en: 'The first request of each day deletes rows older than RetentionPeriod. Requests came until {last}, yet these rows are more than a day overdue. A failed run is not retried that day, so the table grows and Pleasanter slows down.',
      ja: 'RetentionPeriod を過ぎた行は、毎日最初のリクエストで削除されます。{last} までリクエストがあるのに、期限を 1 日以上過ぎた行が残っています。失敗してもその日は再実行されないため、テーブルが肥大化して動作が遅くなります。',
    },
    remedy: {
      en: 'Look in SysLogs for a timeout or other error at the first request of a day. Delete the old rows in batches, sparing owners that start with @.',
      ja: 'SysLogs で、各日の最初のリクエストにタイムアウトなどのエラーがないか確認してください。古い行は、SessionGuid が「@」で始まるものを除いて少しずつ削除してください。',
    },
    row: {
      en: '{key} of {who} was last written at {time}, {age} before the capture.',
      ja: '{who} の {key} の最終更新は {time}（取得時刻の {age}前）です。',
    },
  },
  cure: {
    severities: ['warning', 'info'],
    caution: {
      en: 'With many rows this takes a while and holds locks. Run it outside working hours.',
      ja: '行数が多いと時間がかかり、その間ロックが続きます。業務時間外に実行してください。',
    },
    confirmed: ['Session.RetentionPeriod'],
    *entries(study) {
      const overdue = overdueIn(study);
      if (overdue) yield* study.replica.entries({ ...overdue.rows, orderBy: 'e.id' });
    },
    minimumAge: overdueAfter,
    byAge: true,
  },
  check(study, say) {
    const { clock } = study;
    const overdue = overdueIn(study);
    if (!overdue) return { observations: [] };
    const { last, rows } = overdue;
    const found = fromEntries(study, rows, (entry) => say.row(about(study, entry)));
    // With a longer retention than the assumed one, nothing is wrong.
    const severity = study.settings['Session.RetentionPeriod'].origin === 'default' ? 'info' : 'warning';
    return {
      observations: [observe(severity, found, say, { last: clock.stamp(clock.fromDatabase(last)) })],
    };
  },
});
