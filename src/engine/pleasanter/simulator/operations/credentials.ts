import { defineMessages } from '../../../model/message.ts';
import { second } from '../../../model/wall-time.ts';
import { instantIn, parseObject } from '../../catalog/values/json.ts';
import { get } from '../get.ts';
import { beginRequest } from '../pipeline/request.ts';
import { remove } from '../remove.ts';
import { choice, flag, optional, text } from '../../../model/script-fields.ts';
import { defineOperation } from '../script/operation.ts';
import { set } from '../set.ts';
import { newContext } from '../store.ts';
import { client, label } from './common-fields.ts';
import { lacking } from './visit.ts';

const own = defineMessages('op.credential', {
  begin: { en: 'Show the prompt', ja: '確認画面を表示する' },
  answer: { en: 'Answer it', ja: '応答する' },
  login: { en: 'To log in, not to register', ja: '登録ではなくログイン' },
  clientId: { en: 'OAuthClientId', ja: 'OAuthClientId' },
});

export const passkeyOperation = defineOperation({
  op: 'passkey',
  group: 'people',
  title: { en: 'Use a passkey', ja: 'パスキーを使う' },
  help: {
    en: 'The challenge waits in the session between the prompt and its answer.',
    ja: '確認画面の表示から応答までの間、チャレンジをセッションに保存します。',
  },
  fields: {
    action: choice(label.action(), { begin: own.begin(), answer: own.answer() }),
    login: flag(own.login()),
    ...client,
  },
  texts: {
    begun: { en: 'The challenge is stored.', ja: 'チャレンジを保存しました。' },
    accepted: { en: 'The answer is accepted.', ja: '応答を受け付けました。' },
    invalid: {
      en: 'The answer is refused: the challenge is not among the loaded values.',
      ja: '読み込んだ値の中にチャレンジがないため、応答は無効になります。',
    },
  },
  run(world, step, say) {
    const missing = lacking(world, 'passkeys');
    if (missing) return missing;
    const { store } = world;
    const { context } = beginRequest(world, step, '/passkeys');
    const key = `Passkeys_fido2.${step.login ? 'assertion' : 'attestation'}Options`;
    if (step.action === 'begin') {
      set(store, context, key, store.labels.open('{"challenge":"c2ltdWxhdGVk"}'));
      return { outcome: say.begun() };
    }
    const accepted = Boolean(context.data.get(key));
    remove(store, context, key);
    return { outcome: accepted ? say.accepted() : say.invalid(), result: { accepted }, trouble: !accepted };
  },
});

/** OAuthDefaultExpiresIn and OAuthTokenRefreshBufferTime, as shipped. */
export const [tokenLifetime, refreshBuffer] = [3600 * second, 300 * second];

export const mailOperation = defineOperation({
  op: 'send-mail',
  group: 'world',
  title: { en: 'Send mail with OAuth', ja: 'OAuth でメールを送信する' },
  help: {
    en: 'The token is kept in the store, and reused until five minutes before it expires.',
    ja: 'トークンをセッションに保存し、期限の 5 分前まで再利用します。',
  },
  fields: { clientId: optional(text(own.clientId(), 'my_client'), 'client') },
  texts: {
    reused: { en: 'The stored token is reused.', ja: '保存済みのトークンを再利用します。' },
    fetched: {
      en: 'No usable token was loaded, so one is fetched and stored.',
      ja: '使えるトークンを読み込めなかったため、新しく取得して保存します。',
    },
  },
  run(world, step, say) {
    const missing = lacking(world, 'smtpToken');
    if (missing) return missing;
    const { store } = world;
    const [owner, key] = ['SmtpOAuthToken', world.resolve('keys', `OAuthToken:${step.clientId}`)];
    const context = newContext({ guid: owner });
    const expiry =
      instantIn(parseObject(get(store, context, { owner }).get(key)?.value ?? '')?.ExpiresAtUtc) ?? 0;
    if (expiry > store.now + refreshBuffer) return { outcome: say.reused(), result: { fetched: false } };
    const token = { Token: 'simulated', ExpiresAtUtc: new Date(store.now + tokenLifetime).toISOString() };
    set(store, context, key, store.labels.open(JSON.stringify(token)), { owner });
    return { outcome: say.fetched(), result: { fetched: true } };
  },
});
