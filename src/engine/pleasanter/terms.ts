import { common } from '../../../resources/texts/common.ts';
import { overview } from '../../../resources/texts/overview.ts';
import { defineMessages } from '../model/message.ts';

export const terms = defineMessages('terms', {
  time: { en: 'Last write', ja: '更新日時' },
  key: common.key,
  owner: common.owner,
  place: { en: 'Site or page', ja: 'サイト・ページ' },
  value: common.value,
  page: common.page,
  ownerKind: { en: 'Owner kind', ja: '所有者の種類' },
  keyPattern: { en: 'Exact key; * stands for any text', ja: 'キーを直接指定（* は任意の文字列）' },
  totals: {
    en: '{entries, plural, one {# entry} other {# entries}} · {owners, plural, one {# owner} other {# owners}} · {size}',
    ja: '保存値 {entries, number} 件 · セッションなど {owners, number} 個 · {size}',
  },
  largestOwners: { en: 'Largest owners', ja: '所有者別（サイズの大きい順）' },
  byKey: overview.byKey,
  byOwnerKind: overview.byOwnerKind,
  findHint: {
    en: 'Find a user, site, owner, key or finding',
    ja: 'ユーザ、サイト、所有者、キー、検出事項を検索',
  },
  describeTrouble: {
    en: 'Paste their mail or the error text, or give a key',
    ja: '問い合わせのメールやエラー文を貼り付け、またはキーを入力',
  },
  otherAnswer: { en: 'Try another answer:', ja: '条件を変えて確認：' },
  keepNames: { en: 'Keep logins, names and site titles', ja: 'ログイン ID、氏名、サイト名を含める' },
  namesKept: { en: 'Holds names', ja: '氏名などを含む' },
  neverLeaves: {
    en: 'Tickets, tokens, GUIDs and mail addresses never leave.',
    ja: '認証チケット、トークン、GUID、メールアドレスは、どの場合も含まれません。',
  },
});
