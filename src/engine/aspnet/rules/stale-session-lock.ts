import { lockSql } from '../locks.ts';
import { defineRule } from './support/define-rule.ts';
import { fromLocks, releaseCaution } from './support/in-locks.ts';
import { inStore } from './support/in-store.ts';

export const staleSessionLock = defineRule({
  id: 'stale-session-lock',
  checklist: 37,
  severity: 'warning',
  symptoms: ['requests-slow', 'changes-lost'],
  restsOn: ['capturedAt', 'executionTimeout'],
  conditions: [
    '**Warning** for each session in SQL Server that has been locked for `executionTimeout` or longer.',
    '**Warning** for each lock in Redis that has no expiry, or has been held for 110 seconds or longer. Its age is `executionTimeout` less what is left of its TTL.',
    'Not checked if a Redis lock’s TTL or value does not fit that `executionTimeout`.',
  ],
  texts: {
    name: { en: 'Stale lock', ja: '解放されていないロック' },
    title: {
      en: '{count, plural, one {# session has} other {# sessions have}} a lock that was never released.',
      ja: 'ロックが解放されないままのセッションが {count, number} 件あります。',
    },
    reason: {
      en: 'The request that took it hung, or its process died. That user’s other requests wait until executionTimeout. If the first is still running when its lock is taken over, its changes are lost without an error.',
      ja: 'ロックを取得したリクエストが応答しなくなったか、プロセスが異常終了しました。同じユーザの他のリクエストは executionTimeout まで待たされます。実行中にロックを強制解除されたリクエストの変更は、エラーにならないまま失われます。',
    },
    remedy: {
      en: 'Look in the IIS and event logs for the request that hung or crashed at that time.',
      ja: 'IIS のログとイベントログで、その時刻に停止または異常終了したリクエストを調べてください。',
    },
    limit: {
      en: 'the executionTimeout of the application that took the locks (its web.config, or --set executionTimeout=SECONDS)',
      ja: 'ロックを取得したアプリケーションの executionTimeout（web.config、または --set executionTimeout=秒数）',
    },
  },
  caution: releaseCaution,
  check(study, say) {
    const { stale, undated } = lockSql(study);
    const result = inStore(study, () => fromLocks(study, stale));
    const isBlind = study.replica.number(`SELECT 1 FROM asp_sessions WHERE ${undated}`) !== null;
    return isBlind ? { ...result, needs: [...(result.needs ?? []), say.limit()] } : result;
  },
});
