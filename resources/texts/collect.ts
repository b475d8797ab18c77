import type { Texts } from './text.ts';

export const collect = {
  system: { en: 'Product', ja: '製品' },
  platform: { en: 'System', ja: 'OS' },
  both: { en: 'Not sure', ja: '不明' },
  redis: { en: 'Sessions are kept in Redis', ja: 'セッションを Redis に保存している' },
  shareable: { en: 'The customer may send no personal data', ja: 'お客様が個人情報を社外に出せない' },
  copy: { en: 'Copy the message', ja: '依頼文をコピー' },
  show: { en: 'Show the message', ja: '依頼文を表示' },
  message: { en: 'Message to the customer', ja: 'お客様への依頼文' },
} satisfies Texts;
