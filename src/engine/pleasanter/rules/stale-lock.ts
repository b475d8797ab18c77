import { lockHeldFor } from '../store/lock.ts';
import { defineRule } from './support/define-rule.ts';
import { item, listed, observe } from '../queries/evidence.ts';
import { aboutLock, locksIn, locksNothing } from '../queries/locks.ts';
import { inUnit } from './support/thresholds.ts';

export const staleLock = defineRule({
  id: 'stale-lock',
  symptoms: ['tasks-overlap'],
  keys: ['lock'],
  restsOn: ['Session.UseKeyValueStore', 'capturedAt'],
  backend: 'rdb',
  conditions: [
    `Database back end only. **Info** for each lock that is more than ${inUnit(lockHeldFor, 'seconds')} old by the time inside it, or unreadable; and for every lock if \`BlockSiteTaskWhileRunning\` is known to be off.`,
  ],
  texts: {
    name: { en: 'Stale lock', ja: '失効した排他ロック' },
    title: {
      en: '{count, plural, one {# lock was left behind and blocks} other {# locks were left behind and block}} nothing.',
      ja: '失効したロックが {count, number} 件残っています。他の処理は妨げません。',
    },
    reason: {
      en: 'A job removes its lock when it ends. A lock is ignored if it is over 120 seconds old or unreadable, or if locking is off. The job either crashed or is still running without protection.',
      ja: 'ロックは処理の終了時に削除されます。120 秒を過ぎたロックや読み取れないロックは無視され、排他制御が無効の場合も同様です。処理が異常終了したか、保護されないまま実行を続けています。',
    },
    remedy: {
      en: 'Check whether the job finished its work. The lock needs no action: the next job or the daily clean-up removes it.',
      ja: '処理が最後まで完了したか確認してください。ロック自体は次の処理か日次の削除処理で消えるため、対処は不要です。',
    },
    lock: {
      en: 'The lock on {site} (job {job}, by {user}) was last renewed at {time}.',
      ja: '{site} のロック（処理 {job}、実行者 {user}）の最終更新は {time} です。',
    },
  },
  cure: {
    severities: ['info'],
    caution: {
      en: 'This only tidies up. Check first whether the job finished its work, since the lock is the last trace of it.',
      ja: '不要な値を整理するためのスクリプトで、実行は必須ではありません。ロックは処理の手がかりになるため、先に処理が完了したかどうかを確認してください。',
    },
    entries: (study) => locksIn(study, 'void'),
    inForce: (study, { moment }) =>
      moment === null || locksNothing(study) ? null : { from: null, until: moment + lockHeldFor },
  },
  check(study, say) {
    const found = listed(locksIn(study, 'void'), (lock) => item(say.lock(aboutLock(study, lock)), lock));
    return { observations: [observe('info', found, say)] };
  },
});
