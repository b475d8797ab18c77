import { common } from '../../../resources/texts/common.ts';
import { items } from '../../../resources/texts/items.ts';
import { defineMessages } from '../model/message.ts';

export const terms = defineMessages('aspnet.terms', {
  time: { en: 'Last access (UTC)', ja: '最終アクセス（UTC）' },
  key: common.item,
  owner: common.session,
  place: common.application,
  value: { en: 'Type', ja: '型' },
  page: common.application,
  ownerKind: { en: 'Session kind', ja: 'セッションの種類' },
  keyPattern: { en: 'Exact name; * stands for any text', ja: '項目名を直接指定（* は任意の文字列）' },
  totals: {
    en: '{entries, plural, one {# item} other {# items}} · {owners, plural, one {# session} other {# sessions}} · {size}',
    ja: '項目 {entries, number} 件 · セッション {owners, number} 件 · {size}',
  },
  byKey: items.byItemKind,
  byOwnerKind: items.bySessionKind,
  largestOwners: { en: 'Largest sessions', ja: 'サイズの大きいセッション' },
  findHint: {
    en: 'Find a session, item, setting or finding',
    ja: 'セッション、項目、設定、検出事項を検索',
  },
  describeTrouble: {
    en: 'Type their words, or paste the error text',
    ja: '問い合わせの内容か、画面のエラー文を入力',
  },
  otherAnswer: { en: 'Ask the customer:', ja: 'お客様への質問：' },
  keepNames: { en: 'Keep item and class names', ja: '項目名とクラス名を含める' },
  namesKept: { en: 'Holds names', ja: '項目名などを含む' },
  neverLeaves: {
    en: 'Session ids, the values of items and passwords never leave. The paths of the site’s files do.',
    ja: 'セッション ID、項目の値、パスワードは含まれません。サイトのファイルのパスは含まれます。',
  },
});
