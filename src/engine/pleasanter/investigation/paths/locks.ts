import type { Entry } from '../../../model/entry.ts';
import type { Params } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { second } from '../../../model/wall-time.ts';
import { keyKindOf } from '../../catalog/index.ts';
import type { Job } from '../../history/records.ts';
import { slack } from '../../history/unnamed.ts';
import { aboutLock, locksIn } from '../../queries/locks.ts';
import { lockHeldFor, lockKey, lockOwner } from '../../store/lock.ts';
import { vocabulary } from '../../vocabulary.ts';
import { advice } from '../causes/advice.ts';
import { defineCauses, type Cause, type Fate } from '../causes/define.ts';
import { lacks } from '../causes/lacking.ts';
import type { Inquiry } from '../inquiry.ts';
import { momentsOf, type Trail } from '../trail.ts';

const takeTurns = {
  en: 'Please run one bulk job on a table at a time, and check the records that both touched.',
  ja: '同じテーブルの一括処理は 1 つずつ実行し、両方の処理が対象にしたレコードを確認してください。',
};

const runAgain = {
  en: 'Please run the job again once no other is running.',
  ja: '他の処理が動いていないことを確認して、再実行してください。',
};

const checkJob = {
  en: 'Check whether that job crashed, or ran on without its lock.',
  ja: 'その処理が異常終了していないか、ロックなしで動き続けていないか確認してください。',
};

