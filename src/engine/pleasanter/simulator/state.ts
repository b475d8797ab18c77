import { storeLimit, type SlotChange, type StoreState } from '../../model/simulation.ts';
import { plain } from '../../model/tagged.ts';
import { redisNames } from '../catalog/index.ts';
import { hashOf } from '../store/field.ts';
import { identityOf, type Item } from './item.ts';
import type { Labels } from './labels.ts';

const slotLimit = 500;

function changeOf(before: Item | undefined, after: Item | undefined): SlotChange['change'] {
  if (!before) return 'added';
  if (!after) return 'removed';
  if (
    before.value !== after.value ||
    before.readOnce !== after.readOnce ||
    before.userArea !== after.userArea
  )
    return 'changed';
  return before.updatedTime === after.updatedTime && before.expiresAt === after.expiresAt
    ? 'same'
    : 'renewed';
}

/** Pairs the items before a step with those after it, in order of owner and key. */
export function slotChanges(
  before: Item[],
  after: Item[],
  labels: Labels,
): { slots: SlotChange[]; omitted: number } {
  const [earlier, later] = [before, after].map(
    (items) => new Map(items.map((item) => [identityOf(item), item])),
  );
  const pairs = [...new Set([...before, ...after].map(identityOf))].sort().map((identity) => {
    const [was, is] = [earlier?.get(identity), later?.get(identity)];
    return { was, is, change: changeOf(was, is) };
  });
  if (pairs.length > slotLimit)
    pairs.sort((a, b) => Number(a.change === 'same') - Number(b.change === 'same'));
  const slots = pairs.slice(0, slotLimit).map(({ was, is, change }) => ({
    change,
    before: was ? labels.slot(was) : null,
    after: is ? labels.slot(is) : null,
  }));
  return { slots, omitted: pairs.length - slots.length };
}

export function storeState(items: Iterable<Item>, labels: Labels): StoreState {
  const state: StoreState = { rdb: [], redis: [], complete: true };
  const hashes = new Map<string, StoreState['redis'][number]>();
  let count = 0;
  for (const item of items) {
    if (++count > storeLimit) return { ...state, complete: false };
    const { readOnce, userArea, creator, updator, expiresAt } = item;
    if (item.store === 'rdb') {
      const [owner, key, page] = [labels.owner(item.owner), labels.key(item.key), labels.page(item.page)];
      state.rdb.push({ owner, key, page, value: labels.value(item), readOnce, userArea, creator, updator });
      continue;
    }
    const { hash, field } = redisNames(item, labels);
    let listed = hashes.get(hashOf(item.owner, readOnce));
    if (!listed) {
      listed = {
        hash,
        fields: [],
        expiresAt: expiresAt === null ? null : plain(new Date(expiresAt).toISOString()),
      };
      hashes.set(hash.text, listed);
      state.redis.push(listed);
    }
    listed.fields.push([field, labels.value(item)]);
  }
  return state;
}
