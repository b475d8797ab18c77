import { plain } from '../../model/tagged.ts';
import { vocabulary } from '../vocabulary.ts';
import { defineRule } from './support/define-rule.ts';
import { fromSessions, inStore } from './support/in-store.ts';

const inOtherLayout = (comparison: string) => `s.store = 1 AND s.layout <> 'core' AND EXISTS (
  SELECT 1 FROM asp_sessions t WHERE t.owner = s.owner AND t.store = 1 AND t.page = s.page
    AND t.layout <> 'core' AND t.layout ${comparison} s.layout)`;

/** SQL on `asp_sessions s`. */
export const hasOtherLayout = inOtherLayout('<>');

/** One row for each id: that of its oldest layout. The layouts' names sort by age. */
const isOldest = `${inOtherLayout('>')} AND NOT (${inOtherLayout('<')})`;

export const mixedProviderVersions = defineRule({
  id: 'mixed-provider-versions',
  severity: 'warning',
  symptoms: ['session-lost', 'changes-lost'],
  conditions: [
    '**Warning** for each session id that Redis holds for one application in the keys of two provider versions: 1.x, 2.x to 4.x, or 5.x.',
  ],
  texts: {
    name: vocabulary.mixedProviders,
    title: {
      en: '{count, plural, one {# session id is} other {# session ids are}} stored by two versions of the Redis provider.',
      ja: 'Redis プロバイダの異なるバージョンで二重に保存されているセッション ID が {count, number} 件あります。',
    },
    reason: {
      en: 'The provider changed its keys in 2.x and again in 5.x, and no version reads another’s. An upgrade empties every session once. While servers run different versions, a user has a separate session on each, and values come and go.',
      ja: 'プロバイダのキーの形式は 2.x と 5.x で変わっており、互いに読み取れません。更新すると、すべてのセッションが一度空になります。サーバ間でバージョンが異なる間は、同じユーザのセッションがサーバごとに別々になり、値が見えたり消えたりします。',
    },
    remedy: {
      en: 'Deploy the same version of Microsoft.Web.RedisSessionStateProvider to every server and slot at once, while the site is quiet. The old keys expire by themselves.',
      ja: '利用の少ない時間帯に、すべてのサーバとスロットの Microsoft.Web.RedisSessionStateProvider を同じバージョンにそろえてください。古いキーは期限が来れば自動で消えます。',
    },
    found: {
      en: '{session} of {application} is stored by provider {old}, and by a later one.',
      ja: '{session}（{application}）は、プロバイダ {old} と、それより新しいバージョンの両方で保存されています。',
    },
  },
  check: (study, say) =>
    inStore(
      study,
      () =>
        fromSessions(study, { where: isOldest, orderBy: 's.expires DESC' }, ({ owner, page, layout }) =>
          say.found({
            session: study.names.owner(owner),
            application: study.names.page(page),
            old: plain(layout === 'provider-1' ? '1.x' : '2.x–4.x'),
          }),
        ),
      'redis',
    ),
});
