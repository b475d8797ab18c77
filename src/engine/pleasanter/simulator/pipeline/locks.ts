import { instantIn, parseObject } from '../../catalog/values/json.ts';
import { lockKey, lockOwner } from '../../store/lock.ts';
import { get } from '../get.ts';
import type { Item } from '../item.ts';
import { remove } from '../remove.ts';
import { set } from '../set.ts';
import type { Job, World } from '../world.ts';

export const locksAreOn = ({ switches, store }: World): boolean =>
  switches.locks && store.study.releaseHas('locks');

/** The lock that a job finds on its site, and its age by the time inside it. */
export function findLock(
  { store }: World,
  { context, siteId }: Job,
): { found: Item | undefined; age: number } {
  const found = get(store, context, { owner: lockOwner }).get(lockKey(siteId));
  return { found, age: store.now - (instantIn(parseObject(found?.value ?? '')?.UpdatedTime) ?? -Infinity) };
}

export function writeLock({ store }: World, name: string, held: Job): void {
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

export function releaseLock({ store }: World, held: Job): void {
  held.wroteAt = null;
  remove(store, held.context, lockKey(held.siteId), { owner: lockOwner });
}
