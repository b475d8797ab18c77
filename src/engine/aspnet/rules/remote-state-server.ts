import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const remoteStateServer = defineRule({
  id: 'remote-state-server',
  checklist: 35,
  severity: 'warning',
  symptoms: ['wrong-session'],
  conditions: ['**Warning** if the mode is StateServer and its host is not the loopback address.'],
  texts: {
    name: { en: 'State server on the network', ja: 'ネットワーク上のステートサーバ' },
    title: {
      en: 'The state server is reached over the network.',
      ja: 'ステートサーバにネットワーク経由で接続しています。',
    },
    reason: {
      en: 'It has no authentication, so anyone who reaches its port can read and alter sessions.',
      ja: 'ステートサーバには認証がないため、ポートに到達できれば誰でもセッションを参照、変更できます。',
    },
    remedy: {
      en: 'Admit only the web servers, by firewall or IPSec. Remote use needs AllowRemoteConnection=1 under HKLM\\SYSTEM\\CurrentControlSet\\Services\\aspnet_state\\Parameters; if one server is enough, use the loopback address and leave that off.',
      ja: 'ファイアウォールか IPSec で、Web サーバからの接続だけを許可してください。リモート接続には HKLM\\SYSTEM\\CurrentControlSet\\Services\\aspnet_state\\Parameters の AllowRemoteConnection=1 が必要です。サーバが 1 台であれば、ループバックアドレスを使い、この値は無効のままにします。',
    },
    found: {
      en: 'stateConnectionString names a host other than the loopback address.',
      ja: 'stateConnectionString のホストがループバックアドレスではありません。',
    },
  },
  check: (study, say) =>
    inConfig(study, {
      concerns: ({ mode }) => mode.value === 'StateServer',
      find: ({ stateServer }) =>
        stateServer?.value.isRemote &&
        at(stateServer, say.found(), '<sessionState stateConnectionString="tcpip=127.0.0.1:…" />'),
    }),
});
