import { duration, sentences, type Message } from '../../model/message.ts';
import { backloggedLayouts, overdue } from '../backlog.ts';
import { defineRule } from './support/define-rule.ts';
import { fromSessions, inStore } from './support/in-store.ts';

export const undeletedSession = defineRule({
  id: 'undeleted-session',
  checklist: 38,
  severity: 'warning',
  symptoms: ['database-grows'],
  restsOn: ['capturedAt'],
  conditions: [
    '**Warning** for each row of ASPState, or of the asynchronous provider, that expired more than 5 minutes before the capture time.',
    '**Warning** for each session in ASP.NET Core’s cache table that expired more than 35 minutes before the last access to any of them.',
  ],
  texts: {
    name: { en: 'Expired sessions are not deleted', ja: '削除されない期限切れセッション' },
    title: {
      en: '{count, plural, one {# row} other {# rows}} should have been deleted after expiring, and {count, plural, one {is} other {are}} still there.',
      ja: '期限が切れ、削除されるはずの時刻を過ぎても残っている行が {count, number} 件あります。',
    },
    reason: {
      en: 'In ASPState only a SQL Server Agent job deletes them, each minute. Without it the table grows without end, and a request with an old id revives its session.',
      ja: 'ASPState で期限切れの行を削除するのは、毎分実行される SQL Server エージェントのジョブだけです。ジョブが止まるとテーブルは増え続け、古い ID でアクセスされたセッションは復活します。',
    },
    remedy: {
      en: 'Start SQL Server Agent and its job that runs DeleteExpiredSessions. SQL Server Express has no Agent: run that procedure from Task Scheduler.',
      ja: 'SQL Server エージェントと、DeleteExpiredSessions を実行するジョブを開始してください。SQL Server Express にはエージェントがないため、タスクスケジューラからこのプロシージャを実行します。',
    },
    coreReason: {
      en: 'ASP.NET Core deletes expired rows itself, by default every 30 minutes, in one statement. On a large table that statement blocks requests, times out and is rolled back, so the backlog only grows.',
      ja: 'ASP.NET Core は、期限切れの行を既定では 30 分ごとに 1 つの SQL 文で削除します。テーブルが大きいと、この文がリクエストを待たせたうえでタイムアウトしてロールバックされるため、行は増える一方になります。',
    },
    coreRemedy: {
      en: 'Delete the expired rows of the cache table in small batches. Then shorten ExpiredItemsDeletionInterval (the minimum is 5 minutes), and check that ExpiresAtTime has its index and that the login may delete.',
      ja: 'キャッシュテーブルの期限切れの行を、少しずつ削除してください。その後、ExpiredItemsDeletionInterval を短くし（最短 5 分）、ExpiresAtTime のインデックスと、ログインの DELETE 権限を確認します。',
    },
    found: {
      en: '{session} expired at {time} UTC, {age} before the capture.',
      ja: '{session} は {time} UTC（取得時刻の {age}前）に期限が切れています。',
    },
  },
  caution: {
    en: 'The rows will pile up again unless the clean-up itself is mended. A large backlog is best deleted while the site is quiet.',
    ja: '削除処理そのものを直さない限り、行は再びたまります。件数が多い場合は、利用の少ない時間帯に実行してください。',
  },
  check(study, say) {
    const now = study.capturedAt.rdb;
    const find = () =>
      fromSessions(study, { where: overdue(study), orderBy: 's.expires' }, ({ owner, expires }) =>
        say.found({
          session: study.names.owner(owner),
          time: study.stamp(expires ?? now),
          age: duration(now - (expires ?? now)),
        }),
      );
    const layouts = backloggedLayouts(study);
    const told = (first: Message, second: Message) =>
      layouts.length > 1 ? sentences(first, second) : layouts[0] === 'core' ? second : first;
    const wording = {
      reason: told(say.reason(), say.coreReason()),
      remedy: told(say.remedy(), say.coreRemedy()),
    };
    return { ...inStore(study, find, 'rdb'), wording };
  },
});
