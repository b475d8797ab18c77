import { harsOf } from '../../case/recordings/index.ts';
import { queueEvidence, queuesIn } from '../recorded/queue.ts';
import { defineRule } from './support/define-rule.ts';

export const queuedRequests = defineRule({
  id: 'queued-requests',
  severity: 'warning',
  symptoms: ['requests-slow'],
  conditions: [
    '**Warning** for each run of three or more overlapping requests of one session in a HAR file, whose waits or ends lie whole steps of 500 ms apart, to within 90 ms.',
  ],
  texts: {
    name: { en: 'Requests that queue', ja: '順番待ちのリクエスト' },
    title: {
      en: 'Parallel requests finished one by one {count, plural, one {once} other {# times}}.',
      ja: '同時に送ったリクエストが 1 件ずつ処理された箇所が {count, number} 件あります。',
    },
    reason: {
      en: 'A request that finds the session locked looks again every 500 ms.',
      ja: 'セッションがロックされていると、リクエストは 500 ms ごとに再試行します。',
    },
    remedy: {
      en: 'Give read-only access to the pages, handlers and controllers that answer these requests.',
      ja: 'これらのリクエストを処理するページ、ハンドラ、コントローラを読み取り専用にしてください。',
    },
  },
  check({ replica }) {
    const hars = harsOf(replica);
    return { spots: hars.flatMap(queuesIn).map(queueEvidence), inapplicable: hars.length === 0 };
  },
});
