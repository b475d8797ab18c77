import { defineKey, standard } from '../define-key.ts';
import { idIn } from '../values/json.ts';
import { deriveView } from '../view/criteria.ts';
import { decodeView } from '../view/decode.ts';
import { tableWords } from '../view/table-words.ts';

const siteOf = (key: string) => idIn(key.replace(/^\D+/, ''));

export const linkView = defineKey({
  id: 'link-view',
  pattern: 'View_{Type}_{Direction}{SiteId}',
  matches: /^View_(?:Issues|Results|Wikis|Sites|Dashboards)_(?:Source|Destination)\d{1,18}$/,
  category: 'display',
  pageScoped: true,
  sensitivity: 'personal',
  since: '1.3.0.0',
  brokenOnRedis: true,
  symptoms: ['link-sort-lost'],
  phrases: 'リンクテーブル, 子テーブル, 関連レコード, linked table, related records',
  texts: {
    title: { en: 'Link table view', ja: 'リンクテーブルのビュー' },
    purpose: {
      en: 'The sort order of a link table in the editor. The key names the linked site, whose save type applies; the page is the site being viewed.',
      ja: '編集画面のリンクテーブルの並び順です。キーはリンク相手のサイトを、ページは表示中のサイトを表します。保存種別はリンク相手のサイトの設定に従います。',
    },
    scope: standard.viewScope(),
    writer: {
      en: 'Written when a link table is redrawn, as by sorting, and read by the editor. Never removed.',
      ja: '並べ替えなどでリンクテーブルを再描画すると書き込まれ、編集画面が読み出します。個別には削除されません。',
    },
    rdb: standard.browserOrUserRdb(),
    redis: standard.neverReadBack(),
    trouble: { en: 'The link table forgets its order.', ja: 'リンクテーブルの並び順が元に戻ります。' },
  },
  siteOf,
  derive: deriveView,
  decode: (text, { key }, { directory }) => decodeView(text, tableWords(directory, siteOf(key))),
});
