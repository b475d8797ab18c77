import { defineMessages } from '../model/message.ts';

/** Why a table that was read to its end may still not be the whole table. */
export const excerpts = defineMessages('excerpt', {
  filtered: {
    en: 'The rows of {table} were chosen by WHERE, TOP or LIMIT, so checks that need the whole table are listed as not checked.',
    ja: '{table} テーブルの行は WHERE、TOP、LIMIT のいずれかで絞り込まれているため、テーブル全体を必要とする項目は未検査になります。',
  },
  limited: {
    en: 'The result from {table} has exactly {rows, number} rows, as when a client or TOP limits it, so checks that need the whole table are listed as not checked. Ask for every row, or for a backup. If these are all its rows, say so (--whole {table}).',
    ja: '{table} テーブルのクエリ結果がちょうど {rows, number} 行です。ツールや TOP で件数が制限された可能性があるため、テーブル全体を必要とする項目は未検査になります。全行の出力かバックアップを依頼してください。これが全行であれば、その旨を指定してください（--whole {table}）。',
  },
  unclosed: {
    en: 'The result from {table} stops after {rows, plural, one {# row} other {# rows}}, without the count of rows or the closing line that its client writes. It may be only a part, so checks that need the whole table are listed as not checked. Copy it to its end. If these are all its rows, say so (--whole {table}).',
    ja: '{table} テーブルのクエリ結果が {rows, number} 行で終わっており、末尾にあるはずの件数や罫線がありません。一部だけの可能性があるため、テーブル全体を必要とする項目は未検査になります。末尾までコピーしてください。これが全行であれば、その旨を指定してください（--whole {table}）。',
  },
  declared: {
    en: 'The {rows, plural, one {# row} other {# rows}} of {table} count as the whole table, as you said.',
    ja: '指定により、{table} テーブルの {rows, number} 行をテーブル全体として扱っています。',
  },
});

/** Where SSMS, pgAdmin, DBeaver and MySQL Workbench stop or offer to, and the rows of a sheet with and without a header. */
const ROW_LIMITS = new Set([100, 200, 500, 1000, 2000, 5000, 10_000, 50_000, 1_048_575, 1_048_576]);

export const isRowLimit = (rows: number): boolean => ROW_LIMITS.has(rows);

/** The start of a query, and not of one within it. */
const QUERY = /\bSELECT\b(?<!\(\s{0,200}SELECT)/i;
const CHOICE = /\b(?:WHERE[\s(]|(?:TOP|LIMIT|FETCH\s+(?:FIRST|NEXT))[\s(]+\d)/i;

/** Whether the last query in the text above a result leaves rows out. */
export const choosesRows = (above: string): boolean => CHOICE.test(above.split(QUERY).slice(1).at(-1) ?? '');
