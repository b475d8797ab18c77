import { common } from '../../../resources/texts/common.ts';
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
  byKey: { en: 'By key', ja: 'キー別' },
  byOwnerKind: { en: 'By owner kind', ja: '所有者の種類別' },
  findHint: {
    en: 'Find a user, site, owner, key or finding',
    ja: 'ユーザ、サイト、所有者、キー、検出事項を検索',
  },
  describeTrouble: {
    en: 'Paste their mail or the error text, or give a key',
    ja: '問い合わせのメールやエラー文を貼り付け、またはキーを入力',
  },
  otherAnswer: { en: 'Try another answer:', ja: '条件を変えて確認：' },
  names: { en: 'logins, names and site titles', ja: 'ログイン ID、氏名、サイト名' },
  keepNames: { en: 'Keep logins, names and site titles', ja: 'ログイン ID、氏名、サイト名を含める' },
  namesKept: { en: 'Holds names', ja: '氏名などを含む' },
  neverLeaves: {
    en: 'Tickets, tokens, GUIDs and mail addresses never leave.',
    ja: '認証チケット、トークン、GUID、メールアドレスは、どの場合も含まれません。',
  },
  examined: {
    en: '{entries, plural, one {# entry} other {# entries}} of {owners, plural, one {# owner} other {# owners}}, {size} in all',
    ja: '保存値 {entries, number} 件、セッションなど {owners, number} 個、合計 {size}',
  },
  keyAndPage: { en: 'Key and page', ja: 'キーとページ' },
  glossary: {
    en: 'An entry is one value that Pleasanter keeps in its session store; its owner is the browser, user or feature that it belongs to. Times are on the database’s clock.',
    ja: '「保存値」はプリザンターがセッションに保存した個々の値、「所有者」はその保存単位（ブラウザのセッション、ユーザ、機能）です。時刻はデータベースの時刻で表記しています。',
  },
  masked: {
    en: 'Secrets and personal data are replaced by aliases such as browser-3, user-12 and, for a key, User_name-1. The number after user- or site- is the id in Pleasanter.',
    ja: '秘密情報と個人情報は、browser-3、user-12、User_name-1（キー名）のような別名に置き換えています。user- と site- に続く番号は、プリザンターのユーザ ID とサイト ID です。',
  },
  named: {
    en: 'This report holds logins, names and site titles. Secrets and other personal data are replaced by aliases such as browser-3 and, for a key, User_name-1.',
    ja: 'このレポートには、ログイン ID、氏名、サイト名が含まれます。秘密情報とその他の個人情報は、browser-3 や User_name-1（キー名）のような別名に置き換えています。',
  },
});
