import { defineMessages, just, type Message, type Params, type Say } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { symptom, type SymptomId } from '../symptoms.ts';

/** Each is the subject of a sentence. `count` is of occasions, and `at` or `site` names the only one. */
const causes: Partial<Record<string, Say>> = defineMessages('incident.cause', {
  restart: {
    en: '{count, plural, =0 {A restart} one {The restart at {at}} other {# restarts}}',
    ja: '{count, plural, =0 {再起動} =1 {{at} の再起動} other {# 回の再起動}}',
  },
  'store-lost': {
    en: '{count, plural, =0 {The store’s loss of its data} one {The store’s loss of its data at about {at}} other {# losses of the store’s data}}',
    ja: '{count, plural, =0 {保存先のデータ消失} =1 {{at} 頃の保存先のデータ消失} other {# 回の保存先のデータ消失}}',
  },
  'key-ring': {
    en: '{count, plural, =0 {A change of cookie keys} one {The change of cookie keys at {at}} other {# changes of cookie keys}}',
    ja: '{count, plural, =0 {Cookie の暗号鍵の入れ替わり} =1 {{at} の Cookie の暗号鍵の入れ替わり} other {# 回の Cookie の暗号鍵の入れ替わり}}',
  },
  'not-saved': {
    en: '{count, plural, =0 {A table that saves no views} one {{site}, which saves no views,} other {# tables that save no views}}',
    ja: '{count, plural, =0 {ビューを保存しない設定} =1 {{site} のビューを保存しない設定} other {# 個のテーブルのビューを保存しない設定}}',
  },
  'save-type-changed': {
    en: '{count, plural, =0 {A change of save type} one {The change of save type on {site}} other {Changes of save type on # tables}}',
    ja: '{count, plural, =0 {ビューの保存種別の変更} =1 {{site} のビューの保存種別の変更} other {# 個のテーブルのビューの保存種別の変更}}',
  },
  'other-node': { en: 'Moving between nodes', ja: '別のノードへの振り分け' },
  idle: { en: 'A pause longer than RetentionPeriod', ja: 'RetentionPeriod を超える無操作' },
  'clean-up': { en: 'The daily clean-up', ja: '日次の削除処理' },
  'login-expired': {
    en: 'The login’s expiry after RetentionPeriod',
    ja: 'ログインの期限切れ（RetentionPeriod）',
  },
  logout: { en: 'Logging out', ja: 'ログアウト' },
  'browser-closed': { en: 'Closing the browser', ja: 'ブラウザの終了' },
  'other-browser': { en: 'Using another browser', ja: '別のブラウザの利用' },
  overwritten: { en: 'A later write', ja: '後からの上書き' },
  deleted: { en: 'A request to delete', ja: '削除の操作' },
  consumed: { en: 'Another request’s reading it first', ja: '別のリクエストが先に行った読み出し' },
  'no-cookie': { en: 'A client that keeps no cookie', ja: 'Cookie を保持しないクライアント' },
  'save-per-user': { en: 'A mismatch in SavePerUser', ja: 'SavePerUser の不一致' },
  'other-page': { en: 'Reading from another page', ja: '別のページからの読み出し' },
  'other-store': {
    en: 'Writing to one back end and reading from the other',
    ja: '書き込み先と読み出し先（データベースと Redis）の不一致',
  },
  split: { en: 'The split of Redis field names at “_”', ja: 'Redis のフィールド名の「_」での分割' },
  'duplicate-key': { en: 'A duplicate key', ja: 'キーの重複' },
  'write-race': { en: 'Two writes at once', ja: '同時の書き込み' },
  'held-lock': { en: 'Another task’s lock', ja: '別のタスクのロック' },
  unknown: { en: 'Something that the log does not show', ja: 'ログからは分からない原因' },
});

export const causeName = (cause: string | null, occasions: Params = {}): Message =>
  causes[cause ?? 'unknown']?.({ count: 0, at: [], site: [], ...occasions }) ?? just(plain(cause ?? ''));

const things: Partial<Record<SymptomId, Say>> = defineMessages('incident.thing', {
  'filter-lost': { en: 'filters', ja: 'フィルタ' },
  'logged-out': { en: 'logins', ja: 'ログイン状態' },
  'message-missing': { en: 'notices', ja: 'メッセージ' },
  'api-value-missing': { en: 'Sessions API values', ja: 'セッション API の値' },
  'attachment-missing': { en: 'unsaved attachments', ja: '保存前の添付ファイル' },
  'upload-fails': { en: 'uploads', ja: 'アップロード中のファイル' },
  'settings-lost': { en: 'unsaved settings', ja: '編集中の設定' },
  'addresses-erased': { en: 'mail addresses', ja: 'メールアドレス' },
  'link-sort-lost': { en: 'link tables’ orders', ja: 'リンクテーブルの並び順' },
  'view-mode-lost': { en: 'view modes', ja: '表示モード' },
  'passkey-fails': { en: 'passkey challenges', ja: 'パスキーの認証情報' },
});

const say = defineMessages('incident', {
  values: { en: 'other values', ja: 'その他の値' },
  and: { en: '{most} and {last}', ja: '{most}と{last}' },
  filter: { en: 'Filter lost', ja: 'フィルタの消失' },
  login: { en: 'Logged out', ja: '強制ログアウト' },
  notice: { en: 'Notice missing', ja: 'メッセージの欠落' },
});

/** What was lost, as one phrase. */
export function thingsLost(symptoms: SymptomId[]): Message {
  const names = [...new Set(symptoms.map((id) => things[id] ?? say.values))].map((name) => name());
  const last = names.pop() ?? say.values();
  return names.length > 0 ? say.and({ most: names, last }) : last;
}

const briefly: Partial<Record<SymptomId, Say>> = {
  'filter-lost': say.filter,
  'logged-out': say.login,
  'message-missing': say.notice,
};

export const symptomName = (id: SymptomId): Message => briefly[id]?.() ?? symptom(id).title;
