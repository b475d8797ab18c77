import { duration } from '../../model/message.ts';
import { stateSql } from '../sessions.ts';
import { defineRule } from './support/define-rule.ts';
import { fromSessions, inStore } from './support/in-store.ts';

export const staleSessionLock = defineRule({
  id: 'stale-session-lock',
  checklist: 37,
  severity: 'warning',
  symptoms: ['requests-slow', 'changes-lost'],
  restsOn: ['capturedAt', 'executionTimeout'],
  conditions: [
    '**Warning** for each session in SQL Server that has been locked for `executionTimeout` or longer, and each lock in Redis that has no expiry.',
  ],
  texts: {
    name: { en: 'Stale lock', ja: '解放されていないロック' },
    title: {
      en: '{count, plural, one {# session has} other {# sessions have}} a lock that was never released.',
      ja: 'ロックが解放されないままのセッションが {count, number} 件あります。',
    },
    reason: {
      en: 'The request that took it hung, or its process died. That user’s other requests waited until executionTimeout. If the first is still running when its lock is taken over, its changes are lost without an error.',
      ja: 'ロックを取得したリクエストが応答しなくなったか、プロセスが異常終了しました。同じユーザの他のリクエストは executionTimeout まで待たされます。実行中にロックを奪われたリクエストの変更は、エラーなしで失われます。',
    },
    remedy: {
      en: 'Look in the IIS and event logs for the request that hung or crashed at that time.',
      ja: 'IIS のログとイベントログで、その時刻に停止または異常終了したリクエストを調べてください。',
    },
    held: {
      en: '{session} has been locked since {time} UTC, for {age}.',
      ja: '{session} は {time} UTC から {age} ロックされたままです。',
    },
    endless: {
      en: 'The lock on {session} has no expiry.',
      ja: '{session} のロックには有効期限がありません。',
    },
  },
  check: (study, say) =>
    inStore(study, () => {
      const now = study.capturedAt.rdb;
      return fromSessions(
        study,
        { where: stateSql(study).stale, orderBy: 's.lock_date' },
        ({ owner, lockDate }) => {
          const session = study.names.owner(owner);
          return lockDate === null
            ? say.endless({ session })
            : say.held({ session, time: study.stamp(lockDate), age: duration(now - lockDate) });
        },
      );
    }),
});
