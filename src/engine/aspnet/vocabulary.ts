import type { Texts } from '../../../resources/texts/text.ts';

/** What several of ASP.NET's files say. The words that others say too are in resources/texts. */
export const vocabulary = {
  lock: { en: 'Lock', ja: 'ロック' },
  lockDate: { en: 'Locked at (UTC)', ja: 'ロック日時（UTC）' },
  createdUtc: { en: 'Created (UTC)', ja: '作成日時（UTC）' },
  layout: { en: 'Stored by', ja: '保存形式' },
  type: { en: 'Type', ja: '型' },
  timeout: { en: 'Timeout', ja: 'タイムアウト' },
  privilegedLogin: { en: 'Database login with too many rights', ja: '権限が過大なデータベースログイン' },
  mode: { en: 'Mode', ja: 'モード' },
  siteCode: { en: 'the site’s pages, handlers and code', ja: 'サイトのページ、ハンドラ、ソースコード' },
  whenInProc: { en: 'The mode is InProc.', ja: 'モードが InProc の場合' },
  mixedProviders: { en: 'Two versions of the Redis provider', ja: 'Redis プロバイダのバージョンの混在' },
} satisfies Texts;
