import { defineMessages } from '../../model/message.ts';

export const say = defineMessages('logins', {
  left: {
    en: 'The browser no longer used it from {time}, as after being closed. The ticket is still valid.',
    ja: 'ブラウザの終了などにより、{time} 以降は使われていません。認証チケットは有効なままです。',
  },
  unreadable: {
    en: 'Its cookie has been of no use since the keys were replaced at {time}.',
    ja: '{time} にキーが作り直されたため、このログインの Cookie は使えません。',
  },
  earlier: {
    en: 'The login itself is not in the log, and may be older.',
    ja: 'ログイン操作がログにないため、実際のログインはこれより前の可能性があります。',
  },
  barred: { en: 'The account is disabled or locked.', ja: 'アカウントは無効またはロックの状態です。' },
  cut: {
    en: 'The export cut the ticket, so its expiry is taken from its last write.',
    ja: '認証チケットがエクスポートで切れているため、有効期限は更新日時から推定しています。',
  },
  noStore: {
    en: 'The case lacks {whole, select, none {the} other {part of the}} session store, so {whole, select, none {these} other {some}} logins are worked out from the requests. A login from an address that is not logged may be missing.',
    ja: 'セッションの保存先のデータ{whole, select, none {がない} other {が一部しかない}}ため、{whole, select, none {} other {一部の}}ログインはリクエストから推定しています。ログに記録されない IP アドレスからのログインは、含まれないことがあります。',
  },
  noLog: {
    en: 'The case has no SysLogs, so addresses and browsers are unknown.',
    ja: 'SysLogs がないため、IP アドレスとブラウザは分かりません。',
  },
  inCookie: {
    en: 'Before 1.3.33.0 a login lives in its cookie alone, so these are worked out from the requests.',
    ja: '1.3.33.0 より前のバージョンではログイン情報が Cookie だけにあるため、リクエストから推定しています。',
  },
});
