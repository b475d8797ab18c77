import { defineMessages, duration, type Message } from '../../model/message.ts';
import type { Command } from '../../model/simulation.ts';
import { second } from '../../model/wall-time.ts';
import { redisNames } from '../catalog/index.ts';
import { redis, timeArg } from './commands.ts';
import { redisItem, StoreError, type Item } from './item.ts';
import { remove } from './remove.ts';
import type { Context, SessionStore } from './store.ts';
import { each } from './trace.ts';

const say = defineMessages('set', {
  title: { en: 'Set {key} on {owner}', ja: '{owner} に {key} を書き込み（Set）' },
  nullSet: {
    en: 'Set {key} to null. That is a Remove on the default GUID, whatever owner was named',
    ja: '{key} に null を書き込むため、所有者の指定にかかわらず、既定の GUID からの削除（Remove）になります',
  },
  inserted: { en: 'No row matched, so one is inserted.', ja: '一致する行がないため、新しい行を追加します。' },
  updated: { en: 'The matching row is overwritten.', ja: '一致する行を上書きします。' },
  moved: {
    en: 'Without the page flag a row of any page matches, so it is overwritten and loses its page.',
    ja: 'ページを指定しない書き込みはどのページの行にも一致するため、上書きされてページなしになります。',
  },
  folded: {
    en: "The database's collation finds {other} equal, so that row is overwritten and renamed.",
    ja: 'データベースの照合順序では {other} と同じ名前とみなされるため、その行が上書きされ、名前も変わります。',
  },
  cut: {
    en: 'MySQL silently cuts the name to the length of its column.',
    ja: 'MySQL は、列の長さを超えた部分をエラーにせず切り捨てます。',
  },
  userArea: {
    en: 'UserArea values go to the database even under Redis, where Get never looks.',
    ja: 'UserArea の値は Redis を使う設定でもデータベースに書き込まれます。読み込み先は Redis のため、この値は取得できません。',
  },
  violates: {
    en: 'The write would give two rows one primary key, so nothing changes.',
    ja: '2 つの行の主キーが同じになるため、何も変更されません。',
  },
  field: {
    en: 'The field is written, and its whole hash gets a new TTL of {retention}.',
    ja: 'フィールドを書き込み、ハッシュ全体の TTL を {retention} に設定し直します。',
  },
  noTtl: {
    en: 'RetentionPeriod is not above 0, so setting the TTL deletes the hash at once.',
    ja: 'RetentionPeriod が 0 以下のため、TTL の設定と同時にハッシュが消えます。',
  },
});

export interface SetOptions {
  /** The explicit GUID. */
  owner?: string | undefined;
  /** Whether the value belongs to the context's page. */
  page?: boolean;
  readOnce?: boolean;
  userArea?: boolean;
}

const titleOf = ({ labels }: SessionStore, { key, owner }: Item) =>
  say.title({ key: labels.key(key), owner: labels.holder(owner) });

function tellField(store: SessionStore, meant: Item, stored: Item): void {
  const { retention } = store.study.clock;
  store.trace.add(() => {
    const { hash, field } = redisNames(meant, store.labels);
    return {
      title: titleOf(store, meant),
      commands: [
        redis('HMSET', hash, field, store.labels.value(meant)),
        redis('EXPIRE', hash, retention / second),
      ],
      weighed:
        retention > 0
          ? each([stored], 'written', say.field({ retention: duration(retention) }))
          : each([redisItem(meant)], 'deleted', say.noTtl()),
    };
  });
}

function setField(store: SessionStore, item: Item): void {
  const { retention } = store.study.clock;
  const { stored, old } = store.hashes.set(item, store.now + retention);
  store.witness?.wrote(stored, old);
  if (retention <= 0) store.witness?.lost([stored], 'timed-out');
  if (store.trace.isOn) tellField(store, item, stored);
}

