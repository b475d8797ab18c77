import type { PleasanterStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, observe } from '../queries/evidence.ts';
import { comesBack } from '../queries/reading.ts';

/** Beside a paged view it is a duplicate key already. */
const alone = `e.page = 0 AND NOT EXISTS (
  SELECT 1 FROM entries t WHERE t.owner = e.owner AND +t.key = e.key AND t.store = e.store AND +t.page > 0)`;

const loneViews = ({ backend }: PleasanterStudy) => ({ store: backend, keyKinds: ['view'], where: alone });

export const pagelessView = defineRule({
  id: 'pageless-view',
  symptoms: ['site-error', 'filter-stuck'],
  keys: ['view'],
  restsOn: ['Session.UseKeyValueStore'],
  conditions: [
    '**Warning** for each `View` without a page in the store in use that Get returns. If its owner also has a `View` with a page, it is a `duplicate-key` instead.',
  ],
  texts: {
    name: { en: 'View without a page', ja: 'ページなしのビュー' },
    title: {
      en: '{count, plural, one {# view has} other {# views have}} no page and will cause an error after the next save.',
      ja: 'ページなしのビューが {count, number} 件あり、次にビューが保存されるとエラーになります。',
    },
    reason: {
      en: 'A view without a page is loaded for every table. As soon as a list saves its own view for the same owner, the key is duplicated and that table fails, with “An internal server error occurred” if the owner is a user. MCP calls write such views on 1.5.2.0.',
      ja: 'ページなしのビューはすべてのテーブルで読み込まれます。一覧のビューが同じ場所に保存された時点でキーが重複し、そのテーブルを開けなくなります。ユーザ単位の値なら「内部サーバエラーが発生しました。」と表示されます。1.5.2.0 の MCP がこのビューを書き込みます。',
    },
    remedy: {
      en: 'Delete these entries, and upgrade to 1.5.3.0 or later so that MCP writes no more.',
      ja: '該当する保存値を削除してください。再発を防ぐには 1.5.3.0 以降に更新してください。',
    },
    view: {
      en: '{who} has a {key} without a page, last written at {time}.',
      ja: '{who} にページなしの {key} があります（最終更新 {time}）。',
    },
  },
  cure: {
    severities: ['warning'],
    caution: {
      en: 'The filters and sort orders in these views no longer apply afterwards.',
      ja: '実行後は、これらのビューのフィルタとソータが適用されなくなります。',
    },
    entries: (study) =>
      [...study.replica.entries(loneViews(study))].filter((entry) => comesBack(study, entry)),
  },
  check(study, say) {
    const found = fromEntries(
      study,
      loneViews(study),
      (entry) => say.view(about(study, entry)),
      (entry) => comesBack(study, entry),
    );
    return { observations: [observe('warning', found, say)] };
  },
});
