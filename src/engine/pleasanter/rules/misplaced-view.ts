import { storeCode } from '../../case/schema.ts';
import type { Entry } from '../../model/entry.ts';
import { saveViewType } from '../context/directory.ts';
import { marks } from '../facts.ts';
import type { PleasanterStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, observe } from '../queries/evidence.ts';
import { tableNeeds } from '../queries/needs.ts';
import { hasMarks, isUserOwner, withIds } from '../queries/sql.ts';

interface Candidate {
  id: number;
  /** Whether it filters or sorts, so that someone can notice. */
  matters: number;
}

/** The views of these owners that Get loads together with another of their key, and so never returns. */
const duplicatesOf = (owners: string) => `
  SELECT id FROM (
    SELECT id, count(*) OVER (PARTITION BY owner, key, store, page) > 1
      OR page > 0 AND min(page) OVER (PARTITION BY owner, key, store) = 0 AS doubled
    FROM entries WHERE owner IN (${owners}) AND +key IN (SELECT id FROM keys WHERE kind IN ('view', 'link-view'))
  ) WHERE doubled`;

/**
 * Starts from the users' views and from the sites that do not save by session, since both are few beside the
 * browsers' views. A link table's view follows the linked site, which its key names.
 */
function candidates({ replica, backend }: PleasanterStudy): Candidate[] {
  const columns = `e.id, e.owner, ${hasMarks(marks.filters | marks.sorts)} AS matters`;
  // Get cannot return a link table's view from Redis at all: it is a split key.
  const misplaced = `+e.store = ? AND s.save_view_type <> ? AND NOT (e.store AND k.kind = 'link-view')`;
  const ofBrowser = `${misplaced} AND (SELECT kind FROM owners WHERE id = e.owner) = 'browser'`;
  const bySession = [storeCode[backend], saveViewType.session];
  return replica.rows<Candidate>(
    `WITH found AS MATERIALIZED (
     SELECT ${columns} FROM owners o CROSS JOIN entries e ON e.owner = o.id CROSS JOIN keys k ON k.id = e.key
       CROSS JOIN pages p ON p.id = e.page CROSS JOIN sites s ON s.id = iif(k.kind = 'view', p.site_id, k.site_id)
     WHERE ${isUserOwner} AND k.kind IN ('view', 'link-view') AND ${misplaced}
     UNION ALL
     SELECT ${columns} FROM keys k CROSS JOIN pages p CROSS JOIN sites s ON s.id = p.site_id
       CROSS JOIN entries e ON e.key = k.id AND e.page = p.id WHERE k.kind = 'view' AND ${ofBrowser}
     UNION ALL
     SELECT ${columns} FROM keys k CROSS JOIN sites s ON s.id = k.site_id
       CROSS JOIN entries e ON e.key = k.id WHERE k.kind = 'link-view' AND ${ofBrowser})
     SELECT id, matters FROM found WHERE id NOT IN (${duplicatesOf('SELECT owner FROM found')})`,
    storeCode[backend],
    saveViewType.user,
    ...bySession,
    ...bySession,
  );
}

const those = (all: Candidate[], matters: boolean) =>
  withIds(all.filter((view) => view.matters === Number(matters)).map(({ id }) => id));

export const misplacedView = defineRule({
  id: 'misplaced-view',
  symptoms: ['filter-lost', 'filter-stuck'],
  keys: ['view', 'link-view'],
  restsOn: ['Session.UseKeyValueStore'],
  conditions: [
    "Looks for a user's view of a table whose save type is not User, and a browser's view of a table whose save type is not Session. A link table's view follows the linked table.",
    '**Warning** for each that filters or sorts, **info** for each that does neither.',
    'A view that Get cannot return is left to `duplicate-key` and `split-key`.',
  ],
  texts: {
    name: { en: 'View in the wrong place', ja: '保存種別と合わないビュー' },
    title: {
      en: "{count, plural, one {# filtered or sorted view is} other {# filtered or sorted views are}} not where the table's save type puts views.",
      ja: 'フィルタやソータを含むビュー {count, number} 件が、テーブルの保存種別と合わない場所にあります。',
    },
    emptyTitle: {
      en: '{count, plural, one {# view} other {# views}} with no filter or sort {count, plural, one {does} other {do}} not fit the save type.',
      ja: 'フィルタもソータもないビュー {count, number} 件が、保存種別と合わない場所に残っています。',
    },
    reason: {
      en: 'The save type (ビューの保存種別) decides whose view is read, so after it is changed earlier filters seem to vanish. Under None (保存しない) a view already in the session is still read but no longer updated: its filter keeps coming back, and records seem missing.',
      ja: 'セッションとユーザのどちらに保存したビューを読むかは「ビューの保存種別」で決まるため、変更すると以前のフィルタが消えたように見えます。「保存しない」では、セッションに残ったビューが更新されないまま読み込まれます。解除したフィルタが復活し、レコードが見つからないように見えます。',
    },
    remedy: {
      en: 'Set a vanished filter again. For one that keeps coming back, Reset (リセット) helps only until the next visit: log out, or delete the entry.',
      ja: '消えたフィルタは設定し直してください。復活するフィルタは「リセット」しても次の表示で戻るため、ログアウトするか保存値を削除してください。',
    },
    needs: { en: 'the Sites table with its SiteSettings column', ja: 'SiteSettings 列を含む Sites テーブル' },
    stuck: {
      en: '{site} saves no views, yet the {key} of {who} (last written at {time}) is applied on every visit.',
      ja: '{site} の保存種別は「保存しない」ですが、{who} の {key}（最終更新 {time}）が毎回適用されます。',
    },
    ignored: {
      en: '{site} saves {type, plural, =0 {no views} =1 {views per session} other {views per user}}, so the {key} of {who} (last written at {time}) is ignored.',
      ja: '{site} の保存種別は「{type, plural, =0 {保存しない} =1 {セッション} other {ユーザ}}」のため、{who} の {key}（最終更新 {time}）は使われません。',
    },
  },
  cure: {
    severities: ['warning', 'info'],
    caution: {
      en: 'The filters and sort orders in these views are lost, and will not return if the save type is changed back.',
      ja: 'これらのビューのフィルタとソータは失われ、保存種別を元に戻しても復活しません。',
    },
    entries: (study, severity) => study.replica.entries(those(candidates(study), severity === 'warning')),
  },
  check(study, say) {
    const { replica, names, directory } = study;
    const describe = (entry: Entry) => {
      const site = replica.key(entry.key)?.siteId ?? replica.page(entry.page)?.siteId ?? 0;
      const type = directory.site(site)?.saveViewType ?? saveViewType.session;
      const stuck = type === saveViewType.none && replica.owner(entry.owner)?.kind === 'browser';
      return (stuck ? say.stuck : say.ignored)({ ...about(study, entry), site: names.site(site), type });
    };
    const all = candidates(study);
    const withoutSettings =
      replica.number('SELECT 1 FROM sites WHERE save_view_type IS NULL LIMIT 1') !== null;
    return {
      observations: [
        observe('warning', fromEntries(study, those(all, true), describe), say),
        observe('info', fromEntries(study, those(all, false), describe), { ...say, title: say.emptyTitle }),
      ],
      needs: withoutSettings ? [say.needs()] : tableNeeds(replica, 'Sites'),
    };
  },
});
