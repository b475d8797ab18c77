import type { Texts } from './text.ts';

export const history = {
  incidentCount: {
    en: '{count, plural, one {# incident} other {# incidents}} in the log',
    ja: 'ログ上の事象 {count, number} 件',
  },
  preventable: { en: 'Preventable', ja: '設定や構成で防げたもの' },
  other: { en: 'Errors and unexplained losses', ja: 'エラーと原因不明の消失' },
  expected: { en: 'Expected', ja: '仕様どおりのもの' },
  expectedHint: {
    en: 'By design, as after a logout or in another browser, or with several causes. Saving views per user may still avoid some',
    ja: 'ログアウト後や別のブラウザなど仕様どおりのものと、原因が重なったもの（ビューをユーザ単位で保存すると防げる場合があります）',
  },
  recentOnly: {
    en: 'These are the log’s last ten days. The rest follows when it has been replayed.',
    ja: 'ログの直近 10 日分です。それ以前の分は、再生が終わると表示されます。',
  },
  prevention: { en: 'Prevention', ja: '防止策' },
  people: { en: 'People affected', ja: '影響を受けたユーザ' },
  allOf: { en: 'All {count, number}', ja: '全 {count, number} 件' },
  incidentsOf: { en: 'Incidents of {name}', ja: '{name} の事象' },
  verdictOf: { en: '{incident}: open the verdict', ja: '{incident}：結論を開く' },
  possible: { en: 'possible', ja: '可能性' },

  replayingRest: { en: 'Replaying the rest of the log', ja: '残りのログを再生しています' },
  stopped: {
    en: 'The replay of the log is stopped. Verdicts and timelines need it.',
    ja: 'ログの再生を中止しています。調査とタイムラインには再生が必要です。',
  },

  asOf: { en: 'As of', ja: '過去の時点' },
  asOfExample: { en: 'e.g. 10/5 13:01', ja: '例: 10/5 13:01' },
  asOfHint: {
    en: 'Rebuilds the store of a past moment from the log.',
    ja: 'その時点の保存値をログから再現します。',
  },
  showThen: { en: 'Go', ja: '再現' },
  backToCapture: { en: 'Back to the capture', ja: '取得時点に戻る' },
  replayed: { en: 'From the log', ja: 'ログから推定' },
} satisfies Texts;
