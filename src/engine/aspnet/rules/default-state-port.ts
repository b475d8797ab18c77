import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const defaultStatePort = defineRule({
  id: 'default-state-port',
  checklist: 36,
  severity: 'info',
  advice: true,
  symptoms: [],
  conditions: ['**Info** if the mode is StateServer and its port is 42424, as it is by default.'],
  texts: {
    name: { en: 'State server on its default port', ja: '既定のポートのステートサーバ' },
    title: {
      en: 'The state server listens on port 42424.',
      ja: 'ステートサーバがポート 42424 を使っています。',
    },
    reason: {
      en: 'That port is the first that an intruder tries, and the service has no authentication.',
      ja: '既定のポートは攻撃の対象になりやすいうえ、このサービスには認証がありません。',
    },
    remedy: {
      en: 'Change Port under HKLM\\SYSTEM\\CurrentControlSet\\Services\\aspnet_state\\Parameters, restart the service, and change the connection string to match.',
      ja: 'HKLM\\SYSTEM\\CurrentControlSet\\Services\\aspnet_state\\Parameters の Port を変更してサービスを再起動し、接続文字列も合わせて変更してください。',
    },
    found: { en: 'The port is 42424.', ja: 'ポートが 42424 です。' },
  },
  check: (study, say) =>
    inConfig(study, {
      concerns: ({ mode }) => mode.value === 'StateServer',
      find: ({ stateServer }) =>
        stateServer?.value.hasDefaultPort &&
        at(stateServer, say.found(), '<sessionState stateConnectionString="tcpip=…:PORT" />'),
    }),
});
