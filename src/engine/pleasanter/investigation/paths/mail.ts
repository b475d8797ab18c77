import type { Entry } from '../../../model/entry.ts';
import { slack } from '../../history/unnamed.ts';
import { refreshBuffer, tokenLifetime } from '../../simulator/operations/credentials.ts';
import { advice } from '../causes/advice.ts';
import { defineCauses, type Fate } from '../causes/define.ts';
import { lacks } from '../causes/lacking.ts';
import type { Inquiry } from '../inquiry.ts';
import { survivesRedis } from '../reading.ts';
import type { Trail } from '../trail.ts';

const causes = defineCauses('mail', {
  tokenReused: {
    outcome: 'readable',
    label: { en: 'Token is reused', ja: 'トークンを再利用中' },
    says: {
      en: 'An SMTP token is stored and is reused until shortly before {expires}; if it has been revoked, mail fails until then.',
      ja: 'SMTP のトークンが保存されており、{expires} の少し前まで再利用されます。トークンが失効済みの場合は、それまで送信に失敗します。',
    },
    user: advice.askAdmin,
    admin: {
      en: 'If the client secret or its permissions have changed, delete that entry; the next mail fetches a new token.',
      ja: 'クライアントシークレットや権限を変更した場合は、この保存値を削除してください。次回の送信時に新しいトークンを取得します。',
    },
  },
  tokenFetched: {
    outcome: 'not-session',
    says: {
      en: 'No stored SMTP token is in use, so the session store has no part in sending mail.',
      ja: '再利用される SMTP のトークンはなく、メールの送信にセッションは関係していません。',
    },
    user: advice.askAdmin,
    admin: {
      en: 'Check Mail.json, the mail server and the errors in SysLogs.',
      ja: 'Mail.json、メールサーバ、SysLogs のエラーを確認してください。',
    },
  },
});

function fateOf(inquiry: Inquiry, token: Entry | undefined): Fate {
  const { clock } = inquiry.study;
  const time = inquiry.when ?? inquiry.captured;
  const expires = clock.toDatabase(token?.moment ?? 0);
  if (token && (token.updatedTime ?? expires - tokenLifetime) <= time + slack)
    return expires > time + refreshBuffer
      ? causes.tokenReused(inquiry, token.updatedTime, { expires: inquiry.stamp(expires) })
      : causes.tokenFetched(inquiry);
  // The store keeps the last token alone. One that was in use then would have lasted until this row was made.
  const emptyUntil = token ? (token.createdTime ?? 0) : inquiry.captured;
  const wasEmpty = emptyUntil >= time && emptyUntil - time <= Math.max(0, clock.retention - tokenLifetime);
  return inquiry.uncaptured ?? (wasEmpty ? causes.tokenFetched(inquiry) : lacks(inquiry, 'fresh'));
}

export function mailFails(inquiry: Inquiry): Trail {
  const { replica, backend } = inquiry.study;
  const entries = [
    ...replica.entries({ store: backend, keyKinds: ['smtp-token'], orderBy: 'e.moment DESC', limit: 6 }),
  ];
  const token = entries.find(({ key }) => backend === 'rdb' || survivesRedis(key, '', ''));
  return { fate: fateOf(inquiry, token), kinds: ['smtp-token'], owner: 'SmtpOAuthToken', entries };
}
