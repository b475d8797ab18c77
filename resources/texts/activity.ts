import { common } from './common.ts';
import type { Texts } from './text.ts';

export const activity = {
  chart: { en: 'The site, hour by hour', ja: '1 時間ごとのサイトの利用状況' },
  marks: { en: 'Events', ja: '出来事' },
  requests: { en: 'Requests', ja: 'リクエスト' },
  people: { en: 'People', ja: '利用者' },
  logins: { en: 'Logins', ja: 'ログイン' },
  forcedLogins: { en: 'Forced logins', ja: '再ログイン（強制）' },
  errors: common.errors,
  p95Ms: { en: '95th percentile', ja: '応答時間（95 パーセンタイル）' },
  medianMs: { en: 'Median response', ja: '応答時間（中央値）' },
  entries: { en: 'Entries (estimate)', ja: '保存値（推定）' },
  ms: { en: '{value} ms', ja: '{value} ms' },
  highest: { en: 'Highest hour in view', ja: '表示範囲の最大値（1 時間あたり）' },
  restart: common.restart,
  release: { en: 'Release', ja: 'バージョン変更' },
  node: { en: 'Node', ja: 'ノード' },
  'clean-up': common.cleanUp,
  key: { en: 'New key', ja: 'キーの作成' },
  store: { en: 'Store or retention', ja: '保存先・保持期間' },
  keys: {
    en: 'Drag to select a span · ← → hour · Enter select it · + − zoom · Shift+← → pan · 0 all',
    ja: 'ドラッグで期間を選択 · ← → 時間帯 · Enter 選択 · + − 拡大縮小 · Shift+← → 移動 · 0 全体',
  },
  span: { en: '{from} to {to}', ja: '{from} ～ {to}' },
  whyLoggedOut: { en: 'Why were people logged out?', ja: 'ログアウトの原因を調査' },
  whySlow: { en: 'Was it slow?', ja: '遅延を調査' },
  latestOnly: {
    en: 'The chart has the latest {shown, number} of {total, number} hours. The activity command lists them all.',
    ja: '全 {total, number} 時間のうち、直近の {shown, number} 時間を表示しています。全期間は activity コマンドで出力できます。',
  },
  needsLog: {
    en: 'With SysLogs, this screen also charts the whole site hour by hour.',
    ja: 'SysLogs を追加すると、サイト全体の利用状況も 1 時間ごとに表示されます。',
  },
} satisfies Texts;
