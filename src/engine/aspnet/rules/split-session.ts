import { defineRule } from './support/define-rule.ts';
import { firstRows, fromRows, inStore } from './support/in-store.ts';

const split = `
  SELECT g.*, o.name, count(*) OVER () AS total FROM (
    SELECT owner, json_group_array(page) AS pages FROM asp_sessions
    WHERE owner IN (SELECT owner FROM asp_sessions GROUP BY owner HAVING count(*) > 1)
    GROUP BY owner, store HAVING min(page) < max(page)
  ) g JOIN owners o ON o.id = g.owner ORDER BY o.name`;

export const splitSession = defineRule({
  id: 'split-session',
  severity: 'warning',
  symptoms: ['session-lost', 'changes-lost'],
  conditions: ['**Warning** for each session id that one store holds under more than one application.'],
  texts: {
    name: { en: 'One session id under two applications', ja: '複数のアプリケーションに分かれたセッション' },
    title: {
      en: '{count, plural, one {# session id is} other {# session ids are}} stored under more than one application.',
      ja: '複数のアプリケーションに保存されているセッション ID が {count, number} 件あります。',
    },
    reason: {
      en: 'The store keeps applications apart by their IIS path, or in Redis by applicationName. If the servers of a farm differ in that, a user has a separate session on each, and values come and go. Separate applications on one host that share a cookie look the same, and are harmless.',
      ja: '保存先は、IIS のパス（Redis では applicationName）でアプリケーションを区別します。これがサーバ間で異なると、同じユーザのセッションがサーバごとに別々になり、値が見えたり消えたりします。同じホスト上の別々のアプリケーションが Cookie を共有している場合も同じ状態になりますが、その場合は問題ありません。',
    },
    remedy: {
      en: 'Give the site the same IIS site id and path, or the same applicationName, on every server. Give separate applications their own cookieName.',
      ja: 'すべてのサーバで、IIS のサイト ID とパス、または applicationName をそろえてください。別々のアプリケーションであれば、cookieName を分けます。',
    },
    found: {
      en: '{session} is stored under {applications}.',
      ja: '{session} は {applications} に保存されています。',
    },
  },
  check: (study, say) =>
    inStore(study, () =>
      fromRows(
        firstRows<{ name: string; pages: string; owner: number }>(study, split),
        ({ name, pages, owner }) => {
          const { replica, names } = study;
          const applications = replica.column<string>(
            'SELECT name FROM pages WHERE id IN (SELECT value FROM json_each(?)) ORDER BY name LIMIT 10',
            pages,
          );
          return {
            summary: say.found({
              session: names.owner(name),
              applications: applications.map((page) => names.page(page)),
            }),
            entries: replica.column<number>(
              'SELECT min(id) FROM entries WHERE owner = ? GROUP BY page LIMIT 10',
              owner,
            ),
          };
        },
      ),
    ),
});
