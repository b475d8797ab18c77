import { defineMessages } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';

const original = {
  en: 'Ask for the export again, as CSV with a header and quotes, and without opening it in Excel.',
  ja: 'ヘッダと引用符付きの CSV で出力し直し、Excel で開かずに送ってもらってください。',
};

export const missingColumns = defineRefusal('missing-columns', {
  cause: {
    en: 'This is a result from the table {table}, but it lacks {columns}.',
    ja: '{table} テーブルのクエリ結果ですが、必要な列（{columns}）がありません。',
  },
  wayOut: {
    en: 'Ask for the export again, with all columns (SELECT *).',
    ja: 'すべての列を指定して（SELECT *）出力し直してもらってください。',
  },
});

export const repeatedColumn = defineRefusal('repeated-column', {
  cause: {
    en: 'Two columns are headed {column}, and either could be that of the table {table}.',
    ja: '{column} という列が 2 つあり、どちらが {table} テーブルの列か判別できません。',
  },
  wayOut: {
    en: 'Ask for the export again, from that table alone.',
    ja: 'このテーブルだけを対象に出力し直してもらってください。',
  },
});

export const headerNeeded = defineRefusal('header-needed', {
  cause: {
    en: 'These look like rows of the table {table}, but there is no header, and the columns are not in their usual order.',
    ja: '{table} テーブルの行のようですが、ヘッダがなく、列の並びも定義と異なるため、各列を判別できません。',
  },
  wayOut: {
    en: 'Add a first line that names the columns, or ask for the export again with column headers.',
    ja: '先頭に列名の行を追加するか、列ヘッダを含めて出力し直してもらってください。',
  },
});

export const unsplitRow = defineRefusal('unsplit-row', {
  cause: {
    en: 'The row does not divide into its {columns, number} columns in one clear way. Such rows were left out.',
    ja: 'この行は {columns, number} 個の列に正しく分割できません。該当する行は読み込んでいません。',
  },
  wayOut: original,
});

export const spreadRow = defineRefusal('spread-row', {
  cause: {
    en: 'A spreadsheet such as Excel has spread a value over several columns and dropped its quotes. Such rows were left out.',
    ja: 'Excel などの表計算ソフトによって値が複数の列に分割され、引用符が失われています。該当する行は読み込んでいません。',
  },
  wayOut: original,
});

export const mangledCell = defineRefusal('mangled-cell', {
  cause: {
    en: 'A spreadsheet such as Excel has turned {column} into a rounded number or a formula error. Such rows were left out.',
    ja: 'Excel などの表計算ソフトによって、{column} 列が丸められた数値や数式エラーに変わっています。該当する行は読み込んでいません。',
  },
  wayOut: original,
});

export const ambiguousDates = defineRefusal('ambiguous-dates', {
  cause: {
    en: 'The date {date} in {column} is ambiguous: nothing in the file shows the order of its day, month and year.',
    ja: '{column} 列の日付 {date} は、年・月・日の順序をファイルから判別できません。',
  },
  wayOut: {
    en: 'Ask for the export again with four-digit years first, as in 2026-10-06 13:47:09.699.',
    ja: '2026-10-06 13:47:09.699 のように、4 桁の年から始まる形式で出力し直してもらってください。',
  },
});

export const brokenJson = defineRefusal('broken-json-result', {
  cause: {
    en: 'The JSON is cut short or malformed {rows, plural, =0 {in its first row} one {after # row} other {after # rows}}.',
    ja: '{rows, plural, =0 {最初の行} other {# 行目より後}}で、JSON が途切れているか、構文が正しくありません。',
  },
  wayOut: original,
});

export const jsonTooDeep = defineRefusal('json-too-deep', {
  cause: {
    en: 'The JSON is nested more than {depth, number} levels deep.',
    ja: 'JSON の入れ子が {depth, number} 段を超えています。',
  },
  wayOut: original,
});

export const workbookTooLarge = defineRefusal('workbook-too-large', {
  cause: {
    en: 'The workbook unpacks to more than the limit of {limit}, or spans more than {cells, number} cells.',
    ja: 'ブックを展開したサイズが上限の {limit} を超えているか、セルの範囲が {cells, number} 個を超えています。',
  },
  wayOut: original,
});

export const notices = defineMessages('result-notice', {
  cut: {
    en: '{count, plural, one {# value} other {# values}} in {column} {count, plural, one {ends} other {end}} at exactly {length, number} characters: cut by the export, not damaged in the database. Export again with a higher limit (SSMS: Query Options, Results; sqlcmd: SELECT * with -y 0 -s,).',
    ja: '{column} 列の値 {count, number} 件が、ちょうど {length, number} 文字で終わっています。エクスポート時に切り詰められたもので、データベースの値の破損ではありません。上限を増やして出力し直してください（SSMS は［クエリ オプション］の［結果］、sqlcmd は SELECT * に -y 0 -s, を指定）。',
  },
  mangled: {
    en: 'A spreadsheet such as Excel has turned {count, plural, one {# value} other {# values}} in {column} into a rounded number or a formula error. Ask for the file as it was exported.',
    ja: 'Excel などの表計算ソフトによって、{column} 列の値 {count, number} 件が丸められた数値や数式エラーに変わっています。出力したままのファイルを送ってもらってください。',
  },
  lostTimes: {
    en: '{count, plural, one {# time} other {# times}} in {column} lost the date or the hour, as when Excel saves a file, and {count, plural, one {was} other {were}} left empty. Ask for the file as it was exported.',
    ja: '{column} 列の日時 {count, number} 件から日付または時刻が失われているため（Excel で保存した場合など）、空として扱いました。出力したままのファイルを送ってもらってください。',
  },
  lostSeconds: {
    en: 'Times in {column} have no seconds, as when Excel saves a file. The order of events within a minute is not known.',
    ja: '{column} 列の日時に秒がありません（Excel で保存した場合など）。同じ分の中での前後関係は分かりません。',
  },
  zoned: {
    en: "Times in {column} name a time zone, which the database does not store. They were taken as written; if the exporting tool converted them, they differ from the database's.",
    ja: '{column} 列の日時にタイムゾーンが付いていますが、データベースはタイムゾーンを保存しません。書かれた時刻をそのまま使用しています。出力したツールが時刻を変換していた場合は、データベースの時刻と異なります。',
  },
  absent: {
    en: 'The result from {table} lacks {columns}, so checks that need the whole table are listed as not checked.',
    ja: '{table} テーブルのクエリ結果に {columns} 列がないため、テーブル全体を必要とする項目は未検査になります。',
  },
  miscounted: {
    en: 'The result from {table} says that it has {stated, plural, one {# row} other {# rows}}, but {found, number} were found, so checks that need the whole table are listed as not checked. Ask for it again, unedited.',
    ja: '{table} テーブルのクエリ結果には {stated, number} 行と書かれていますが、見つかったのは {found, number} 行です。テーブル全体を必要とする項目は未検査になります。編集していない出力を送り直してもらってください。',
  },
});
