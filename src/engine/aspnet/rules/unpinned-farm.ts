import { defineQuestion } from '../checklist/define-question.ts';
import { vocabulary } from '../vocabulary.ts';

export const unpinnedFarm = defineQuestion({
  id: 'unpinned-farm',
  checklist: 20,
  symptoms: ['session-lost', 'changes-lost'],
  concerns: ({ mode }) => mode.value === 'InProc',
  texts: {
    name: { en: 'InProc on several servers', ja: '複数サーバでの InProc' },
    question: {
      en: 'Can one user’s requests reach more than one web server or worker process?',
      ja: '同じユーザのリクエストが、複数の Web サーバやワーカープロセスに振り分けられることがありますか？',
    },
    when: vocabulary.whenInProc,
    advice: {
      en: 'Use an out-of-process mode, or have an HTTP-level balancer route by session id, client network or user agent. Fixed routing keeps the speed of InProc but gives up even load, and a client’s address can change behind proxies.',
      ja: 'プロセス外のモードに変更するか、HTTP レベルのロードバランサでセッション ID、クライアントのネットワーク、ユーザエージェントのいずれかにより振り分け先を固定してください。固定すれば InProc の速さを保てますが、負荷は均等になりません。また、プロキシ経由ではクライアントのアドレスが変わることがあります。',
    },
  },
});
