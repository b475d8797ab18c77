import { defineMessages } from '../../../model/message.ts';
import { secret } from '../../../model/tagged.ts';
import { defineKey, standard } from '../define-key.ts';
import { screen } from '../screen-messages.ts';
import { readableIf } from '../values/decoders.ts';
import { parseObject } from '../values/json.ts';
import { decoded, unreadable } from '../values/wording.ts';

const say = defineMessages('passkey-login-value', {
  summary: { en: 'Challenge for a passkey login', ja: 'パスキーによるログインのチャレンジ' },
});

export const passkeyLogin = defineKey({
  id: 'passkey-login',
  pattern: 'Passkeys_fido2.assertionOptions',
  category: 'browser',
  sensitivity: 'secret',
  since: '1.5.1.0',
  brokenOnRedis: true,
  symptoms: ['passkey-fails'],
  screenMessages: [screen.passkeyInvalid()],
  phrases: 'パスキー, 生体認証, 指紋, 顔認証, webauthn, windows hello',
  texts: {
    title: { en: 'Passkey login', ja: 'パスキーによるログイン' },
    purpose: {
      en: 'The WebAuthn challenge of a login in progress.',
      ja: 'パスキーでログインする途中の、WebAuthn のチャレンジです。',
    },
    writer: {
      en: 'Written when the login starts; read and removed when the browser answers.',
      ja: 'ログインの開始時に書き込まれ、ブラウザの応答時に読み出されて削除されます。',
    },
    redis: standard.neverReadBack(),
    trouble: { en: 'Logging in with a passkey fails.', ja: 'パスキーでログインできません。' },
  },
  derive: readableIf(parseObject),
  decode: (text) => (parseObject(text) ? decoded(say.summary(), secret(text)) : unreadable(text)),
});
