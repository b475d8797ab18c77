import type { Texts } from './text.ts';

export const collect = {
  lead: {
    en: 'Send commands that export only what is needed. A whole backup with the Parameters folder opens too.',
    ja: '必要なデータだけを取得するコマンドを送れます。バックアップ全体と Parameters フォルダでも開けます。',
  },
  aspnetLead: {
    en: 'Send commands that export the sessions and copy the site’s configuration and source. Either opens alone too.',
    ja: 'セッションと、サイトの構成ファイル・ソースコードを取得するコマンドを送れます。どちらか一方でも開けます。',
  },
  aspnetNow: {
    en: 'Capture while it happens: sessions are deleted when they time out.',
    ja: '事象が起きている間に取得してください。セッションはタイムアウトで消えます。',
  },
  system: { en: 'Product', ja: '製品' },
  pleasanter: { en: 'Pleasanter', ja: 'プリザンター' },
  memory: { en: 'In memory', ja: 'メモリ内' },
  memoryHint: {
    en: 'InProc, StateServer and Core’s memory cache cannot be exported, so this asks for the site alone.',
    ja: 'InProc、StateServer、Core のメモリキャッシュのセッションは取得できないため、サイトのファイルだけを依頼します。',
  },
  platform: { en: 'System', ja: 'OS' },
  both: { en: 'Not sure', ja: '不明' },
  redis: { en: 'Sessions are kept in Redis', ja: 'セッションを Redis に保存している' },
  shareable: { en: 'The customer may send no personal data', ja: 'お客様が個人情報を社外に出せない' },
  copy: { en: 'Copy the message', ja: '依頼文をコピー' },
  show: { en: 'Show the message', ja: '依頼文を表示' },
  message: { en: 'Message to the customer', ja: 'お客様への依頼文' },
} satisfies Texts;
