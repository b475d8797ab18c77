import { defineMessages } from '../../../model/message.ts';
import { vocabulary } from '../../vocabulary.ts';

/** What a verdict can ask for. */
export const needs = defineMessages('needs', {
  log: {
    en: 'the SysLogs table from before the trouble began, with its RequestData column',
    ja: '事象の発生前からの SysLogs テーブル（RequestData 列を含む）',
  },
  urls: { en: 'the SysLogs table with its Url column', ja: 'SysLogs テーブル（Url 列を含む）' },
  laterLog: { en: 'a newer copy of the SysLogs table', ja: '最新の SysLogs テーブル' },
  wholeLog: { en: 'the SysLogs table with no rows left out', ja: '行を絞り込んでいない SysLogs テーブル' },
  allDays: {
    en: 'a shareable case made with --all-history',
    ja: '全期間の履歴を含む共有用ケース（--all-history）',
  },
  rdb: { en: 'the whole Sessions table', ja: 'Sessions テーブル全体' },
  uncut: { en: 'an export that does not cut long values', ja: '長い値が切り詰められていないエクスポート' },
  redis: vocabulary.redisDump,
  items: { en: 'the Items table, or the address of the list', ja: 'Items テーブル（または一覧画面の URL）' },
  sites: {
    en: 'the table’s view save type, from its management screen or from the Sites table with its SiteSettings column',
    ja: 'テーブルの管理画面の「ビューの保存種別」の値、または Sites テーブル（SiteSettings 列を含む）',
  },
  parameters: { en: 'the Parameters folder', ja: 'Parameters フォルダ' },
  overrides: {
    en: 'the values that the parameter screen shows',
    ja: 'パラメータの管理画面に表示される設定値',
  },
  release: { en: 'the release number of Pleasanter', ja: 'プリザンターのバージョン番号' },
  fresh: {
    en: 'a new copy of SysLogs and Sessions (or dump.rdb), taken just after it happens again',
    ja: '再発した直後の Sessions（Redis 使用時は dump.rdb）と SysLogs テーブル',
  },
});

export type Need = keyof typeof needs;
