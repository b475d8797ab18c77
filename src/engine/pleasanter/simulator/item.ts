import type { Entry } from '../../model/entry.ts';
import { fieldOf } from '../store/field.ts';

/** A row or field in a simulation. While a trace is on it is never changed, only replaced, so that the trace can keep it. */
export interface Item extends Omit<Entry, 'id' | 'size' | 'marks' | 'moment' | 'details'> {
  value: string;
  /** What the store's witness knows it by. A renewed or moved copy is still the same value. */
  life?: unknown;
}

/** What stays the same when an item is rewritten in place. */
export const identityOf = (item: Item): string =>
  JSON.stringify(
    item.store === 'rdb' ? [item.owner, item.key, item.page] : [item.owner, item.readOnce, fieldOf(item)],
  );

/** Every item is made here, so that all have one layout: a replay makes millions. It starts as a field with no TTL. */
export const redisItem = (parts: Pick<Item, 'owner' | 'key' | 'page' | 'value' | 'readOnce'>): Item => ({
  store: 'redis',
  userArea: null,
  creator: null,
  updator: null,
  createdTime: null,
  updatedTime: null,
  expiresAt: null,
  owner: parts.owner,
  key: parts.key,
  page: parts.page,
  value: parts.value,
  readOnce: parts.readOnce ?? false,
  life: undefined,
});

/** The same field, with its hash's new expiry. */
export function renewed(field: Item, expiresAt: number): Item {
  if (field.expiresAt === expiresAt) return field;
  const copy = redisItem(field);
  copy.expiresAt = expiresAt;
  copy.life = field.life;
  return copy;
}

/** A failure that Pleasanter would meet too. The script goes on with its next step. */
export class StoreError extends Error {
  readonly code: 'duplicate-key' | 'primary-key' | 'too-long' | 'sql';

  constructor(code: StoreError['code']) {
    super(code);
    this.code = code;
  }
}

/** For a replay, which goes on with the next row of the log as Pleasanter did. */
export function unlessStoreFails(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
  }
}
