import { defineMessages } from '../../../model/message.ts';
import { defineKey } from '../define-key.ts';
import { screen } from '../screen-messages.ts';
import { wording, decoded, field } from '../values/wording.ts';

const say = defineMessages('switch-login-value', {
  summary: { en: 'Switched to {login}', ja: '{login} に切り替え中' },
});

export const switchLogin = defineKey({
  id: 'switch-login',
  pattern: 'SwitchLoginId',
  category: 'browser',
  sensitivity: 'personal',
  since: '1.3.0.0',
  symptoms: ['wrong-user'],
  screenMessages: [screen.switched()],
  phrases: 'ユーザ切り替え, 代理ログイン, 成り代わ, impersonate',
  texts: {
    title: { en: 'User switch', ja: 'ユーザの切り替え' },
    purpose: {
      en: 'The login of the user to whom a privileged user has switched.',
      ja: '特権ユーザが切り替えた先のログイン ID です。',
    },
    writer: {
      en: 'Written on switching to a user, read by every request, and removed on switching back.',
      ja: '「このユーザに切り替え」で書き込まれ、すべてのリクエストが読み出します。元のユーザに戻ると削除されます。',
    },
    redis: {
      en: 'Until switching back, logout or the expiry of its hash. Before 1.5.0.0, switching back did not remove it.',
      ja: '元のユーザに戻るか、ログアウトするか、ハッシュの期限が切れるまで残ります。1.5.0.0 より前は、元のユーザに戻っても削除されません。',
    },
    trouble: {
      en: 'While it is there, actions are recorded as the other user. If lost, the browser silently returns to the original user. If the target is disabled, no user is resolved.',
      ja: '値がある間、操作は切り替え先のユーザとして記録されます。失われると、何も表示されないまま元のユーザに戻ります。切り替え先が無効な場合は、ユーザを特定できなくなります。',
    },
  },
  derive(facts, buffer, start, end) {
    facts.details = { login: buffer.toString('utf8', start, end) };
  },
  decode(text, _entry, { names }) {
    const login = names.login(text);
    return decoded(say.summary({ login }), login, [field(wording.user(), login)]);
  },
});
