import { defineMessages, duration } from '../../../model/message.ts';
import { instantIn, parseObject } from '../../catalog/values/json.ts';
import { lockHeldFor, lockKey, lockOwner, lockRenewedAfter } from '../../store/lock.ts';
import { get } from '../get.ts';
import { remove } from '../remove.ts';
import { carriedOn, text } from '../../../model/script-fields.ts';
import { defineOperation } from '../script/operation.ts';
import { set } from '../set.ts';
import type { Job, World } from '../world.ts';
import { siteId } from './common-fields.ts';

const own = defineMessages('op.lock-field', {
  job: { en: 'Job', ja: '処理' },
  off: {
    en: 'Locks are off, so every job runs and nothing is written.',
    ja: '排他制御が無効のため、常に実行され、何も書き込みません。',
  },
});

const job = carriedOn(text(own.job(), 'Import'));
const areOn = ({ switches, store }: World) => switches.locks && store.study.releaseHas('locks');

function write({ store }: World, name: string, held: Job): void {
  held.wroteAt = store.now;
  const lock = {
    SiteId: held.siteId,
    UserId: held.context.userId,
    Comment: name,
    UpdatedTime: new Date(store.now).toISOString(),
  };
  set(store, held.context, lockKey(held.siteId), store.labels.open(JSON.stringify(lock)), {
    owner: lockOwner,
  });
}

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
      ja: '別の処理がロック中ですが、Get がそのフィールドを返さないため、実行されてしまいます。',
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
    if (!areOn(world)) return { outcome: own.off(), result: { granted: true } };
    const key = lockKey(step.siteId);
    const ageOf = (value = '') => store.now - (instantIn(parseObject(value)?.UpdatedTime) ?? -Infinity);
    const found = get(store, context, { owner: lockOwner }).get(key);
    const age = ageOf(found?.value);
    if (age <= lockHeldFor)
      return { outcome: say.denied({ age: duration(age) }), result: { granted: false } };
    const overlaps = [...world.jobs.values()].some(
      (other) =>
        other.siteId === step.siteId && other.wroteAt !== null && store.now - other.wroteAt <= lockHeldFor,
    );
    write(world, step.job, started);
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
    if (!held || !areOn(world)) return { outcome: own.off() };
    if (held.wroteAt !== null && world.store.now - held.wroteAt < lockRenewedAfter)
      return { outcome: say.early() };
    write(world, step.job, held);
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
    held.wroteAt = null;
    remove(world.store, held.context, lockKey(held.siteId), { owner: lockOwner });
    return { outcome: say.removed() };
  },
});
