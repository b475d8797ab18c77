import { defineRule } from './support/define-rule.ts';
import { inCore } from './support/in-core.ts';
import { at } from './support/in-site.ts';

export const fleetingKeys = defineRule({
  id: 'fleeting-keys',
  severity: 'warning',
  symptoms: ['session-lost', 'id-changes'],
  conditions: [
    '**Warning** if an ASP.NET Core site’s Data Protection keys are ephemeral, lie in a container and on no volume, or stay in the default folder on several nodes.',
  ],
  texts: {
    name: {
      en: 'Data Protection keys not kept or shared',
      ja: '永続化・共有されない Data Protection のキー',
    },
    title: {
      en: 'Session cookies become unreadable after a restart, or on another node.',
      ja: '再起動後や別のノードでは、セッションの Cookie を読めなくなります。',
    },
    reason: {
      en: 'The cookie is encrypted with these keys. Without them the session is lost, even if Redis still holds it.',
      ja: 'Cookie はこのキーで暗号化されます。キーがなければ、Redis にセッションが残っていても使えません。',
    },
    remedy: {
      en: 'Persist the keys on a volume, in Redis or in a database, and give every node the same application name.',
      ja: 'キーをボリューム、Redis、データベースのいずれかに保存し、全ノードでアプリケーション名をそろえてください。',
    },
    fleeting: {
      en: 'The keys end with the process or its container.',
      ja: 'キーは、プロセスまたはコンテナの終了とともに失われます。',
    },
    local: { en: 'Each node makes keys of its own.', ja: '各ノードが別々のキーを作成します。' },
  },
  check: (study, say) =>
    inCore(
      study,
      ({ keys }) => [keys],
      ({ keys, unpinnedNodes }) =>
        (keys.value === 'fleeting' || (keys.value === 'local' && unpinnedNodes !== null)) &&
        at(
          keys,
          say[keys.value === 'local' ? 'local' : 'fleeting'](),
          'services.AddDataProtection().SetApplicationName("…").PersistKeysToFileSystem(…);',
        ),
    ),
});
