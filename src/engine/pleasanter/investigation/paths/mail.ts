import { advice } from '../causes/advice.ts';
import { defineCauses } from '../causes/define.ts';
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

export function mailFails(inquiry: Inquiry): Trail {
  const { replica, backend, clock } = inquiry.study;
  const entries = [
    ...replica.entries({ store: backend, keyKinds: ['smtp-token'], orderBy: 'e.moment DESC', limit: 6 }),
  ];
  const moment = clock.fromDatabase(inquiry.when ?? inquiry.captured);
  const token = entries.find(
    ({ key, moment: expires }) =>
      (expires ?? 0) > moment && (backend === 'rdb' || survivesRedis(key, '', '')),
  );
  const fate = token?.moment
    ? causes.tokenReused(inquiry, token.updatedTime, { expires: clock.stamp(token.moment) })
    : (inquiry.uncaptured ?? causes.tokenFetched(inquiry));
  return { fate, kinds: ['smtp-token'], owner: 'SmtpOAuthToken', entries };
}
