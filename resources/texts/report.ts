import { common } from './common.ts';
import type { Texts } from './text.ts';

/** In the order of the report. */
export const sectionTitles = {
  summary: { en: 'Summary', ja: '概要' },
  actions: { en: 'Who does what', ja: '対応一覧' },
  notes: { en: 'Your notes', ja: '担当者のメモ' },
  investigations: { en: 'Kept investigations', ja: '記録した調査' },
  findings: common.findings,
  incidents: common.incidents,
  reconciliation: { en: 'The log against the store', ja: 'ログと保存値の照合' },
  passed: { en: 'Checks that passed', ja: '問題がなかった項目' },
  notChecked: { en: 'What was not checked', ja: '未検査の項目' },
  activity: { en: 'Activity, day by day', ja: '日別の利用状況' },
  logins: { en: 'Who was logged in', ja: 'ログイン中のユーザ' },
  charts: { en: 'Charts', ja: '保存値の内訳' },
  settings: { en: 'Settings', ja: '前提とした設定' },
  sources: { en: 'Sources and their SHA-256', ja: '使用した資料と SHA-256' },
} satisfies Texts;

export type ReportSection = keyof typeof sectionTitles;
export const reportSections = Object.keys(sectionTitles) as ReportSection[];

export const report = {
  title: { en: 'Report', ja: 'レポート' },
  language: { en: 'Language of the report', ja: 'レポートの言語' },
  sections: { en: 'Sections', ja: '含める項目' },
  privacy: { en: 'Personal data', ja: '個人情報' },
  preview: { en: 'Exactly what will leave this computer', ja: '保存される内容（プレビュー）' },
  masked: { en: 'Masked in your notes', ja: 'メモ内で伏せた語句' },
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
    en: 'Gives the same findings without the secrets, and holds your kept investigations and masked notes. Send it in place of the backup.',
    ja: '秘密情報を除いたケースです。検出事項は変わらず、記録した調査とメモ（個人情報は伏せます）も入るため、バックアップの代わりに送れます。',
  },
  allHistory: { en: 'Keep all days of history', ja: '全期間の履歴を含める' },
  allHistoryHint: {
    en: 'Otherwise it holds the newest days that fit in 25 MB.',
    ja: 'オフの場合は、25 MB に収まる直近の履歴を含めます。',
  },
  saveShareable: { en: 'Save shareable case', ja: '共有用ケースを保存' },
  shared: { en: 'The shareable case was saved.', ja: '共有用ケースを保存しました。' },
  sharedByBrowser: {
    en: 'The shareable case was sent to the browser’s downloads.',
    ja: '共有用ケースのダウンロードを開始しました。',
  },
} satisfies Texts;
