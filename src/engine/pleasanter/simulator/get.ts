import { defineMessages } from '../../model/message.ts';
import type { Command } from '../../model/simulation.ts';
import { code, plain } from '../../model/tagged.ts';
import { hashOf } from '../store/field.ts';
import { getFromRdb, getFromRedis, type Considered, type GetRequest, type GetResult } from '../store/get.ts';
import { redis } from './commands.ts';
import { StoreError, type Item } from './item.ts';
import type { Context, SessionStore } from './store.ts';
import { each, type Weighed } from './trace.ts';

const say = defineMessages('get', {
  title: {
    en: 'Get on {owner}, {paged, select, true {page {page}} other {with no page}}',
    ja: '{owner} の値を読み込み（Get、{paged, select, true {ページ {page}} other {ページなし}}）',
  },
  everywhere: {
    en: 'It has no page, so every request reads it.',
    ja: 'ページの指定がないため、どのリクエストでも読み込まれます。',
  },
  onPage: { en: 'It belongs to this page.', ja: 'このページの値です。' },
  anyPage: {
    en: 'With no page and no explicit GUID, Redis keeps the fields of every page.',
    ja: 'ページも GUID の指定もない場合、Redis ではすべてのページのフィールドが残ります。',
  },
  renamed: {
    en: 'Only the part before the first “_” is taken for its key, so it comes back under another name.',
    ja: '最初の「_」より前だけがキーとみなされるため、別の名前で返ります。',
  },
  'other-page': { en: 'It belongs to another page.', ja: '別のページの値です。' },
  split: {
    en: 'The part after the first “_” is taken for a page, and is not this one.',
    ja: '最初の「_」の次の部分がページとみなされ、このページと一致しません。',
  },
  'user-area': {
    en: 'UserArea rows are loaded only for the Sessions API.',
    ja: 'UserArea の行は、セッション API でのみ読み込まれます。',
  },
  clash: {
    en: 'Two values come back under one key. Neither wins: Get throws.',
    ja: '同じキーの値が 2 つあるため、どちらも使われず、読み込み時に例外が発生します。',
  },
  consumed: {
    en: 'It is ReadOnce, so this Get deletes it.',
    ja: 'ReadOnce の値のため、読み込みと同時に削除されます。',
  },
  consumedUnread: {
    en: 'It is ReadOnce, so this Get deletes it, although it was not read.',
    ja: 'ReadOnce の値のため、このリクエストでは使われないまま削除されます。',
  },
  sparedByApi: {
    en: 'It is ReadOnce, but in the database an API request reads it without deleting it.',
    ja: 'ReadOnce ですが、データベースでは API のリクエストで読み込んでも削除されません。',
  },
  sparedByThrow: {
    en: 'It is ReadOnce, but Get throws before it deletes the hash.',
    ja: 'ReadOnce ですが、ハッシュを削除する前に例外が発生するため、値は残ります。',
  },
  unseen: {
    en: 'It lies in the database, which Get does not read under Redis.',
    ja: 'データベースにありますが、Redis を使う設定ではデータベースを参照しないため、読み込まれません。',
  },
});

export interface GetOptions {
  /** The explicit GUID. */
  owner?: string | undefined;
  includeUserArea?: boolean;
}

function weigh({ item, fate }: Considered<Item>, result: GetResult<Item>, request: GetRequest): Weighed {
  const splitOn = item.store === 'redis' ? request.page : undefined;
  if (result.duplicate?.items.includes(item)) return { item, splitOn, fate: 'clash', why: say.clash() };
  if (fate !== 'kept')
    return { item, splitOn, fate: fate === 'renamed' ? fate : 'dropped', why: say[fate]() };
  if (item.readOnce && result.consumed.length === 0)
    return { item, splitOn, fate, why: item.store === 'rdb' ? say.sparedByApi() : say.sparedByThrow() };
  const why = item.page === '' ? say.everywhere() : request.page === null ? say.anyPage() : say.onPage();
  return { item, splitOn, fate, why };
}

function commandsOf(
  store: SessionStore,
  owner: string,
  request: GetRequest,
  result: GetResult<Item>,
): Command[] {
  const name = store.labels.owner(owner);
  if (!store.usesRedis) {
    const select = store.sql(
      ['SELECT "Key", "Value" FROM "Sessions" WHERE "SessionGuid" = ?', name],
      request.page === null
        ? [`AND "Page" = ''`]
        : [`AND "Page" IN ('', ?)`, store.labels.page(request.page)],
      !request.includeUserArea && ['AND ("UserArea" IS NULL OR "UserArea" = ?)', false],
    );
    const consume = store.sql([
      'DELETE FROM "Sessions" WHERE "SessionGuid" = ? AND "ReadOnce" = ?',
      name,
      true,
    ]);
    return request.api ? [select] : [select, consume];
  }
  const once = store.hashName(owner, true);
  const read = [redis('HGETALL', name)];
  if (result.duplicate?.items.every((item) => !item.readOnce)) return read;
  read.push(redis('EXISTS', once));
  if (result.considered.some(({ item }) => item.readOnce)) read.push(redis('HGETALL', once));
  return result.consumed.length > 0 ? [...read, redis('UNLINK', once)] : read;
}

function tell(store: SessionStore, owner: string, request: GetRequest, result: GetResult<Item>): void {
  const { considered, consumed } = result;
  const unseen =
    store.usesRedis && request.includeUserArea ? store.rows.of(owner).filter((row) => row.userArea) : [];
  if (consumed.length > 0) store.trace.mark('notable');
  store.trace.add(() => {
    const read = new Set(result.values.values());
    const page = request.page === '' ? code('""') : store.labels.page(request.page ?? '');
    return {
      title: say.title({
        owner: store.labels.holder(owner),
        page,
        paged: plain(String(request.page !== null)),
      }),
      commands: commandsOf(store, owner, request, result),
      weighed: [
        ...considered.map((one) => weigh(one, result, request)),
        ...each(unseen, 'dropped', say.unseen()),
        ...consumed.flatMap((item) =>
          each([item], 'deleted', read.has(item) ? say.consumed() : say.consumedUnread()),
        ),
      ],
    };
  });
}

export function get(
  store: SessionStore,
  context: Pick<Context, 'guid' | 'page' | 'api'>,
  options?: GetOptions,
): Map<string, Item> {
  const owner = options?.owner ?? context.guid;
  const request = {
    page: context.page,
    api: context.api,
    explicitOwner: options?.owner !== undefined,
    includeUserArea: options?.includeUserArea ?? false,
  };
  const items = store.heldBy(owner);
  const result = store.usesRedis ? getFromRedis(items, request) : getFromRdb(items, request, store.rows.same);
  if (store.trace.isOn) tell(store, owner, request, result);
  if (result.consumed.length > 0) {
    if (store.usesRedis) store.hashes.delete(hashOf(owner, true));
    else store.rows.delete(result.consumed);
    store.witness?.lost(result.consumed, 'consumed');
  }
  if (result.duplicate) throw new StoreError('duplicate-key');
  return result.values;
}
