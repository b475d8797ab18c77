import { common } from './common.ts';
import type { Texts } from './text.ts';

export const logins = {
  title: { en: 'Logins', ja: 'ログイン中' },
  search: { en: 'Name, login, address or browser', ja: '氏名、ログイン ID、IP アドレス、ブラウザ' },
  total: {
    en: '{total, plural, one {# login} other {# logins}} of {people, plural, one {# person} other {# people}}, valid at the time of capture',
    ja: '取得時点で有効なログイン {total, number} 件（{people, number} 人）',
  },
  person: { en: 'Person', ja: 'ユーザ' },
  since: { en: 'Since', ja: 'ログイン日時' },
  lastRequest: { en: 'Last request', ja: '最終リクエスト' },
  address: { en: 'Address', ja: 'IP アドレス' },
  expires: common.expires,
  browser: common.browser,
  ticket: { en: 'Ticket', ja: '認証チケット' },
  action: { en: 'Action', ja: '操作' },
  switched: { en: 'Switched to', ja: '切り替え先' },
  remembered: { en: 'Remembered', ja: '記憶' },
  rememberedHint: {
    en: 'The login outlives the browser.',
    ja: 'ログイン情報が記憶されており、ブラウザを閉じてもログインが続きます。',
  },
  none: { en: 'Nobody was logged in', ja: 'ログイン中のユーザはいません' },
  noneHint: {
    en: 'No login was valid at the time of capture. If that is unexpected, check the capture time and the back end in the header.',
    ja: '取得時点で有効なログインはありません。想定と違う場合は、ヘッダーの取得時刻と保存先を確認してください。',
  },
  noMatch: { en: 'No login matches', ja: '該当するログインはありません' },
  noMatchHint: {
    en: 'Try a part of the name or address.',
    ja: '氏名や IP アドレスの一部で検索してください。',
  },
  end: { en: 'End sessions…', ja: 'セッションを終了…' },
  endOf: { en: 'End sessions of {name}', ja: '{name} のセッションを終了' },
  endTitle: { en: 'End this person’s sessions: {name}', ja: 'このユーザのセッションを終了: {name}' },
} satisfies Texts;
