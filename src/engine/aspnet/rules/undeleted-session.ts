import { duration } from '../../model/message.ts';
import { minute } from '../../model/wall-time.ts';
import type { AspNetStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { fromSessions, inStore } from './support/in-store.ts';

/** SQL on `asp_sessions`. */
export const isOverdue = ({ capturedAt }: AspNetStudy): string =>
  `layout = 'sql-server' AND expires < ${String(capturedAt.rdb - 5 * minute)}`;

export const undeletedSession = defineRule({
  id: 'undeleted-session',
  checklist: 38,
  severity: 'warning',
  symptoms: ['database-grows'],
  restsOn: ['capturedAt'],
  conditions: [
    'ASPState tables only. **Warning** for each row that expired more than 5 minutes before the capture time.',
  ],
  texts: {
    name: { en: 'Expired sessions are not deleted', ja: '削除されない期限切れセッション' },
    title: {
      en: '{count, plural, one {# row} other {# rows}} expired over 5 minutes ago and {count, plural, one {is} other {are}} still there.',
      ja: '期限切れから 5 分以上たっても残っている行が {count, number} 件あります。',
    },
    reason: {
      en: 'Only a SQL Server Agent job deletes them, each minute. Without it the table grows without end, and a request with an old id revives its session.',
      ja: '期限切れの行を削除するのは、毎分実行される SQL Server エージェントのジョブだけです。ジョブが止まるとテーブルは増え続け、古い ID でアクセスされたセッションは復活します。',
    },
    remedy: {
      en: 'Start SQL Server Agent and its job that runs DeleteExpiredSessions. SQL Server Express has no Agent: run that procedure from Task Scheduler.',
      ja: 'SQL Server エージェントと、DeleteExpiredSessions を実行するジョブを開始してください。SQL Server Express にはエージェントがないため、タスクスケジューラからこのプロシージャを実行します。',
    },
    found: {
      en: '{session} expired at {time} UTC, {age} before the capture.',
      ja: '{session} は {time} UTC（取得時刻の {age}前）に期限が切れています。',
    },
  },
  check(study, say) {
    const now = study.capturedAt.rdb;
    const find = () =>
      fromSessions(study, { where: isOverdue(study), orderBy: 's.expires' }, ({ owner, expires }) =>
        say.found({
          session: study.names.owner(owner),
          time: study.stamp(expires ?? now),
          age: duration(now - (expires ?? now)),
        }),
      );
    return inStore(study, find, 'rdb');
  },
});
