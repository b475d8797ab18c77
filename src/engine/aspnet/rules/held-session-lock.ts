import { lockSql } from '../locks.ts';
import { defineRule } from './support/define-rule.ts';
import { fromLocks, releaseCaution } from './support/in-locks.ts';
import { inStore } from './support/in-store.ts';

export const heldSessionLock = defineRule({
  id: 'held-session-lock',
  severity: 'info',
  symptoms: ['requests-slow'],
  restsOn: ['capturedAt', 'executionTimeout'],
  conditions: [
    '**Info** for each lock that has been held for 10 seconds or longer and is not yet stale, and each lock in Redis whose age cannot be told.',
  ],
  texts: {
    name: { en: 'Lock still held', ja: '保持されたままのロック' },
    title: {
      en: '{count, plural, one {# session was} other {# sessions were}} still locked at the capture.',
      ja: '取得時点でロックされたままのセッションが {count, number} 件あります。',
    },
    reason: {
      en: 'The request that took the lock is slow or hung, or its process died. That user’s other requests wait for it, for up to executionTimeout.',
      ja: 'ロックを取得したリクエストに時間がかかっているか、応答しなくなったか、プロセスが異常終了しました。同じユーザの他のリクエストは、最長で executionTimeout まで待たされます。',
    },
    remedy: {
      en: 'Look under Worker Processes in IIS Manager for a request that is still running. Make long requests read-only, or move their work out of the request.',
      ja: 'IIS マネージャの「ワーカー プロセス」で、実行中のリクエストを確認してください。時間のかかるリクエストは、セッションを読み取り専用にするか、処理をリクエストの外に移します。',
    },
  },
  caution: releaseCaution,
  check(study) {
    const { held, undated } = lockSql(study);
    return inStore(study, () => fromLocks(study, `(${held} OR ${undated})`));
  },
});
