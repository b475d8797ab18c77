import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const inProcessStore = defineRule({
  id: 'in-process-store',
  checklist: 19,
  severity: 'warning',
  symptoms: ['session-lost'],
  conditions: ['**Warning** if the mode is InProc, as it is by default.'],
  texts: {
    name: { en: 'Sessions kept in the worker process', ja: 'ワーカープロセス内のセッション' },
    title: {
      en: 'Sessions are lost whenever the application restarts.',
      ja: 'アプリケーションが再起動するたびに、セッションが失われます。',
    },
    reason: {
      en: 'InProc sessions end with a recycle, an idle shutdown, a deployment or an edit of web.config, and other servers of a farm cannot see them.',
      ja: 'InProc のセッションは、リサイクル、アイドル停止、デプロイ、web.config の編集で消えます。複数サーバ構成では、他のサーバから参照できません。',
    },
    remedy: {
      en: 'Use StateServer, SQLServer or a provider such as Redis. Everything stored must then be serializable, and Session_End no longer runs.',
      ja: 'StateServer、SQLServer、または Redis などのプロバイダを使ってください。保存する値はすべてシリアル化できる必要があり、Session_End は呼ばれなくなります。',
    },
    found: { en: 'The mode is InProc.', ja: 'モードが InProc です。' },
  },
  check: (study, say) =>
    inConfig(study, {
      find: ({ mode }) =>
        mode.value === 'InProc' &&
        at(mode, say.found(), '<sessionState mode="SQLServer" sqlConnectionString="…" />'),
    }),
});
