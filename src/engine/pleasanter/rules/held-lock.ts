import { lockHeldFor } from '../store/lock.ts';
import { defineRule } from './support/define-rule.ts';
import { item, listed, observe } from '../queries/evidence.ts';
import { aboutLock, captureSlack, locksIn } from '../queries/locks.ts';
import { inUnit } from './support/thresholds.ts';

export const heldLock = defineRule({
  id: 'held-lock',
  symptoms: ['task-blocked'],
  keys: ['lock'],
  restsOn: ['Session.UseKeyValueStore', 'General.BlockSiteTaskWhileRunning', 'capturedAt'],
  backend: 'rdb',
  conditions: [
    'Database back end only, unless `BlockSiteTaskWhileRunning` is known to be off. A lock is dated by the time inside its value.',
    `**Error** for each lock dated more than ${inUnit(captureSlack, 'seconds')} after the capture time.`,
    `**Info** for each other lock that is at most ${inUnit(lockHeldFor, 'seconds')} old.`,
  ],
  texts: {
    name: { en: 'Held lock', ja: '有効な排他ロック' },
    title: {
      en: '{count, plural, one {# table was} other {# tables were}} locked by a running job.',
      ja: '実行中の処理がテーブル {count, number} 件をロックしていました。',
    },
    reason: {
      en: 'A bulk job renews its lock as it runs, and the lock holds for 120 seconds each time. Meanwhile other bulk jobs on that table get “Another task is being processed”, or 429 from the API.',
      ja: '一括処理は実行中にロックを更新し、ロックは更新から 120 秒間有効です。その間、同じテーブルの他の一括処理は「別のタスクが処理中です。」（API では 429）になります。',
    },
    remedy: {
      en: 'Wait for the job to finish, then try again.',
      ja: '処理の終了を待ってから再実行してください。',
    },
    lock: {
      en: '{site} is locked for the job {job} of {user}, last renewed at {time}.',
      ja: '{site} は {user} の処理 {job} がロックしています（最終更新 {time}）。',
    },
    futureTitle: {
      en: '{count, plural, one {# lock is} other {# locks are}} dated in the future and will not lapse on time.',
      ja: '未来の日時のロックが {count, number} 件あり、時間どおりに解除されません。',
    },
    futureReason: {
      en: 'A lock holds until 120 seconds after the time written in it. A server whose clock ran fast wrote these, so until then bulk jobs on those tables get “Another task is being processed”, or 429 from the API.',
      ja: 'ロックは、記録された日時の 120 秒後まで有効です。時計が進んだサーバが書き込んだため、それまで該当テーブルの一括処理は「別のタスクが処理中です。」（API では 429）になります。',
    },
    futureRemedy: {
      en: 'Correct the clocks of the application servers. If no job is running, delete the lock.',
      ja: 'アプリケーションサーバの時計を合わせてください。実行中の処理がなければ、ロックを削除してください。',
    },
    futureLock: {
      en: 'The lock on {site} (job {job}, by {user}) is dated {time}, {age} after the capture.',
      ja: '{site} のロック（処理 {job}、実行者 {user}）の日時は {time} で、取得時刻の {age}後です。',
    },
  },
  cure: {
    severities: ['error'],
    caution: {
      en: 'Make sure that no bulk job is running on these tables. Only locks dated in the future are deleted.',
      ja: '該当するテーブルで一括処理が実行中でないことを確認してください。削除するのは未来の日時のロックだけです。',
    },
    entries: (study) => locksIn(study, 'future'),
    inForce: (_, { moment }) =>
      moment === null ? null : { from: moment - captureSlack, until: moment + lockHeldFor },
  },
  check(study, say) {
    const future = listed(locksIn(study, 'future'), (lock) =>
      item(say.futureLock(aboutLock(study, lock)), lock),
    );
    const held = listed(locksIn(study, 'held'), (lock) => item(say.lock(aboutLock(study, lock)), lock));
    const futureTexts = { title: say.futureTitle, reason: say.futureReason, remedy: say.futureRemedy };
    return { observations: [observe('error', future, futureTexts), observe('info', held, say)] };
  },
});
