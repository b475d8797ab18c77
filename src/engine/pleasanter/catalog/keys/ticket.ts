import { common } from '../../../../../resources/texts/common.ts';
import { defineMessages } from '../../../model/message.ts';
import { code, secret } from '../../../model/tagged.ts';
import { marks } from '../../facts.ts';
import { vocabulary } from '../../vocabulary.ts';
import { defineKey } from '../define-key.ts';
import { ownerLifetime } from '../owners.ts';
import { screen } from '../screen-messages.ts';
import { readTicket } from '../values/ticket-format.ts';
import { againstCapture, wording, decoded, field, unreadable, validity, yesNo } from '../values/wording.ts';

const signInMethods = ['Forms', 'TrustedProxy'];

const say = defineMessages('ticket-value', {
  summary: { en: '{login}, {validity}', ja: '{login}、{validity}' },
  login: common.loginId,
  noLogin: { en: 'No login', ja: 'ログイン ID なし' },
  noExpiry: { en: 'no expiry recorded', ja: '有効期限の記録なし' },
  issued: { en: 'Issued', ja: '発行日時' },
  method: { en: 'Signed in by', ja: '認証方式' },
  persistent: { en: 'Remembered login', ja: 'ログイン情報を記憶' },
  claims: { en: 'Claims', ja: 'クレームの数' },
  unreadable: { en: 'Its holder has to log in again.', ja: '再ログインが必要になります。' },
});

export const ticket = defineKey({
  id: 'ticket',
  pattern: 'AuthenticationTicket',
  category: 'system',
  sensitivity: 'secret',
  since: '1.3.33.0',
  symptoms: ['logged-out'],
  screenMessages: [screen.unauthorized()],
  phrases: 'ログイン状態, ログアウト, セッション切れ, セッションタイムアウト, log out, session timeout',
  texts: {
    title: vocabulary.ticket,
    purpose: {
      en: 'Who is logged in, and until when. It holds no password.',
      ja: 'ログイン中のユーザと有効期限です。パスワードは含みません。',
    },
    scope: {
      en: 'Owned by a GUID of its own, new for each login.',
      ja: 'ログインのたびに発行される専用の GUID が所有者です。',
    },
    writer: {
      en: 'Written at login, and renewed by a request after half of its life. Read by every request. Removed at logout, or when presented after its expiry.',
      ja: 'ログイン時に書き込まれ、有効期間の半分を過ぎた後のリクエストで更新されます。すべてのリクエストが読み出します。ログアウト時と、期限切れの後に使われたときに削除されます。',
    },
    rdb: {
      en: 'Valid for RetentionPeriod from its last renewal. An expired one stays until the daily clean-up.',
      ja: '最後の更新から RetentionPeriod の間有効です。期限切れの行は日次の削除処理まで残ります。',
    },
    redis: ownerLifetime.expiring(),
    trouble: { en: 'The login screen suddenly returns.', ja: '突然ログイン画面に戻ります。' },
  },
  derive(facts, buffer, start, end) {
    const read = readTicket(buffer.toString('latin1', start, end));
    if (!read) {
      facts.marks |= marks.unreadable;
      return;
    }
    facts.moment = read.expires;
    facts.details = {};
    if (read.login !== null) facts.details.login = read.login;
    if (read.persistent) facts.details.persistent = true;
    if (read.issued !== null) facts.details.issued = read.issued;
  },
  decode(text, { store }, { clock, names }) {
    const read = readTicket(text);
    if (!read) return unreadable(text, say.unreadable());
    const login = read.login === null ? say.noLogin() : names.login(read.login);
    const time = (instant: number | null) =>
      instant === null ? wording.none() : againstCapture(instant, store, clock);
    const summary = say.summary({
      login,
      validity: read.expires === null ? say.noExpiry() : validity(read.expires, store, clock),
    });
    const method = signInMethods.find((name) => name === read.method);
    return decoded(summary, secret(text), [
      field(say.login(), login),
      field(say.issued(), time(read.issued)),
      field(wording.expires(), time(read.expires)),
      field(say.persistent(), yesNo(read.persistent)),
      ...(method ? [field(say.method(), code(method))] : []),
      field(say.claims(), read.claims),
    ]);
  },
});
