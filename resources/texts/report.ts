import type { Texts } from './text.ts';

export const report = {
  title: { en: 'Report', ja: 'レポート' },
  format: { en: 'Format', ja: '形式' },
  language: { en: 'Language of the report', ja: 'レポートの言語' },
  sections: { en: 'Sections', ja: '含める項目' },
  summary: { en: 'Summary', ja: '概要' },
  notes: { en: 'Your notes', ja: '担当者のメモ' },
  investigations: { en: 'Kept investigations', ja: '記録した調査' },
  findings: { en: 'Findings', ja: '検出事項' },
  notChecked: { en: 'What was not checked', ja: '未検査の項目' },
  charts: { en: 'Charts', ja: '保存値の内訳' },
  settings: { en: 'Settings', ja: '前提とした設定' },
  sources: { en: 'Sources and their SHA-256', ja: '使用した資料と SHA-256' },
  privacy: { en: 'Personal data', ja: '個人情報' },
  withNames: { en: 'Keep logins, names and site titles', ja: 'ログイン ID、氏名、サイト名を含める' },
  never: {
    en: 'Tickets, tokens, GUIDs and mail addresses never leave.',
    ja: '認証チケット、トークン、GUID、メールアドレスは、どの場合も含まれません。',
  },
  neverOfItems: {
    en: 'Session ids, the names and values of items, and passwords never leave. The paths of the site’s files do.',
    ja: 'セッション ID、項目の名前と値、パスワードは含まれません。サイトのファイルのパスは含まれます。',
  },
  preview: { en: 'Exactly what will leave this computer', ja: '保存される内容（プレビュー）' },
  masked: { en: 'Masked in your notes', ja: 'メモ内で伏せた語句' },
  namesKept: { en: 'Holds names', ja: '氏名などを含む' },
  aliasesOnly: { en: 'Aliases only', ja: '別名のみ' },
  preparing: { en: 'Preparing…', ja: '作成しています…' },
  save: { en: 'Save report', ja: 'レポートを保存' },
  pdf: { en: 'Save as PDF', ja: 'PDF として保存' },
  pdfHint: {
    en: 'Opens the print dialog. Choose PDF as the printer.',
    ja: '印刷ダイアログを開きます。送信先に PDF を選んでください。',
  },
  shareable: { en: 'Shareable case', ja: '共有用ケース' },
  shareableHint: {
    en: 'Gives the same findings without the secrets or your notebook. Send it in place of the backup.',
    ja: '秘密情報と調査記録を除いたケースです。検出事項は変わらないため、バックアップの代わりに送れます。',
  },
  saveShareable: { en: 'Save shareable case', ja: '共有用ケースを保存' },
  shared: { en: 'The shareable case was saved.', ja: '共有用ケースを保存しました。' },
  sharedByBrowser: {
    en: 'The shareable case was sent to the browser’s downloads.',
    ja: '共有用ケースのダウンロードを開始しました。',
  },
} satisfies Texts;