const causes = defineCauses('lock', {
  held: {
    outcome: 'readable',
    label: { en: 'Locked by a job', ja: '他の処理がロック中' },
    says: {
      en: '{site} is locked by the {job} job of {user}, who last renewed the lock at {time}.',
      ja: '{site} は、{user} が実行した処理（{job}）によりロックされています（最終更新 {time}）。',
    },
    user: {
      en: 'Please wait until that job ends, and try again. If it has crashed, the lock is void two minutes after its last renewal.',
      ja: 'その処理が終わってから再実行してください。処理が異常終了していた場合も、最終更新の 2 分後にロックは無効になります。',
    },
    rules: ['held-lock'],
  },
  wasHeld: {
    outcome: 'readable',
    label: vocabulary.wasLocked,
    says: {
      en: 'At {at}, {site} was locked by the {job} job of {user}. That lock was last renewed at {time}, and has blocked nothing since two minutes after that.',
      ja: '{at} の時点で、{site} は {user} が実行した処理（{job}）によりロックされていました。このロックは {time} が最終更新で、その 2 分後からは他の処理を止めていません。',
    },
    user: runAgain,
    admin: checkJob,
    rules: ['stale-lock'],
  },
  blocked: {
    outcome: 'readable',
    label: vocabulary.wasLocked,
    basis: 'inferred',
    says: {
      en: 'At {at}, {site} was locked by a job that {holder} had begun at {began}, and that was still running.',
      ja: '{at} の時点で、{site} は {holder} が {began} に開始した実行中の処理によりロックされていました。',
    },
    user: runAgain,
    rules: ['held-lock'],
  },
  takenLater: {
    outcome: 'absent',
    label: { en: 'No lock known', ja: 'ロックの記録なし' },
    says: {
      en: 'No lock on {site} is known. The one that is stored was taken at {taken}, and a job that has ended leaves no trace of its own.',
      ja: '{site} のロックは確認できません。保存されているロックは {taken} に取得されたもので、終了した処理のロックは残りません。',
    },
    user: runAgain,
  },
  future: {
    outcome: 'readable',
    label: { en: 'Lock dated in the future', ja: '未来の時刻のロック' },
    says: {
      en: 'The lock of {user} on {site} is dated {time}, in the future, and blocks every bulk job until two minutes after that.',
      ja: '{site} の {user} のロックは未来の時刻（{time}）になっており、その 2 分後まですべての一括処理が実行できません。',
    },
    user: advice.askAdmin,
    admin: {
      en: "Set the servers' clocks right, and delete the lock.",
      ja: 'サーバの時刻を合わせ、ロックを削除してください。',
    },
    rules: ['held-lock'],
    deletes: true,
  },
  lapsed: {
    outcome: 'expired',
    says: {
      en: 'The lock of {user} on {site} ({job}) was last renewed at {time}, and has blocked nothing since two minutes after that.',
      ja: '{site} の {user} のロック（{job}）は {time} が最終更新で、その 2 分後からは他の処理を止めていません。',
    },
    user: runAgain,
    admin: checkJob,
    rules: ['stale-lock'],
    between: () => [{ op: 'wait', seconds: lockHeldFor / second + 1 }],
  },
  free: {
    outcome: 'absent',
    says: {
      en: 'No lock is stored for {site}: a job removes its lock when it ends.',
      ja: '{site} のロックはありません。ロックは処理の終了時に削除されます。',
    },
    user: { en: 'Please run the job again.', ja: '処理を再実行してください。' },
  },
  apart: {
    outcome: 'absent',
    label: { en: 'No overlap known', ja: '同時実行の記録なし' },
    says: {
      en: 'By their durations in the log since {since}, no two bulk jobs on {site} ran at once.',
      ja: '{since} 以降のログの処理時間によると、{site} で一括処理が同時に実行された形跡はありません。',
    },
    admin: advice.elsewhere,
  },
  neverBlocks: {
    outcome: 'not-session',
    step: 'store',
    says: {
      en: 'No lock can block a job here: locks are {why, select, redis {never read back from Redis} other {switched off}}.',
      ja: '{why, select, redis {Redis ではロックが読み出されない} other {排他制御が無効な}}ため、ロックで処理が止まることはありません。',
    },
    admin: advice.elsewhere,
  },
  switchedOff: {
    outcome: 'not-saved',
    step: 'key',
    says: {
      en: 'No lock is written: BlockSiteTaskWhileRunning is off, or this release has no locks.',
      ja: 'BlockSiteTaskWhileRunning が無効か、排他制御のないバージョンのため、ロックは書き込まれません。',
    },
    user: takeTurns,
    admin: {
      en: 'Set BlockSiteTaskWhileRunning to true in General.json (1.4.12.0 or later; from 1.5.7.0 it needs a licence option).',
      ja: 'General.json の BlockSiteTaskWhileRunning を true にしてください（1.4.12.0 以降。1.5.7.0 からはライセンスのオプションが必要です）。',
    },
  },
  unread: {
    id: 'split',
    outcome: 'split',
    step: 'store',
    says: {
      en: 'The lock on {site} is written to Redis but never read back, because Pleasanter cuts its name at “_”, so every job is let through.',
      ja: '{site} のロックは Redis に保存されますが、プリザンターは名前に「_」を含む値を Redis から正しく読み出せません。そのため排他制御が働かず、複数の一括処理が同時に実行されます。',
    },
    user: takeTurns,
    admin: advice.useDatabase,
    rules: ['ineffective-lock'],
    between: () => [],
  },
});

type Tell = (cause: Cause, moment?: number | null, more?: Params) => Fate;

