import { defineKey } from '../define-key.ts';
import { dateString } from '../values/decoders.ts';

export const startTime = defineKey({
  id: 'start-time',
  pattern: 'StartTime',
  category: 'browser',
  sensitivity: 'plain',
  since: '1.3.0.0',
  symptoms: ['slow'],
  texts: {
    title: { en: 'Session start', ja: 'セッションの開始日時' },
    purpose: {
      en: "When the session began, on the application server's clock.",
      ja: 'セッションを開始した日時です。アプリケーションサーバの時刻で記録されます。',
    },
    writer: {
      en: 'Written once, when the session starts. Read for SessionAge in SysLogs.',
      ja: 'セッションの開始時に一度だけ書き込まれます。SysLogs の SessionAge の計算に使われます。',
    },
    trouble: {
      en: 'None: its absence is normal. The clean-up takes it from live sessions, and from 1.5.4.0 it lands on a GUID that is not used again.',
      ja: 'なくても問題ありません。使用中のセッションでも日次の削除処理で消えます。1.5.4.0 以降は、使い捨ての GUID に書き込まれます。',
    },
  },
  ...dateString,
});
