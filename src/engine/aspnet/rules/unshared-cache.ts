import { defineRule } from './support/define-rule.ts';
import { inCore } from './support/in-core.ts';
import { at, placeText } from './support/in-site.ts';

export const unsharedCache = defineRule({
  id: 'unshared-cache',
  severity: 'error',
  symptoms: ['session-lost', 'changes-lost'],
  conditions: [
    '**Error** if an ASP.NET Core site has only the memory cache, while its compose, Kubernetes, nginx or HAProxy files ask for several nodes and none ties a browser to one.',
  ],
  texts: {
    name: { en: 'Memory cache on several nodes', ja: '複数ノードでのメモリキャッシュ' },
    title: {
      en: 'Each node keeps sessions that the others cannot see.',
      ja: '各ノードのセッションが、他のノードから見えません。',
    },
    reason: {
      en: 'Despite its name, AddDistributedMemoryCache is not shared. Values come and go as requests move between nodes.',
      ja: 'AddDistributedMemoryCache は、名前に反してノード間で共有されません。振り分け先が変わるたびに、値が消えたり戻ったりします。',
    },
    remedy: {
      en: 'Keep sessions in Redis or SQL Server, and share the Data Protection keys.',
      ja: 'セッションを Redis か SQL Server に保存し、Data Protection のキーも共有してください。',
    },
    found: {
      en: 'Sessions are kept in memory, and {nodes} asks for several nodes.',
      ja: 'セッションはメモリに保存されますが、{nodes} では複数のノードを使います。',
    },
  },
  check: (study, say) =>
    inCore(
      study,
      ({ cache }) => [cache],
      ({ cache, unpinnedNodes }) =>
        cache.value === 'memory' &&
        unpinnedNodes &&
        at(
          cache,
          say.found({ nodes: placeText(unpinnedNodes) }),
          'services.AddStackExchangeRedisCache(options => …);',
        ),
    ),
});
