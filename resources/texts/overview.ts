import type { Texts } from './text.ts';

export const overview = {
  title: { en: 'Overview', ja: '概要' },
  verdictErrors: {
    en: '{errors, plural, one {# error} other {# errors}}{warnings, plural, =0 {} one { and # warning} other { and # warnings}}: something is broken for users now.',
    ja: 'エラーが {errors, number} 件{warnings, plural, =0 {} other {、警告が # 件}}あります。ユーザに影響する問題が起きています。',
  },
  verdictWarnings: {
    en: '{warnings, plural, one {# warning} other {# warnings}}: something can break or mislead.',
    ja: '警告が {warnings, number} 件あります。不具合につながるおそれがあります。',
  },
  verdictQuiet: {
    en: 'No errors or warnings in what could be checked.',
    ja: '検査できた範囲では、エラーも警告もありません。',
  },
  verdictPart: {
    en: 'Too little was read to tell whether anything is wrong.',
    ja: 'データが一部しかないため、問題の有無は判断できません。',
  },
  verdictLogAlone: {
    en: 'The session store was not checked: the case has only the log.',
    ja: 'ログだけのケースのため、セッションの保存先は未検査です。',
  },
  requestCount: {
    en: '{count, plural, one {# logged request} other {# logged requests}}',
    ja: 'ログのリクエスト {count, number} 件',
  },
  noProof: {
    en: 'That is not proof of health: a capture shows one moment only.',
    ja: '確認できるのは取得時点の状態だけで、正常であることを保証するものではありません。',
  },
  fileCount: {
    en: '{count, plural, one {# page or handler} other {# pages and handlers}}',
    ja: 'ページとハンドラ {count, number} 件',
  },
  uncheckedCount: {
    en: '{count, plural, one {# check} other {# checks}} lacked data',
    ja: '未検査 {count, number} 件',
  },
  partial: {
    en: 'This case is partial. Counts are too low, and findings may be missing.',
    ja: 'このケースは一部しか読み込めていません。件数は実際より少なく、検出漏れの可能性があります。',
  },
  excerpt: { en: '{name} does not count as whole', ja: '{name} は一部のデータとして扱っています' },
  isWhole: { en: 'These are all the rows of {table}', ja: '{table} テーブルの全行として扱う' },
  unused: { en: 'A source was not used', ja: '使用しなかった読み込み元があります' },
  advice: { en: 'Advice for any site with the defaults', ja: '既定の設定に対する一般的な推奨事項' },
  reason: { en: 'Why', ja: '理由' },
  remedy: { en: 'Remedy', ja: '対処' },
  howToFix: { en: 'How to fix', ja: '対処方法' },
  rehearse: { en: 'Rehearse the fix', ja: '対処を事前確認' },
  others: { en: '+{count, number}', ja: 'ほか {count, number}' },
  manyOthers: { en: 'and others', ja: 'ほか' },
  rule: { en: 'Rule', ja: 'ルール' },
  investigate: { en: 'Investigate', ja: '調査する' },
  complaint: { en: 'Look into a complaint', ja: '問い合わせを調べる' },
  assumed: { en: 'Assumes', ja: '仮定した設定' },
  keys: { en: 'Keys', ja: '関連するキー' },
  evidence: { en: 'Evidence', ja: '根拠' },
  correction: { en: 'Change to', ja: '修正例' },
  fileAccess: { en: 'Access to the session, by file', ja: 'ファイルごとのセッションへのアクセス' },
  firstOf: {
    en: 'First {shown, number} of {count, number}',
    ja: '{count, number} 件中、最初の {shown, number} 件',
  },
  showMore: { en: 'Show {count, number} more', ja: 'さらに {count, number} 件を表示' },
  showFewer: { en: 'Show fewer', ja: '折りたたむ' },
  allEntries: { en: 'Open all in Entries', ja: '該当する保存値をすべて表示' },
  usage: { en: 'What fills the store', ja: '保存値の内訳' },
  measure: { en: 'Measure', ja: '集計の単位' },
  entries: { en: 'Entries', ja: '件数' },
  byAge: { en: 'By age', ja: '経過時間別' },
  nothingStored: { en: 'Nothing is stored.', ja: '保存値はありません。' },
  notChecked: { en: 'Not checked, and what to collect', ja: '未検査の項目と必要な資料' },
  passed: { en: 'Checks that found nothing', ja: '問題が見つからなかった検査' },
  besides: { en: 'and {count, number} not applicable', ja: 'ほかに対象外 {count, number} 件' },
  inapplicable: { en: 'Does not apply', ja: '対象外' },
} satisfies Texts;