function rowCommands(store: SessionStore, row: Item, byPage: boolean, inserts: boolean): Command[] {
  const { labels } = store;
  const [owner, key, page] = [labels.owner(row.owner), labels.key(row.key), labels.page(row.page)];
  const time = timeArg(row.updatedTime ?? 0);
  const values = [owner, key, page, labels.value(row), row.readOnce, row.userArea, row.updator, time];
  const columns = [
    'SessionGuid',
    'Key',
    'Page',
    'Value',
    'ReadOnce',
    'UserArea',
    'Updator',
    'UpdatedTime',
  ].map((name) => `"${name}"`);
  const update = store.sql(
    [`UPDATE "Sessions" SET ${columns.map((column) => `${column} = ?`).join(', ')}`, ...values],
    ['WHERE "SessionGuid" = ? AND "Key" = ?', owner, key],
    byPage && ['AND "Page" = ?', page],
  );
  const insert = store.sql(
    [`INSERT INTO "Sessions" (${columns.join(', ')}, "Creator", "CreatedTime")`],
    ['VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values, row.creator, time],
  );
  return inserts ? [update, insert] : [update];
}

function whyWritten(store: SessionStore, meant: Item, stored: Item, old: Item | undefined): Message {
  if (stored.key !== meant.key || stored.page !== meant.page) return say.cut();
  if (old && old.key !== meant.key) return say.folded({ other: store.labels.key(old.key) });
  if (old && !store.rows.same(old.page, meant.page)) return say.moved();
  if (store.usesRedis) return say.userArea();
  return old ? say.updated() : say.inserted();
}

/** `stored` is unset where the write failed. */
function tellRow(store: SessionStore, meant: Item, byPage: boolean, stored?: Item, old?: Item): void {
  const { rows, labels, trace } = store;
  const clashing = stored ? [] : rows.matching(meant.owner, meant.key, byPage ? meant.page : undefined);
  if (stored) {
    for (const name of ['owner', 'key', 'page'] as const)
      if (labels.isOpen(meant[name])) labels.open(stored[name]);
    if (stored.key !== (old ?? meant).key || stored.page !== (old ?? meant).page) trace.mark('trouble');
  }
  trace.add(() => ({
    title: titleOf(store, meant),
    commands: rowCommands(store, meant, byPage, !(old ?? clashing[0])),
    weighed: stored
      ? each([stored], 'written', whyWritten(store, meant, stored, old))
      : each(clashing, 'clash', say.violates()),
  }));
}

function setRow(store: SessionStore, meant: Item, byPage: boolean): void {
  try {
    const { stored, old } = store.rows.write(meant, byPage);
    store.witness?.wrote(stored, old);
    if (store.trace.isOn) tellRow(store, meant, byPage, stored, old);
  } catch (error) {
    tellRow(store, meant, byPage);
    throw error;
  }
}

/**
 * Most writes put back what is there. With no trace to keep the item as it was, it is only dated anew. False if the
 * write does more than that.
 */
function redate(
  store: SessionStore,
  context: Context,
  owner: string,
  key: string,
  page: string,
  value: string,
): boolean {
  const { usesRedis, now } = store;
  const { clock } = store.study;
  const held = store.heldBy(owner);
  let item: Item | undefined;
  for (const each of held) {
    if (each.key !== key) continue;
    if (each.page === page) item = each;
    else if (page === '') return false;
  }
  if (item?.value !== value || item.readOnce || item.userArea || clock.retention <= 0) return false;
  if (usesRedis) {
    for (const field of held) if (!field.readOnce) field.expiresAt = now + clock.retention;
  } else {
    item.updator = context.userId;
    item.updatedTime = clock.toDatabase(now);
  }
  context.data.set(key, item);
  store.witness?.wrote(item, item);
  return true;
}

export function set(
  store: SessionStore,
  context: Context,
  key: string,
  value: string | null,
  options?: SetOptions,
): void {
  const byPage = options?.page ?? false;
  if (value === null) {
    if (!context.data.delete(key)) context.data.set(key, null);
    if (store.trace.isOn) store.trace.note(say.nullSet({ key: store.labels.key(key) }));
    remove(store, context, key, { page: byPage });
    return;
  }
  const owner = options?.owner ?? context.guid;
  const page = byPage ? (context.page ?? '') : '';
  const isPlain = !store.trace.isOn && !options?.readOnce && !options?.userArea;
  if (isPlain && redate(store, context, owner, key, page, value)) return;
  const item = redisItem({ owner, key, page, value, readOnce: options?.readOnce ?? false });
  // SessionData takes the value whichever owner is the target.
  context.data.set(key, item);
  if (store.usesRedis && !options?.userArea) {
    setField(store, item);
    return;
  }
  if (byPage && context.page === null && !store.study.releaseHas('nullPageIsEmpty'))
    throw new StoreError('sql');
  item.store = 'rdb';
  item.userArea = options?.userArea ?? false;
  item.creator = item.updator = context.userId;
  item.createdTime = item.updatedTime = store.study.clock.toDatabase(store.now);
  setRow(store, item, byPage);
}
