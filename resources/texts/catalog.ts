import type { Texts } from './text.ts';

export const catalog = {
  title: { en: 'Key catalog', ja: 'キー一覧' },
  search: { en: 'Search by key, symptom or message', ja: 'キー、症状、メッセージで検索' },
  articles: { en: 'Keys and owner kinds', ja: 'キーと所有者の種類' },
  system: { en: 'System', ja: 'システム' },
  article: { en: 'Article', ja: '説明' },
  ownerKinds: { en: 'Owner kinds', ja: '所有者の種類' },
  noMatch: { en: 'No key matches', ja: '該当するキーはありません' },
  noMatchHint: {
    en: 'Try fewer words, or a part of the message on the user’s screen.',
    ja: '語句を減らすか、画面に出たメッセージの一部で検索してください。',
  },
  scope: { en: 'Scope', ja: '範囲' },
  writer: { en: 'Written and read by', ja: '書き込みと読み取り' },
  brokenOnRedis: { en: 'Does not work on Redis', ja: 'Redis では動作しません' },
  sensitivity: { en: 'Sensitivity', ja: '機密性' },
  plain: { en: 'Not sensitive', ja: '秘密情報なし' },
  personal: { en: 'Personal or business data', ja: '個人情報・業務データ' },
  secret: { en: 'Secret', ja: '秘密情報' },
  since: { en: 'Since {release}', ja: '{release} 以降' },
  trouble: { en: 'When lost or stale', ja: '値が消えた場合・古い場合の影響' },
  pitfall: { en: 'What goes wrong', ja: '起きる問題' },
  screenMessages: { en: 'Messages on screen', ja: '画面に出るメッセージ' },
  showEntries: { en: 'Show its entries', ja: '保存値を表示' },
} satisfies Texts;
