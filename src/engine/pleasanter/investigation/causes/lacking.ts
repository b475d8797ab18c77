import { defineMessages, type Message } from '../../../model/message.ts';
import type { Fate, StepId } from '../trail.ts';
import { advice } from './advice.ts';
import { defineCauses } from './define.ts';

export const needs = defineMessages('needs', {
  log: {
    en: 'the SysLogs table from before the trouble began, with its RequestData column',
    ja: '事象の発生前からの SysLogs テーブル（RequestData 列を含む）',
  },
  urls: { en: 'the SysLogs table with its Url column', ja: 'SysLogs テーブル（Url 列を含む）' },
  laterLog: { en: 'a newer copy of the SysLogs table', ja: '最新の SysLogs テーブル' },
  wholeLog: { en: 'the SysLogs table with no rows left out', ja: '行を絞り込んでいない SysLogs テーブル' },
  rdb: { en: 'the whole Sessions table', ja: 'Sessions テーブル全体' },
  uncut: { en: 'an export that does not cut long values', ja: '長い値が切り詰められていないエクスポート' },
  redis: { en: 'a complete Redis dump (dump.rdb)', ja: 'Redis の完全なダンプ（dump.rdb）' },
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

const lacking = {
  outcome: 'need-data',
  step: 'lifetime',
  basis: 'assumed',
  user: advice.noteTime,
  admin: advice.collect,
} as const;

export const unknown = defineCauses('lacking', {
  missing: {
    ...lacking,
    says: { en: 'This cannot be judged without {needs}.', ja: '判定には、{needs}が必要です。' },
  },
  depends: {
    ...lacking,
    says: {
      en: 'The answer depends on something that is not known ({setting}), and cannot be given without {needs}. On the usual assumption it would be this: {usually}',
      ja: '不明な設定（{setting}）によって結論が変わるため、{needs}が必要です。通常の設定を仮定した場合は、次のとおりです。{usually}',
    },
  },
  disagrees: {
    ...lacking,
    says: {
      en: '{what} should be stored according to the log, but is not, and nothing collected shows why.',
      ja: '{what}は、ログの上では残っているはずですが保存されておらず、取得済みのデータからは理由が分かりません。',
    },
  },
  afterFailure: {
    ...lacking,
    says: {
      en: '{what} was lost at {at} if the error logged then came from the query of the list, but the view has been written again since.',
      ja: '{what}は、{at} のエラーが一覧の検索によるものであればその時点で消えていますが、その後ビューが書き換えられたため確認できません。',
    },
  },
  logEnds: {
    ...lacking,
    says: {
      en: 'The value was gone when the store was copied at {captured}, but the log ends at {at}. Whether it expired or was removed cannot be judged without {needs}.',
      ja: '保存値の取得時点（{captured}）で値は残っていませんが、ログは {at} までしかありません。期限切れか削除かの判定には、{needs}が必要です。',
    },
  },
  hole: {
    ...lacking,
    says: {
      en: 'The log lacks the rows from {from} to {until}, so what happened cannot be judged without {needs}.',
      ja: '{from} から {until} までのログが欠けています。原因の判定には、{needs}が必要です。',
    },
  },
  unrelated: {
    ...lacking,
    says: {
      en: 'No stored session appears in the log, so the two may be of different installations. This cannot be judged without {needs}.',
      ja: '保存されているセッションがログに 1 件もなく、別の環境のデータである可能性があります。判定には、{needs}が必要です。',
    },
  },
  unlogged: {
    ...lacking,
    says: {
      en: 'The log shows no request by {person} for {place} around {at}. Some errors are not logged, so this cannot be judged without {needs}.',
      ja: '{at} の前後に、{person} の {place} へのリクエストの記録がありません。ログに残らないエラーもあるため、判定には、{needs}が必要です。',
    },
  },
  beforeLog: {
    ...lacking,
    says: {
      en: 'The log begins at {since}, after the time asked about ({at}).',
      ja: 'ログは {since} からしかなく、指定された時刻（{at}）の記録がありません。',
    },
    admin: {
      en: 'Check the time and its zone. If they are right, collect {needs}.',
      ja: '時刻とタイムゾーンを確認してください。正しい場合は、{needs}を取得してください。',
    },
  },
  afterLog: {
    ...lacking,
    says: {
      en: 'The log ends at {until}, before the time asked about ({at}), though the store was still in use.',
      ja: 'ログは {until} までしかなく、指定された時刻（{at}）の記録がありません。保存値は、その後も更新されています。',
    },
  },
  firstLogin: {
    ...lacking,
    says: {
      en: '{person} logged in at {at}. The log, which begins at {since}, has no earlier login in that browser, so it does not show how one ended.',
      ja: '{person} は {at} にログインしています。{since} からのログには同じブラウザでのそれ以前のログインがなく、前回のログインが切れた理由は分かりません。',
    },
  },
  afterCapture: {
    ...lacking,
    says: {
      en: 'The data was captured at {captured}, before the time asked about.',
      ja: 'データの取得時刻は {captured} で、指定された時刻より前です。',
    },
    admin: {
      en: 'Check the time and its zone. If they are right, collect the data again.',
      ja: '時刻とタイムゾーンを確認してください。正しい場合は、データを取得し直してください。',
    },
  },
});

/** The question itself leaves something out, so there is nothing to collect. */
export const unsaid = defineCauses('unsaid', {
  person: {
    ...lacking,
    step: 'owner',
    says: {
      en: 'This cannot be judged without knowing whom it happens to.',
      ja: '判定には、どのユーザで起きているかの情報が必要です。',
    },
    user: { en: 'Please tell us your login.', ja: 'ご利用のログイン ID をお知らせください。' },
    admin: null,
  },
  time: {
    ...lacking,
    says: {
      en: 'The log shows no work by {person} until {first}, after the time asked about ({at}).',
      ja: '{person} の操作の記録は {first} からで、指定された時刻（{at}）にはありません。',
    },
    user: advice.noteTime,
    admin: null,
  },
  notLogged: {
    ...lacking,
    step: 'owner',
    says: {
      en: 'The log from {since} to {until} has no request by {person}{stored, select, true {, though the store shows that they worked} other {}}.',
      ja: '{since} から {until} までのログに、{person} の操作の記録がありません。{stored, select, true {保存値には、操作した形跡があります。} other {}}',
    },
    user: {
      en: 'Please tell us your login, and when it last happened.',
      ja: 'ご利用のログイン ID と、最後に発生した日時をお知らせください。',
    },
    admin: {
      en: 'Check whether their address is in NotLoggingIp, or EnableLoggingToDatabase was off, in SysLog.json.',
      ja: 'SysLog.json で、この方の IP アドレスが NotLoggingIp に含まれていないか、EnableLoggingToDatabase が無効になっていなかったかを確認してください。',
    },
  },
  neverOpened: {
    ...lacking,
    step: 'page',
    says: {
      en: 'The log since {since} has no request by {person} for {place}, and nothing stored would make one fail.',
      ja: '{since} 以降のログに {person} が {place} を開いた記録はなく、エラーの原因になる保存値もありません。',
    },
    user: {
      en: 'Please tell us the address of the screen, when it happened, and the login that you used.',
      ja: '対象の画面の URL、発生時刻、ご利用のログイン ID をお知らせください。',
    },
    admin: null,
  },
  key: {
    ...lacking,
    step: 'key',
    says: {
      en: 'The log shows no Sessions API call by {person}, so this cannot be judged without the key.',
      ja: '{person} のセッション API の呼び出しがログにないため、判定には対象のキーの指定が必要です。',
    },
    user: {
      en: 'Please tell us the SessionKey, and whose API key or login the script uses.',
      ja: 'スクリプトが使っている SessionKey と、どのユーザの API キー（またはログイン）で実行しているかをお知らせください。',
    },
    admin: null,
  },
  url: {
    ...lacking,
    step: 'page',
    says: {
      en: 'The URL leads to no screen, table or record in the data. It may be mistyped, or of another installation.',
      ja: 'URL に該当する画面、テーブル、レコードがデータにありません。URL が誤っているか、別の環境のものである可能性があります。',
    },
    user: {
      en: 'Please tell us the address of the table’s list.',
      ja: '対象のテーブルの一覧画面の URL をお知らせください。',
    },
    admin: null,
  },
  place: {
    ...lacking,
    step: 'page',
    says: {
      en: 'This cannot be judged without knowing on which screen it happens.',
      ja: '判定には、どの画面で起きているかの情報が必要です。',
    },
    user: { en: 'Please tell us the address of the screen.', ja: '対象の画面の URL をお知らせください。' },
    admin: null,
  },
});

export const lacks = (step: StepId, what: Message): Fate => ({ ...unknown.missing({ needs: what }), step });
