import type { Entry } from '../../model/entry.ts';
import { defineMessage, duration, type Params } from '../../model/message.ts';
import { personal } from '../../model/tagged.ts';
import { second } from '../../model/wall-time.ts';
import { jobTitle } from '../catalog/values/lock-jobs.ts';
import { marks } from '../facts.ts';
import { lockHeldFor } from '../store/lock.ts';
import type { PleasanterStudy } from '../study.ts';
import { newestFirst, when } from './evidence.ts';

const unknown = defineMessage('rule-lock.unknown', { en: 'unknown', ja: '不明' });

/** A dump is dated at its start, and a running job may renew its lock before the table is read. */
export const captureSlack = 60 * second;

type LockState = 'held' | 'future' | 'void';

export function locksNothing({ settings }: PleasanterStudy): boolean {
  const blocking = settings['General.BlockSiteTaskWhileRunning'];
  return !blocking.value && blocking.origin !== 'default';
}

function stateOf(study: PleasanterStudy, lock: Entry): LockState | undefined {
  // The export cut its time off, so it would pass for a stale one.
  if (lock.marks & marks.cut) return undefined;
  if (lock.moment === null || locksNothing(study)) return 'void';
  const age = study.clock.capturedAt.rdb - lock.moment;
  if (age > lockHeldFor) return 'void';
  return age < -captureSlack ? 'future' : 'held';
}

export const locksIn = (study: PleasanterStudy, state: LockState): Entry[] =>
  [...study.replica.entries({ store: 'rdb', keyKinds: ['lock'], orderBy: newestFirst })].filter(
    (lock) => stateOf(study, lock) === state,
  );

/** A lock's `site`, `user` and `job`, and the `time` and `age` that it states itself. */
export function aboutLock(study: PleasanterStudy, lock: Entry): Params {
  const { replica, names, clock } = study;
  const { userId, job } = lock.details ?? {};
  const siteId = replica.key(lock.key)?.siteId;
  const jobName = (text: string) => jobTitle(text) ?? personal('text', text);
  return {
    site: siteId ? names.site(siteId) : names.key(lock.key),
    user: typeof userId === 'number' ? names.user(userId) : unknown(),
    job: typeof job === 'string' ? jobName(job) : unknown(),
    time: when(study, lock.moment),
    age: lock.moment === null ? unknown() : duration(clock.capturedAt[lock.store] - lock.moment),
  };
}