function traceLock(
  inquiry: Inquiry,
  judge: (lock: Entry | undefined, job: Job | undefined, tell: Tell) => Fate,
): Trail {
  const { study, key, userId, ledger } = inquiry;
  const asked = key === undefined ? inquiry.siteId : (keyKindOf(key).siteOf?.(key) ?? null);
  const jobs = ledger.jobs.filter(
    ({ visit, siteId }) => siteId === (asked ?? siteId) && visit.userId === (userId ?? visit.userId),
  );
  const job = inquiry.pick(jobs, ({ blockedBy, overlaps }) => blockedBy ?? overlaps);
  const locks = { store: study.backend, keyKinds: ['lock'], orderBy: 'e.moment DESC', limit: 1 };
  const [newest] = study.replica.entries(locks);
  const site = asked ?? job?.siteId ?? (newest && keyKindOf(newest.key).siteOf?.(newest.key)) ?? null;
  const [lock] = study.replica.entries({
    ...locks,
    where: 'e.key = (SELECT id FROM keys WHERE name = ?)',
    params: [lockKey(site ?? 0)],
  });
  const other = (job?.blockedBy ?? job?.overlaps)?.visit;
  const params = {
    site: study.names.site(site ?? 0),
    ...(lock && aboutLock(study, lock)),
    ...(other && { holder: study.names.user(other.userId), began: inquiry.stamp(other.time) }),
  };
  const tell: Tell = (cause, moment, more) => cause(inquiry, moment, { ...params, ...more });
  const siteId = site ?? 1;
  const context = { op: 'context', page: `items/${String(siteId)}`, userId: inquiry.userId ?? 1 };
  return {
    fate: inquiry.pageUnsure || site === null ? inquiry.unplaced : judge(lock, job, tell),
    kinds: ['lock'],
    key: site === null ? undefined : lockKey(site),
    owner: lockOwner,
    request: job?.visit,
    events: [other],
    moments: () =>
      momentsOf(jobs.flatMap(({ visit, blockedBy, overlaps }) => ((blockedBy ?? overlaps) ? visit : []))),
    entries: lock ? [lock] : [],
    story: {
      write: [context, { op: 'lock', job: 'Import', siteId }],
      look: [{ op: 'lock', job: 'BulkUpdate', siteId }],
    },
  };
}

const locksAreOn = ({ study }: Inquiry) =>
  study.settings['General.BlockSiteTaskWhileRunning'].value && study.releaseHas('locks');

export const taskBlocked = (inquiry: Inquiry): Trail =>
  traceLock(inquiry, (lock, job, tell) => {
    const [{ study }, request] = [inquiry, job?.visit];
    if (study.backend === 'redis' || !locksAreOn(inquiry))
      return tell(causes.neverBlocks, null, { why: plain(study.backend) });
    if (job?.blockedBy && (job.blockedBy.until !== undefined || !lock))
      return tell(causes.blocked, job.visit.time);
    if (!lock) return inquiry.uncaptured ?? tell(causes.free, request?.time);
    const renewed = study.clock.toDatabase(lock.moment ?? 0);
    const is = (state: 'held' | 'future') => locksIn(study, state).some(({ id }) => id === lock.id);
    if (is('future')) return tell(causes.future, request?.time);
    const taken = lock.createdTime;
    if (inquiry.when !== null && taken !== null && taken > Math.max(inquiry.when, request?.time ?? 0) + slack)
      return tell(causes.takenLater, inquiry.when, { taken: inquiry.stamp(taken) });
    if (is('held')) return tell(causes.held, request?.time ?? renewed);
    const asked = request?.time ?? inquiry.when;
    const blockedThen =
      asked !== null &&
      lock.details?.userId !== inquiry.userId &&
      (taken ?? Infinity) <= asked + slack &&
      asked <= renewed + lockHeldFor;
    return blockedThen ? tell(causes.wasHeld, asked) : tell(causes.lapsed, renewed);
  });

export const tasksOverlap = (inquiry: Inquiry): Trail =>
  traceLock(inquiry, (lock, job, tell) => {
    const [{ study }, request] = [inquiry, job?.visit];
    if (!locksAreOn(inquiry)) return tell(causes.switchedOff);
    if (study.backend === 'redis') return tell(causes.unread, request?.time);
    if (lock && locksIn(study, 'void').some(({ id }) => id === lock.id))
      return tell(causes.lapsed, lock.updatedTime);
    // The log does not show whether a job that met another's lock was refused, or found it void.
    const jobs = inquiry.ledger.jobs.filter(({ siteId }) => siteId === job?.siteId);
    const areApart = job && jobs.every(({ until, blockedBy, overlaps }) => until && !blockedBy && !overlaps);
    return areApart ? tell(causes.apart) : lacks(inquiry, 'fresh');
  });
