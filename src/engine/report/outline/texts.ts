import { shell } from '../../../../resources/texts/shell.ts';
import type { Texts } from '../../../../resources/texts/text.ts';

/** What only a report says. The labels that it shares with the window are in resources/texts. */
export const texts = {
  caseTitle: { en: 'Session store report', ja: 'セッション診断レポート' },
  explainTitle: { en: 'Session investigation report', ja: 'セッション調査レポート' },
  preflightTitle: { en: 'Session store rehearsal', ja: 'セッションの事前確認レポート' },
  diffTitle: { en: 'Session store comparison', ja: 'セッションの比較レポート' },
  addressee: { en: 'To', ja: '宛先' },
  date: { en: 'Date', ja: '報告日' },
  company: { en: 'From', ja: '発行元' },
  author: { en: 'Author', ja: '作成者' },
  subject: { en: 'Data', ja: '対象データ' },
  onlyAssumed: { en: '{value} (assumed)', ja: '{value}（仮定）' },
  advice: {
    en: 'General advice, which holds for any site that has kept the default settings:',
    ja: '以下は、既定の設定のままのサイトすべてに当てはまる、一般的な推奨事項です。',
  },
  partial: {
    en: 'An input is cut or damaged. Counts are too low, and findings may be missing.',
    ja: '途中で切れているか壊れている資料があります。件数は実際より少なく、検出漏れの可能性があります。',
  },
  redacted: {
    en: 'It was made from a redacted case.',
    ja: '共有用ケース（秘密情報を除いたデータ）から作成しています。',
  },

  errors: {
    en: '{error, plural, one {# error} other {# errors}}{warning, plural, =0 {} one { and # warning} other { and # warnings}}: something was broken for users at the time of capture.',
    ja: 'エラー {error, number} 件{warning, plural, =0 {} other {、警告 # 件}}を検出しました。取得時点で、ユーザに影響する問題が起きています。',
  },
  warnings: {
    en: '{warning, plural, one {# warning} other {# warnings}}: something can break or mislead.',
    ja: '警告 {warning, number} 件を検出しました。不具合につながるおそれがあります。',
  },
  healthy: {
    en: 'The session store was in good order when it was captured: {passed, plural, one {# check} other {# checks}} passed, with no error or warning.',
    ja: 'データの取得時点で、セッションの状態に問題は見つかりませんでした。{passed, number} 項目の検査で異常がないことを確認しており、エラーや警告はありません。',
  },
  quiet: {
    en: 'No errors or warnings in what could be checked. A capture shows one moment only, so this is no proof of health.',
    ja: '検査できた範囲では、エラーも警告もありません。ただし、確認できるのは取得時点の状態だけです。',
  },
  examined: { en: 'Examined', ja: '検査対象' },
  checks: { en: 'Checks', ja: '検査結果' },
  tally: {
    en: '{error, plural, one {# error} other {# errors}}, {warning, plural, one {# warning} other {# warnings}}, {info, number} for information; {passed, number} passed, {notChecked, number} not checked',
    ja: 'エラー {error, number} 件、警告 {warning, number} 件、情報 {info, number} 件（問題なし {passed, number} 件、未検査 {notChecked, number} 件）',
  },
  answers: { en: 'Verdicts on the complaints', ja: 'お問い合わせの調査結果' },
  foremost: { en: 'Needs attention', ja: '対応が必要な事項' },

  noActions: {
    en: 'Nothing that was checked calls for action.',
    ja: '検査した範囲で、ご対応が必要な事項はありません。',
  },
  optionalOnly: {
    en: 'Nothing that was checked calls for action. These changes would spare users some trouble:',
    ja: '検査した範囲で、必須のご対応はありません。次の設定変更により、さらに快適にご利用いただけます。',
  },
  actionAbout: { en: 'About', ja: '対象の事象' },
  actionPriority: { en: 'When', ja: '優先度' },
  actionWho: { en: 'Who', ja: '担当' },
  actionWhat: { en: 'What', ja: '対応内容' },
  nowAction: { en: 'Now', ja: '高' },
  soonAction: { en: 'Soon', ja: '中' },
  optionalAction: { en: 'If you wish', ja: '任意' },
  passedLead: {
    en: 'We looked for {count, plural, one {this problem, and did not find it} other {these # problems, and found none of them}}.',
    ja: '次の {count, number} 項目を検査し、いずれも該当しないことを確認しました。',
  },
  checkResult: { en: 'Result', ja: '結果' },
  notFound: { en: 'Not found', ja: '問題なし' },

  preflight: { en: 'Rehearsal', ja: '事前確認' },

  diff: { en: 'What changed', ja: '比較結果' },
  changes: {
    en: '{added, number} added, {removed, number} removed, {changed, number} changed, {moved, number} moved; {renewed, number} written again with the same value, {same, number} untouched.',
    ja: '追加 {added, number} 件、削除 {removed, number} 件、変更 {changed, number} 件、移動 {moved, number} 件（同じ値で再保存 {renewed, number} 件、変化なし {same, number} 件）',
  },
  earlier: { en: 'Earlier capture', ja: '比較元' },
  later: { en: 'Later capture', ja: '比較先' },
  moved: { en: 'Moved to a new GUID', ja: '新しい GUID へ移動' },
  allOf: { en: '{what} ({count, number})', ja: '{what}（{count, number} 件）' },
  firstOf: {
    en: '{what} (the first {shown, number} of {count, number})',
    ja: '{what}（{count, number} 件中、最初の {shown, number} 件）',
  },

  notes: { en: 'Engineer’s notes', ja: '担当者のメモ' },
  partOfName: {
    en: 'An alias that begins with name- stands for a family or given name alone, which may be several people’s.',
    ja: 'name- で始まる別名は、姓または名だけの表記を置き換えたものです（該当するユーザを特定できないため）。',
  },

  investigations: { en: 'Investigations', ja: '調査結果' },
  step: { en: 'Step', ja: '確認項目' },
  stepResult: { en: 'Result and evidence', ja: '結果と根拠' },
  basis: { en: 'Basis', ja: '確度' },
  decisive: { en: 'Decisive', ja: '結論の決め手' },
  answered: { en: '“{title}” – {answer}', ja: '{title}：{answer}' },
  hedged: { en: '{basis}: {answer}', ja: '【{basis}】{answer}' },

  noFindings: {
    en: 'The checks that could run found nothing.',
    ja: '検査できた範囲に、検出事項はありません。',
  },
  inAll: { en: 'Count', ja: '該当件数' },

  allChecked: {
    en: 'Every check had the data that it needs.',
    ja: '資料の不足で検査できなかった項目はありません。',
  },
  check: { en: 'Check', ja: '検査項目' },
  needs: { en: 'What to collect', ja: '必要な資料' },

  byAge: { en: 'By time since the last write', ja: '最終更新からの経過時間別' },
  group: { en: 'Group', ja: '区分' },

  setting: { en: 'Setting', ja: '設定' },
  parameter: { en: 'Name', ja: '設定名' },
  origin: { en: 'Origin', ja: '値の根拠' },
  given: { en: 'Given by the engineer', ja: '担当者が指定' },
  file: { en: 'From the parameters', ja: 'パラメータから取得' },
  inferred: shell.inferred,
  default: { en: 'Default (assumed)', ja: '既定値と仮定' },

  sources: { en: 'Sources', ja: '使用した資料' },
  exactSize: { en: '{bytes, plural, one {# byte} other {# bytes}}', ja: '{bytes, number} バイト' },
  rowCounts: {
    en: '{read, number} ({loaded, number} loaded, {skipped, number} skipped, {rejected, number} rejected)',
    ja: '{read, number} 件（取り込み {loaded, number}、対象外 {skipped, number}、不正 {rejected, number}）',
  },
  partialSource: { en: 'Partial', ja: '不完全' },

  cause: { en: 'Cause id', ja: '原因 ID' },
  preventableGroup: { en: 'Preventable', ja: '防止可能' },
  otherGroup: { en: 'Error or unexplained', ja: 'エラー・原因不明' },
  expectedGroups: { en: 'Expected losses', ja: '仕様どおりのもの' },
  extent: { en: 'Extent', ja: '件数と期間' },
  affected: { en: 'People', ja: '対象者' },
  affectedList: {
    en: '{people}{more, plural, =0 {} other { and # more}}',
    ja: '{people}{more, plural, =0 {} other { ほか # 人}}',
  },

  flatSection: { en: 'Section', ja: '区分' },
  flatSubject: { en: 'Subject', ja: '対象' },
  flatId: { en: 'Rule or outcome', ja: 'ルール・判定' },
  flatBadge: { en: 'Level', ja: '種別' },
  flatText: { en: 'Text', ja: '内容' },
} satisfies Texts;
