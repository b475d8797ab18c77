import type { Texts } from './text.ts';

export const collect = {
  lead: {
    en: 'Send commands that export only what is needed. A whole backup with the Parameters folder opens too.',
    ja: '必要なデータだけを取得するコマンドを送れます。バックアップ全体と Parameters フォルダでも開けます。',
  },
  dbms: { en: 'DBMS', ja: 'DBMS' },
  platform: { en: 'System', ja: 'OS' },
  both: { en: 'Not sure', ja: '不明' },
  redis: { en: 'Sessions are kept in Redis', ja: 'セッションを Redis に保存している' },
  copy: { en: 'Copy the message', ja: '依頼文をコピー' },
  show: { en: 'Show the message', ja: '依頼文を表示' },
  message: { en: 'Message to the customer', ja: 'お客様への依頼文' },
} satisfies Texts;
