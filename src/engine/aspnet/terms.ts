import { common } from '../../../resources/texts/common.ts';
import { defineMessages } from '../model/message.ts';
import { vocabulary } from './vocabulary.ts';

export const terms = defineMessages('aspnet.terms', {
  time: common.lastAccess,
  key: common.item,
  owner: common.session,
  place: common.application,
  value: vocabulary.type,
  page: common.application,
  ownerKind: { en: 'Session kind', ja: 'セッションの種類' },
  keyPattern: { en: 'Exact name; * stands for any text', ja: '項目名を直接指定（* は任意の文字列）' },
  totals: {
    en: '{entries, plural, one {# item} other {# items}} · {owners, plural, one {# session} other {# sessions}} · {size}',
    ja: '項目 {entries, number} 件 · セッション {owners, number} 件 · {size}',
  },
  byKey: { en: 'By item kind', ja: '項目の種類別' },
  byOwnerKind: { en: 'By session kind', ja: 'セッションの種類別' },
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
  names: { en: 'item and class names', ja: '項目名とクラス名' },
  keepNames: { en: 'Keep item and class names', ja: '項目名とクラス名を含める' },
  namesKept: { en: 'Holds names', ja: '項目名などを含む' },
  neverLeaves: {
    en: 'Session ids, the values of items and passwords never leave. The paths of the site’s files do.',
    ja: 'セッション ID、項目の値、パスワードは含まれません。サイトのファイルのパスは含まれます。',
  },
  examined: {
    en: '{entries, plural, one {# item} other {# items}} in {owners, plural, one {# session} other {# sessions}}, {size} in all',
    ja: '項目 {entries, number} 件、セッション {owners, number} 件、合計 {size}',
  },
  keyAndPage: { en: 'Item and application', ja: '項目とアプリケーション' },
  glossary: {
    en: 'An entry is one item of a session. Times are in UTC.',
    ja: '「保存値」はセッション内の個々の項目です。時刻は UTC で表記しています。',
  },
  masked: {
    en: 'Session ids and the names of items, applications and their classes are replaced by aliases such as session-3 and item-5. Values and passwords are left out.',
    ja: 'セッション ID と、項目、アプリケーション、クラスの名前は、session-3 や item-5 のような別名に置き換えています。値とパスワードは含みません。',
  },
  named: {
    en: 'This report holds the names of items and classes. Session ids, applications and names that look built from data are replaced by aliases such as session-3 and item-5. Values and passwords are left out.',
    ja: 'このレポートには、項目名とクラス名が含まれます。セッション ID、アプリケーション名、データから生成されたと見られる項目名は、session-3 や item-5 のような別名に置き換えています。値とパスワードは含みません。',
  },
});
