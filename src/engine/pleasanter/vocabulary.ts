import type { Texts } from '../../../resources/texts/text.ts';

/** What several of Pleasanter's files say. The words that others say too are in resources/texts. */
export const vocabulary = {
  sticky: {
    en: 'Have the load balancer keep each browser on one node.',
    ja: 'ロードバランサのセッション固定を有効にします。',
  },
  moveKeyRing: {
    en: 'Under AspNetCoreDataProtection in Security.json, set KeyValueStoreConnectionString (1.5.7.0 or later), or BlobContainerUri and KeyIdentifier for Azure.',
    ja: 'Security.json の AspNetCoreDataProtection に、KeyValueStoreConnectionString（1.5.7.0 以降）、または Azure の BlobContainerUri と KeyIdentifier を設定してください。',
  },
  needData: { en: 'More data needed', ja: '追加のデータが必要' },
  ticket: { en: 'Login ticket', ja: '認証チケット' },
  trialLicence: { en: 'Trial licence', ja: 'トライアルライセンス' },
  created: { en: 'Created', ja: '作成日時' },
  noSymptom: { en: 'There is no symptom “{text}”.', ja: '「{text}」という症状はありません。' },
  duplicateKey: { en: 'Duplicate key', ja: 'キーの重複' },
  redisDump: { en: 'a complete Redis dump (dump.rdb)', ja: 'Redis の完全なダンプ（dump.rdb）' },
  unrecorded: { en: '(not recorded)', ja: '（記録なし）' },
  server: { en: 'Server', ja: 'サーバ' },
  job: { en: 'Job', ja: '処理' },
  calendar: { en: 'Calendar', ja: 'カレンダー' },
  crosstab: { en: 'Crosstab', ja: 'クロス集計' },
  gantt: { en: 'Gantt chart', ja: 'ガントチャート' },
  kamban: { en: 'Kanban', ja: 'カンバン' },
  own: { en: 'Own', ja: '自分' },
  search: { en: 'Search', ja: '検索' },
  upgrade: { en: 'Upgrade Pleasanter.', ja: 'プリザンターをバージョンアップしてください。' },
  logInAgain: { en: 'Please log out and in again.', ja: '一度ログアウトして、ログインし直してください。' },
  wasLocked: { en: 'Was locked by a job', ja: '他の処理がロックしていた' },
  sortBy: { en: 'Sort by column', ja: '並べ替える項目' },
} satisfies Texts;
