import { defineKey, standard } from '../define-key.ts';
import { pageOf } from '../routes.ts';
import { screen } from '../screen-messages.ts';
import { deriveView } from '../view/criteria.ts';
import { decodeView } from '../view/decode.ts';
import { tableWords } from '../view/table-words.ts';

export const view = defineKey({
  id: 'view',
  pattern: 'View',
  category: 'display',
  pageScoped: true,
  sensitivity: 'personal',
  since: '1.3.0.0',
  symptoms: ['filter-lost', 'filter-stuck', 'site-error'],
  screenMessages: [screen.cannotSort(), screen.serverError(), screen.applicationError()],
  phrases: 'フィルタ, 絞り込, 絞込, 検索条件, 抽出条件, ソート, 並び順, 並べ替え, filter, sort order',
  texts: {
    title: { en: 'List view', ja: '一覧のビュー' },
    purpose: {
      en: 'The filters, sort order and selected view of a list.',
      ja: '一覧のフィルタ、ソータ、選択中のビューです。',
    },
    scope: standard.viewScope(),
    writer: {
      en: 'Nearly every request for a list writes it, even a plain visit. Lists, exports and previous/next read it. It is only ever overwritten.',
      ja: '一覧を開くだけでも書き込まれます。一覧、エクスポート、レコードの「前」「次」が読み出します。上書きされるだけで、個別には削除されません。',
    },
    rdb: standard.browserOrUserRdb(),
    redis: {
      en: "Until its hash expires, RetentionPeriod after the last write. A user's views expire too.",
      ja: '最後の書き込みから RetentionPeriod が過ぎると、ハッシュごと消えます。ユーザ単位のビューも消えます。',
    },
    trouble: {
      en: 'If lost, the filters, sort and view reset. If stale, records seem missing and the default view is ignored. Two tabs overwrite each other, and a failed query resets it. One without a page beside one with a page makes that site fail.',
      ja: '失われると、フィルタ、ソータ、ビューが初期状態に戻ります。古い値が残ると、レコードが消えたように見え、既定のビューも反映されません。別のタブの操作で上書きされ、検索に失敗するとリセットされます。ページなしの値とページ付きの値が両方あると、そのサイトはエラーになります。',
    },
  },
  derive: deriveView,
  decode: (text, { page }, { directory }) => decodeView(text, tableWords(directory, pageOf(page).siteId)),
});
