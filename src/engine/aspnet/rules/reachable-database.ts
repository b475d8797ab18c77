import { defineQuestion } from '../checklist/define-question.ts';

export const reachableDatabase = defineQuestion({
  id: 'reachable-database',
  checklist: 34,
  symptoms: ['wrong-session'],
  concerns: ({ mode }) => mode.value === 'SQLServer',
  texts: {
    name: {
      en: 'Session database open to the network',
      ja: '接続元が制限されていないセッションのデータベース',
    },
    question: {
      en: 'Can machines other than the web servers connect to the session database?',
      ja: 'Web サーバ以外のマシンから、セッションのデータベースに接続できますか？',
    },
    when: { en: 'The mode is SQLServer.', ja: 'モードが SQLServer の場合' },
    advice: {
      en: 'Admit only the web servers, by firewall or IPSec. Whoever can write to the store can run code on the web server.',
      ja: 'ファイアウォールか IPSec で、Web サーバからの接続だけを許可してください。保存先に書き込める人は、Web サーバ上でコードを実行できます。',
    },
  },
});
