import type { Period } from '../../history/records.ts';
import { advice } from './advice.ts';
import { defineCauses, type Fate, type StepId, type Wording } from './define.ts';
import { needs, type Need } from './needs.ts';

const unanswered = { outcome: 'need-data', basis: 'assumed' } as const;
const lacking = (...wanted: Need[]) => ({ ...unanswered, admin: advice.collect, needs: wanted });

export const unknown = defineCauses('lacking', {
  missing: {
    ...lacking(),
    says: { en: 'This cannot be judged without {needs}.', ja: '判定には、{needs}が必要です。' },
  },
  depends: {
    ...lacking(),
    says: {
      en: 'The answer depends on something that is not known ({setting}), and cannot be given without {needs}. On the usual assumption it would be this: {usually}',
      ja: '不明な設定（{setting}）によって結論が変わるため、{needs}が必要です。通常の設定を仮定した場合は、次のとおりです。{usually}',
    },
  },
  disagrees: {
    ...lacking('fresh'),
    says: {
      en: '{what} should be stored according to the log, but is not, and nothing collected shows why.',
      ja: '{what}は、ログの上では残っているはずですが保存されておらず、取得済みのデータからは理由が分かりません。',
    },
  },
  afterFailure: {
    ...lacking('fresh'),
    says: {
      en: '{what} was lost at {at} if the error logged then came from the query of the list, but the view has been written again since.',
      ja: '{what}は、{at} のエラーが一覧の検索によるものであればその時点で消えていますが、その後ビューが書き換えられたため確認できません。',
    },
  },
  logEnds: {
    ...lacking('laterLog'),
    says: {
      en: 'The value was gone when the store was copied at {captured}, but the log ends at {until}. Whether it expired or was removed cannot be judged without {needs}.',
      ja: '保存値の取得時点（{captured}）で値は残っていませんが、ログは {until} までしかありません。期限切れか削除かの判定には、{needs}が必要です。',
    },
  },
  hole: {
    ...lacking('wholeLog'),
    says: {
      en: 'The log lacks the rows from {from} to {to}, so what happened cannot be judged without {needs}.',
      ja: '{from} から {to} までのログが欠けています。原因の判定には、{needs}が必要です。',
    },
    admin: {
      en: 'Collect {needs}. If the table itself lacks them, see whether EnableLoggingToDatabase was off in SysLog.json then.',
      ja: '{needs}を取得してください。テーブルにも記録がない場合は、その間 SysLog.json の EnableLoggingToDatabase が無効になっていなかったかを確認してください。',
    },
  },
  unrelated: {
    ...lacking('fresh'),
    says: {
      en: 'No stored session appears in the log, so the two may be of different installations. This cannot be judged without {needs}.',
      ja: '保存されているセッションがログに 1 件もなく、別の環境のデータである可能性があります。判定には、{needs}が必要です。',
    },
  },
  unlogged: {
    ...lacking('fresh'),
    says: {
      en: 'The log shows no request by {person} for {place} around {asked}. Some errors are not logged, so this cannot be judged without {needs}.',
      ja: '{asked} の前後に、{person} の {place} へのリクエストの記録がありません。ログに残らないエラーもあるため、判定には、{needs}が必要です。',
    },
  },
  beforeLog: {
    ...lacking('log'),
    says: {
      en: 'The log begins at {since}, after the time asked about ({asked}).',
      ja: 'ログは {since} からしかなく、指定された時刻（{asked}）の記録がありません。',
    },
    admin: {
      en: 'Check the time and its zone. If they are right, collect {needs}.',
      ja: '時刻とタイムゾーンを確認してください。正しい場合は、{needs}を取得してください。',
    },
  },
  daysLeftOut: {
    ...lacking('allDays'),
    says: {
      en: 'This shareable case holds no history before {since}, so what happened at {asked} cannot be judged without {needs}.',
      ja: 'この共有用ケースには {since} より前の履歴がありません。指定された時刻（{asked}）の判定には、{needs}が必要です。',
    },
  },
  notReplayed: {
    ...unanswered,
    says: {
      en: 'The log is too long to replay whole. The history begins at {since}, after the time asked about ({asked}).',
      ja: 'ログが長すぎるため、履歴は {since} 以降に限られます。指定された時刻（{asked}）は、それより前です。',
    },
    admin: {
      en: 'Export SysLogs for the days up to that time, and investigate that export.',
      ja: 'その時刻までの数日分に絞って SysLogs をエクスポートし、そのデータで調査してください。',
    },
  },
  setEarlier: {
    ...lacking('log'),
    says: {
      en: 'The log begins at {since}, and does not show what {person} had set on {place} before then. Whether that was lost by {asked} cannot be judged without {needs}.',
      ja: 'ログは {since} からしかなく、{person} がそれ以前に {place} で設定した内容は分かりません。{asked} までに消えたかどうかの判定には、{needs}が必要です。',
    },
  },
  silent: {
    ...unanswered,
    says: {
      en: 'The log has no request by anyone from {from} to {to}, so it shows nothing of the time asked about ({asked}).',
      ja: '{from} から {to} までは誰の操作もログに記録されておらず、指定された時刻（{asked}）の状況は分かりません。',
    },
    admin: {
      en: 'Check the time and its zone, and whether EnableLoggingToDatabase was off in SysLog.json then.',
      ja: '時刻とタイムゾーン、その間 SysLog.json の EnableLoggingToDatabase が無効になっていなかったかを確認してください。',
    },
  },
  afterLog: {
    ...lacking('laterLog'),
    says: {
      en: 'The log ends at {until}, before the time asked about ({asked}), though the store was still in use.',
      ja: 'ログは {until} までしかなく、指定された時刻（{asked}）の記録がありません。保存値は、その後も更新されています。',
    },
  },
  firstLogin: {
    ...lacking('log'),
    says: {
      en: '{person} logged in at {at}. The log, which begins at {since}, has no earlier login in that browser, so it does not show how one ended.',
      ja: '{person} は {at} にログインしています。{since} からのログには同じブラウザでのそれ以前のログインがなく、前回のログインが切れた理由は分かりません。',
    },
  },
  endedEarly: {
    ...lacking('fresh'),
    says: {
      en: 'The login of {person} should have lasted until {expires}, but the login screen came at {at}. RetentionPeriod may then have been shorter than {retention}, or the ticket was deleted. Telling which takes {needs}.',
      ja: '{person} のログインは {expires} まで有効なはずですが、{at} にログイン画面が表示されています。当時の RetentionPeriod が {retention}より短かったか、認証チケットが削除された可能性があります。判定には、{needs}が必要です。',
    },
  },
  afterCapture: {
    ...lacking(),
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
    ...unanswered,
    step: 'owner',
    says: {
      en: 'This cannot be judged without knowing whom it happens to.',
      ja: '判定には、どのユーザで起きているかの情報が必要です。',
    },
    user: { en: 'Please tell us your login.', ja: 'ご利用のログイン ID をお知らせください。' },
  },
  time: {
    ...unanswered,
    says: {
      en: 'The log shows no work by {person} until {first}, after the time asked about ({asked}).',
      ja: '{person} の操作の記録は {first} からで、指定された時刻（{asked}）にはありません。',
    },
  },
  notLogged: {
    ...unanswered,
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
    ...unanswered,
    step: 'page',
    says: {
      en: 'The log since {since} has no request by {person} for {place}, and nothing stored would make one fail.',
      ja: '{since} 以降のログに {person} が {place} を開いた記録はなく、エラーの原因になる保存値もありません。',
    },
    user: {
      en: 'Please tell us the address of the screen, when it happened, and the login that you used.',
      ja: '対象の画面の URL、発生時刻、ご利用のログイン ID をお知らせください。',
    },
  },
  key: {
    ...unanswered,
    step: 'key',
    says: {
      en: 'The log shows no Sessions API call by {person}, so this cannot be judged without the key.',
      ja: '{person} のセッション API の呼び出しがログにないため、判定には対象のキーの指定が必要です。',
    },
    user: {
      en: 'Please tell us the SessionKey, and whose API key or login the script uses.',
      ja: 'スクリプトが使っている SessionKey と、どのユーザの API キー（またはログイン）で実行しているかをお知らせください。',
    },
  },
  url: {
    ...unanswered,
    step: 'page',
    says: {
      en: 'The URL leads to no screen, table or record in the data. It may be mistyped, or of another installation.',
      ja: 'URL に該当する画面、テーブル、レコードがデータにありません。URL が誤っているか、別の環境のものである可能性があります。',
    },
    user: {
      en: 'Please tell us the address of the table’s list.',
      ja: '対象のテーブルの一覧画面の URL をお知らせください。',
    },
  },
  place: {
    ...unanswered,
    step: 'page',
    says: {
      en: 'This cannot be judged without knowing on which screen it happens.',
      ja: '判定には、どの画面で起きているかの情報が必要です。',
    },
    user: { en: 'Please tell us the address of the screen.', ja: '対象の画面の URL をお知らせください。' },
  },
});

const stepOf: Partial<Record<Need, StepId>> = {
  rdb: 'store',
  redis: 'store',
  uncut: 'store',
  parameters: 'store',
  items: 'page',
  urls: 'page',
};

export const lacks = (inquiry: Wording, need: Need, step = stepOf[need] ?? 'lifetime'): Fate => ({
  ...unknown.missing(inquiry, null, { needs: needs[need]() }),
  step,
  needs: [need],
});

export const inHole = (inquiry: Wording, { from, until }: Period): Fate =>
  unknown.hole(inquiry, null, { from: inquiry.stamp(from), to: inquiry.stamp(until) });
