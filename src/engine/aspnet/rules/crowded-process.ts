import { defineQuestion } from '../checklist/define-question.ts';
import { vocabulary } from '../vocabulary.ts';

export const crowdedProcess = defineQuestion({
  id: 'crowded-process',
  checklist: 18,
  symptoms: ['session-lost', 'requests-slow'],
  concerns: ({ mode }) => mode.value === 'InProc',
  texts: {
    name: { en: 'Sessions crowd the worker process', ja: 'セッションによるワーカープロセスのメモリ圧迫' },
    question: {
      en: 'At the busiest hour, do sessions (their number times their size) take a large share of the worker process’s memory?',
      ja: 'ピーク時に、セッション（件数 × サイズ）がワーカープロセスのメモリの多くを占めていますか？',
    },
    when: vocabulary.whenInProc,
    advice: {
      en: 'Keep less in each session, or shorten the timeout. Short of memory, ASP.NET keeps emptying and refilling its cache, and a recycle at the memory limit ends every session.',
      ja: 'セッションに保存するデータを減らすか、タイムアウトを短くしてください。メモリが不足するとキャッシュの破棄と再作成が繰り返され、メモリ上限によるリサイクルではすべてのセッションが失われます。',
    },
  },
});
