import { defineMessages, duration } from '../../../model/message.ts';
import { carriedOn, text } from '../../../model/script-fields.ts';
import { lockHeldFor, lockRenewedAfter } from '../../store/lock.ts';
import { vocabulary } from '../../vocabulary.ts';
import { findLock, locksAreOn, releaseLock, writeLock } from '../pipeline/locks.ts';
import { defineOperation } from '../script/operation.ts';
import type { Job } from '../world.ts';
import { siteId } from './common-fields.ts';

const own = defineMessages('op.lock-field', {
  job: vocabulary.job,
  off: {
    en: 'Locks are off, so every job runs and nothing is written.',
    ja: '排他制御が無効のため、常に実行され、何も書き込みません。',
  },
});

const job = carriedOn(text(own.job(), 'Import'));

export const lockOperation = defineOperation({
  op: 'lock',
  group: 'store',
  title: { en: 'Start a bulk job', ja: '一括処理の開始' },
  help: {
    en: "Asks for a site's lock. The job keeps the current context.",
    ja: 'サイトのロックを要求します。処理は現在のリクエストの状態を引き継ぎます。',
  },
  fields: { job, siteId },
  texts: {
    granted: { en: 'No lock is stored, so it is granted.', ja: 'ロックがないため、実行できます。' },
    lapsed: {
      en: 'The stored lock is void, so it is taken over.',
      ja: '既存のロックは失効しているため、引き継いで実行します。',
    },
    unseen: {
      en: 'It is granted, though another job holds the lock: Get drops that field.',
      ja: '別の処理がロック中ですが、そのロックを読み込めないため、同時に実行されます。',
    },
    denied: {
      en: 'Refused: another job renewed the lock {age} ago.',
      ja: '別の処理が {age}前にロックを更新しているため、実行できません。',
    },
  },
  run(world, step, say) {
    const { store, context } = world;
    const started: Job = { context, siteId: step.siteId, wroteAt: null };
    world.jobs.set(step.job, started);
    if (!locksAreOn(world)) return { outcome: own.off(), result: { granted: true } };
    const { found, age } = findLock(world, started);
    if (age <= lockHeldFor)
      return { outcome: say.denied({ age: duration(age) }), result: { granted: false } };
    const overlaps = [...world.jobs.values()].some(
      (other) =>
        other.siteId === step.siteId && other.wroteAt !== null && store.now - other.wroteAt <= lockHeldFor,
    );
    writeLock(world, step.job, started);
    const unseen = store.usesRedis && overlaps;
    return {
      outcome: found ? say.lapsed() : unseen ? say.unseen() : say.granted(),
      result: { granted: true },
      trouble: unseen,
    };
  },
});

export const refreshOperation = defineOperation({
  op: 'refresh',
  group: 'store',
  title: { en: 'Renew a lock', ja: 'ロックの更新' },
  help: {
    en: "The job's loop rewrites its lock, at most every 30 seconds.",
    ja: '処理中のループがロックを書き直します（30 秒に 1 回まで）。',
  },
  fields: { job },
  texts: {
    renewed: {
      en: 'The lock is rewritten, whoever holds it now.',
      ja: '現在の保持者にかかわらず、ロックを書き直します。',
    },
    early: {
      en: 'Under 30 seconds have passed, so nothing is written.',
      ja: '30 秒経過していないため、何も書き込みません。',
    },
  },
  run(world, step, say) {
    const held = world.jobs.get(step.job);
    if (!held || !locksAreOn(world)) return { outcome: own.off() };
    if (held.wroteAt !== null && world.store.now - held.wroteAt < lockRenewedAfter)
      return { outcome: say.early() };
    writeLock(world, step.job, held);
    return { outcome: say.renewed() };
  },
});

export const unlockOperation = defineOperation({
  op: 'unlock',
  group: 'store',
  title: { en: 'End a bulk job', ja: '一括処理の終了' },
  help: {
    en: 'Removes the lock, even if another job has taken it over.',
    ja: 'ロックを削除します。別の処理が引き継いでいても削除します。',
  },
  fields: { job },
  texts: {
    removed: { en: 'The lock is removed from the database.', ja: 'データベースからロックを削除します。' },
    never: { en: 'The job held no lock.', ja: 'この処理はロックを持っていません。' },
  },
  run(world, step, say) {
    const held = world.jobs.get(step.job);
    if (!held || held.wroteAt === null) return { outcome: say.never() };
    releaseLock(world, held);
    return { outcome: say.removed() };
  },
});
