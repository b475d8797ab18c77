import { code } from '../../model/tagged.ts';
import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const singleStore = defineRule({
  id: 'single-store',
  checklist: 21,
  severity: 'info',
  advice: true,
  symptoms: ['requests-slow'],
  conditions: ['**Info** if the mode is StateServer or SQLServer and there is no `partitionResolverType`.'],
  texts: {
    name: { en: 'One store for all sessions', ja: '単一の保存先' },
    title: { en: 'All sessions go to one store.', ja: 'すべてのセッションが 1 つの保存先に集中します。' },
    reason: {
      en: 'As web servers are added, that store becomes the bottleneck.',
      ja: 'Web サーバを増やしていくと、保存先がボトルネックになります。',
    },
    remedy: {
      en: 'If the store is near its limit, partition it with a resolver. Changing the number of stores later strands most live sessions.',
      ja: '保存先の負荷が限界に近い場合は、パーティションリゾルバで分散してください。後から保存先の数を変えると、利用中のセッションの大半が参照できなくなります。',
    },
    found: {
      en: 'The mode is {mode}, without partitionResolverType.',
      ja: 'モードが {mode} で、partitionResolverType がありません。',
    },
  },
  check: (study, say) =>
    inConfig(study, {
      concerns: ({ mode }) => mode.value === 'StateServer' || mode.value === 'SQLServer',
      find: ({ mode, hasResolver }) =>
        !hasResolver.value &&
        at(mode, say.found({ mode: code(mode.value) }), '<sessionState partitionResolverType="…" />'),
    }),
});
