import { bytes, duration } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { advice } from '../causes/advice.ts';
import { defineCauses } from '../causes/define.ts';
import { lacks, needs } from '../causes/lacking.ts';
import { slowRequest } from '../caveats.ts';
import type { Inquiry } from '../inquiry.ts';
import { survivesRedis } from '../reading.ts';
import { findingsOn, type Trail } from '../trail.ts';

// Complaints about the server as a whole.

const causes = defineCauses('server', {
  tokenReused: {
    outcome: 'readable',
    label: { en: 'Token is reused', ja: 'トークンを再利用中' },
    step: 'lifetime',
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
    step: 'lifetime',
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
  growing: {
    outcome: 'readable',
    label: { en: 'The store is growing', ja: '保存値が増加' },
    step: 'lifetime',
    says: {
      en: 'The store holds {count, number} entries ({size}), more than it should: {title}',
      ja: '保存値が {count, number} 件（{size}）あり、本来より多くなっています。{title}',
    },
    user: advice.askAdmin,
    admin: { en: '{remedy}', ja: '{remedy}' },
  },
  peaks: {
    outcome: 'not-session',
    explains: true,
    step: 'store',
    basis: 'inferred',
    says: {
      en: 'The log has {slow, number} requests that took over three seconds, though the store is not large ({count, number} entries).{rdb, select, true { Every request reads and writes Sessions, which adds to the load on the database when many people work at once.} other {}}',
      ja: '保存値は多くありません（{count, number} 件）が、3 秒以上かかったリクエストが {slow, number} 件記録されています。{rdb, select, true {リクエストのたびに Sessions を読み書きするため、利用が集中するとデータベースの負荷が増えます。} other {}}',
    },
    user: advice.askAdmin,
    admin: {
      en: 'Look at the load on the database at those times.{rdb, select, true { If it peaks with the number of people, consider keeping sessions in Redis (UseKeyValueStore).} other {}}',
      ja: 'その時間帯のデータベースの負荷を確認してください。{rdb, select, true {利用者数に応じて高くなる場合は、セッションの保存先を Redis にすること（UseKeyValueStore）を検討してください。} other {}}',
    },
  },
  lean: {
    outcome: 'not-session',
    step: 'lifetime',
    says: {
      en: 'The store holds {count, number} entries ({size}) and shows no sign of abnormal growth.{rdb, select, true { Rows older than RetentionPeriod ({retention}) are normal: the clean-up runs once a day, so a row lives up to a day longer, and rows whose owner starts with @ are never cleaned up.} other {}}',
      ja: '保存値は {count, number} 件（{size}）で、異常に増えている兆候はありません。{rdb, select, true {RetentionPeriod（{retention}）より古い行があるのは正常です。削除処理は 1 日 1 回のため最長で 1 日長く残り、所有者が「@」で始まる行は削除されません。} other {}}',
    },
    user: advice.noteTime,
    admin: {
      en: 'Look at the slowest requests in SysLogs, and at the database itself.',
      ja: 'SysLogs で時間のかかっているリクエストや、データベース自体の状態を確認してください。',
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
    ? causes.tokenReused({ expires: clock.stamp(token.moment) }, token.updatedTime)
    : replica.coverage(backend) === 'whole'
      ? causes.tokenFetched({})
      : lacks('store', needs[backend]());
  return { fate, kinds: ['smtp-token'], owner: 'SmtpOAuthToken', entries };
}

export function slow(inquiry: Inquiry): Trail {
  const { replica, backend, clock } = inquiry.study;
  const growth = findingsOn(inquiry);
  const slowOnes = replica.number('SELECT count(*) FROM requests WHERE elapsed >= ?', slowRequest) ?? 0;
  const [worst] = growth;
  const params = {
    count: replica.number('SELECT sum(entries) FROM pages') ?? 0,
    retention: duration(clock.retention),
    rdb: plain(String(backend === 'rdb')),
    slow: slowOnes,
    size: bytes(replica.number('SELECT sum(bytes) FROM keys') ?? 0),
  };
  const fate = worst
    ? {
        ...causes.growing({ ...params, title: worst.title, remedy: worst.remedy }),
        rules: growth.map(({ rule }) => rule.text),
      }
    : slowOnes >= 10
      ? causes.peaks(params)
      : replica.coverage(backend) === 'whole'
        ? causes.lean(params)
        : lacks('store', needs[backend]());
  const ids = growth.flatMap(({ evidence }) => evidence.flatMap(({ entries }) => entries)).slice(0, 6);
  return {
    fate,
    kinds: ['last-access-time', 'start-time'],
    entries: ids.flatMap((id) => replica.entry(id) ?? []),
  };
}
