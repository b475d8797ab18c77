import { defineMessages } from '../../../model/message.ts';
import { secret } from '../../../model/tagged.ts';
import { marks, withheld } from '../../facts.ts';
import { defineKey } from '../define-key.ts';
import { ownerLifetime } from '../owners.ts';
import { instantIn, parseObject } from '../values/json.ts';
import { againstCapture, wording, decoded, field, unreadable, validity } from '../values/wording.ts';

const expiryOf = (text: string): number | null => instantIn(parseObject(text)?.ExpiresAtUtc);

const say = defineMessages('smtp-token-value', {
  summary: { en: 'Access token, {validity}', ja: 'アクセストークン、{validity}' },
});

export const smtpToken = defineKey({
  id: 'smtp-token',
  pattern: 'OAuthToken:{OAuthClientId}',
  matches: /^OAuthToken:.*$/s,
  aliasPrefix: 'OAuthToken:client-',
  category: 'system',
  sensitivity: 'secret',
  since: '1.5.1.0',
  symptoms: ['mail-fails'],
  phrases: '通知メール, メール送信, リマインダ, microsoft 365',
  texts: {
    title: { en: 'SMTP OAuth token', ja: 'SMTP の OAuth トークン' },
    purpose: {
      en: "The access token with which mail is sent. The key's name holds the client id.",
      ja: 'メール送信に使うアクセストークンです。キー名にクライアント ID を含みます。',
    },
    scope: {
      en: 'Owned by SmtpOAuthToken, one for each client id.',
      ja: '所有者は SmtpOAuthToken です。クライアント ID ごとに 1 つ作られます。',
    },
    writer: {
      en: 'Written and read on sending mail by SMTP with OAuth. Fetched again and overwritten once no more than OAuthTokenRefreshBufferTime (Mail.json, 300 seconds by default) is left before its expiry.',
      ja: 'OAuth 認証の SMTP でメールを送るときに読み書きされます。期限までの残り時間が Mail.json の OAuthTokenRefreshBufferTime（既定値は 300 秒）以下になると、取得し直して上書きします。',
    },
    rdb: ownerLifetime.cleaned(),
    redis: {
      en: 'Until its hash expires. If the client id holds “_”, it is never read back, and a token is fetched for every mail.',
      ja: 'ハッシュの期限切れまで残ります。クライアント ID に「_」を含むと読み出されず、送信のたびにトークンを取得します。',
    },
    trouble: {
      en: 'Losing it is harmless. If it is revoked but not expired, mail and notifications fail until it expires or is deleted.',
      ja: '失われても問題ありません。有効期限内にトークンを失効させた場合は、期限が切れるかこの値を削除するまで、メールと通知の送信に失敗します。',
    },
  },
  derive(facts, buffer, start, end) {
    facts.moment = expiryOf(buffer.toString('utf8', start, end));
    if (facts.moment === null) facts.marks |= marks.unreadable;
    if (buffer.subarray(start, end).includes(withheld)) facts.marks |= marks.withheld;
  },
  decode(text, { store }, { clock }) {
    const expiry = expiryOf(text);
    if (expiry === null) return unreadable(text);
    return decoded(say.summary({ validity: validity(expiry, store, clock) }), secret(text), [
      field(wording.expires(), againstCapture(expiry, store, clock)),
    ]);
  },
});
