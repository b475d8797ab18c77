import { defineKey } from '../define-key.ts';
import { dateString } from '../values/decoders.ts';

export const lastAccessTime = defineKey({
  id: 'last-access-time',
  pattern: 'LastAccessTime',
  category: 'browser',
  sensitivity: 'plain',
  since: '1.3.0.0',
  symptoms: ['slow'],
  texts: {
    title: { en: 'Last access', ja: '最終アクセス日時' },
    purpose: {
      en: "When the last request came, on the application server's clock. It is the best sign of activity, and keeps a Redis hash alive.",
      ja: '最後にリクエストを受けた日時で、アプリケーションサーバの時刻で記録されます。利用状況の目安になり、Redis ではハッシュの期限を延ばします。',
    },
    writer: {
      en: 'Written at session start and by each logged request, even for a throwaway GUID.',
      ja: 'セッションの開始時と、SysLogs に記録されるリクエストのたびに書き込まれます。使い捨ての GUID も対象です。',
    },
    trouble: {
      en: 'None if lost. Clients without cookies pile it up, and parallel requests may collide on its first write.',
      ja: 'なくても問題ありません。Cookie を保持しないクライアントがあると増え続けます。同時のリクエストで主キー違反になることがあります。',
    },
  },
  ...dateString,
});
