import { defineMessages } from '../../../model/message.ts';
import { secret } from '../../../model/tagged.ts';
import { defineKey, standard } from '../define-key.ts';
import { screen } from '../screen-messages.ts';
import { readableIf } from '../values/decoders.ts';
import { isObject, isString, parseObject } from '../values/json.ts';
import { wording, decoded, field, unreadable } from '../values/wording.ts';

const say = defineMessages('passkey-registration-value', {
  summary: { en: 'Challenge for registering a passkey', ja: 'パスキー登録のチャレンジ' },
});

export const passkeyRegistration = defineKey({
  id: 'passkey-registration',
  pattern: 'Passkeys_fido2.attestationOptions',
  category: 'browser',
  sensitivity: 'secret',
  since: '1.5.1.0',
  brokenOnRedis: true,
  symptoms: ['passkey-fails'],
  screenMessages: [screen.passkeyInvalid()],
  phrases: 'パスキー, 生体認証, webauthn',
  texts: {
    title: { en: 'Passkey registration', ja: 'パスキーの登録' },
    purpose: {
      en: 'The WebAuthn challenge and user details of a registration in progress.',
      ja: '登録中のパスキーの、WebAuthn のチャレンジとユーザ情報です。',
    },
    writer: {
      en: 'Written when registration starts; read and removed when the browser answers.',
      ja: '登録の開始時に書き込まれ、ブラウザの応答時に読み出されて削除されます。',
    },
    redis: standard.neverReadBack(),
    trouble: {
      en: 'A passkey cannot be registered. One left in the database is a cancelled prompt.',
      ja: 'パスキーを登録できません。データベースに残っているものは、キャンセルされた登録です。',
    },
  },
  derive: readableIf(parseObject),
  decode(text, _entry, { directory, names }) {
    const options = parseObject(text);
    if (!options) return unreadable(text);
    const login = isObject(options.user) ? options.user.name : undefined;
    const user = isString(login) ? directory.userByLogin(login) : undefined;
    return decoded(say.summary(), secret(text), user ? [field(wording.user(), names.user(user.id))] : []);
  },
});
