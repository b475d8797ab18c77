import { defineMessages } from '../../model/message.ts';
import { redisNames } from '../catalog/index.ts';
import { fieldOf, hashOf } from '../store/field.ts';
import { redis } from './commands.ts';
import { StoreError } from './item.ts';
import type { Context, SessionStore } from './store.ts';
import { each } from './trace.ts';

const say = defineMessages('remove', {
  title: { en: 'Remove {key} from {owner}', ja: '{owner} の {key} を削除（Remove）' },
  removed: { en: 'Its key matches.', ja: 'キーが一致します。' },
  missed: {
    en: 'Remove never touches Redis, so the field stays.',
    ja: 'Remove は Redis を操作しないため、フィールドは残ります。',
  },
  field: { en: 'Delete {key} from Redis directly', ja: 'Redis から {key} を直接削除' },
  hash: { en: 'Delete the hash {owner}', ja: 'ハッシュ {owner} を削除' },
  abandon: { en: 'Abandon {owner}', ja: '{owner} のセッションを破棄（Abandon）' },
  owned: { en: 'Everything that this GUID owns goes.', ja: 'この GUID の値はすべて削除されます。' },
  spared: { en: 'The _readOnce hash is left behind.', ja: '_readOnce のハッシュは削除されずに残ります。' },
});

export function remove(
  store: SessionStore,
  context: Context,
  key: string,
  options: { owner?: string | undefined; page?: boolean } = {},
): void {
  const { rows, labels } = store;
  const { owner = context.guid } = options;
  const page = options.page ? context.page : undefined;
  const title = () => say.title({ key: labels.key(key), owner: labels.holder(owner) });
  if (page === null) {
    store.trace.note(title());
    throw new StoreError('sql');
  }
  const gone = rows.matching(owner, key, page);
  rows.delete(gone);
  store.witness?.lost(gone, 'removed');
  const missed = store.usesRedis
    ? store.hashes.of(owner).filter((field) => field.key === key && (page ?? field.page) === field.page)
    : [];
  if (missed.length > 0) store.trace.mark('trouble');
  store.trace.add(() => ({
    title: title(),
    commands: [
      store.sql(
        [
          'DELETE FROM "Sessions" WHERE "SessionGuid" = ? AND "Key" = ?',
          labels.owner(owner),
          labels.key(key),
        ],
        page !== undefined && ['AND "Page" = ?', labels.page(page)],
      ),
    ],
    weighed: [...each(gone, 'deleted', say.removed()), ...each(missed, 'kept', say.missed())],
  }));
}

/** What a few callers do in place of Remove under Redis, since their release mended it. */
export function removeField(store: SessionStore, owner: string, key: string, page: string): void {
  const gone = store.hashes.delete(owner, fieldOf({ key, page }));
  store.witness?.lost(gone, 'removed');
  store.trace.add(() => {
    const { hash, field } = redisNames({ owner, key, page, readOnce: false }, store.labels);
    return {
      title: say.field({ key: store.labels.key(key) }),
      commands: [redis('HDEL', hash, field)],
      weighed: each(gone, 'deleted', say.removed()),
    };
  });
}

export function removeHash(store: SessionStore, owner: string): void {
  const gone = store.hashes.delete(owner);
  store.witness?.lost(gone, 'abandoned');
  const spared = store.hashes.of(hashOf(owner, true));
  store.trace.add(() => ({
    title: say.hash({ owner: store.labels.owner(owner) }),
    commands: [redis('UNLINK', store.labels.owner(owner))],
    weighed: [...each(gone, 'deleted', say.owned()), ...each(spared, 'kept', say.spared())],
  }));
}

export function abandon(store: SessionStore, { guid }: Context): void {
  if (store.usesRedis) removeHash(store, guid);
  const gone = [...store.rows.of(guid)];
  store.rows.delete(gone);
  store.witness?.lost(gone, 'abandoned');
  store.trace.add(() => ({
    title: say.abandon({ owner: store.labels.holder(guid) }),
    commands: [store.sql(['DELETE FROM "Sessions" WHERE "SessionGuid" = ?', store.labels.owner(guid)])],
    weighed: each(gone, 'deleted', say.owned()),
  }));
}
