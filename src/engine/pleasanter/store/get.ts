import { fieldOf, splitField, type Address } from './field.ts';

export interface Stored extends Address {
  readOnce: boolean | null;
  userArea: boolean | null;
}

export interface GetRequest {
  /** Null for a context without item lookup or without HTTP. */
  page: string | null;
  /** Whether the owner was named, even if it equals the default GUID. */
  explicitOwner: boolean;
  includeUserArea: boolean;
  /** Whether the request has an API body. */
  api: boolean;
}

export interface Considered<Item> {
  item: Item;
  /** `renamed`: Redis returns it under another key than the one meant. */
  fate: 'kept' | 'renamed' | 'other-page' | 'split' | 'user-area';
  /** Its key in the dictionary, or null if it was dropped. */
  readAs: string | null;
}

export interface GetResult<Item> {
  considered: Considered<Item>[];
  /** Empty if Get throws. */
  values: Map<string, Item>;
  /** The two items under one key that make Get throw. */
  duplicate: { key: string; items: [Item, Item] } | null;
  /** The ReadOnce items that this Get deletes. */
  consumed: Item[];
}

function toDictionary<Item>(considered: Considered<Item>[]): Pick<GetResult<Item>, 'values' | 'duplicate'> {
  const values = new Map<string, Item>();
  for (const { item, readAs } of considered) {
    if (readAs === null) continue;
    const earlier = values.get(readAs);
    if (earlier) return { values: new Map(), duplicate: { key: readAs, items: [earlier, item] } };
    values.set(readAs, item);
  }
  return { values, duplicate: null };
}

/** Get on one owner's rows. `samePage` is the database's comparison, which may fold case. */
export function getFromRdb<Item extends Stored>(
  rows: readonly Item[],
  request: GetRequest,
  samePage: (a: string, b: string) => boolean = (a, b) => a === b,
): GetResult<Item> {
  const considered = rows.map((item): Considered<Item> => {
    const onPage = samePage(item.page, '') || (request.page !== null && samePage(item.page, request.page));
    if (!onPage) return { item, fate: 'other-page', readAs: null };
    if (item.userArea && !request.includeUserArea) return { item, fate: 'user-area', readAs: null };
    return { item, fate: 'kept', readAs: item.key };
  });
  // The DELETE shares a batch with the SELECT, so it has run even if the dictionary then throws.
  const { values, duplicate } = toDictionary(considered);
  return { considered, values, duplicate, consumed: request.api ? [] : rows.filter((row) => row.readOnce) };
}

/** Get on the fields of one owner's hash and of its `_readOnce` hash. */
export function getFromRedis<Item extends Stored>(
  fields: readonly Item[],
  request: GetRequest,
): GetResult<Item> {
  const once = fields.filter((field) => field.readOnce);
  const everyPage = request.page === null && !request.explicitOwner;
  const considered = [...fields.filter((field) => !field.readOnce), ...once].map((item): Considered<Item> => {
    const read = splitField(fieldOf(item));
    if (read.page === null || everyPage || read.page === request.page) {
      return { item, fate: read.key === item.key ? 'kept' : 'renamed', readAs: read.key };
    }
    const intact = read.key === item.key && read.page === item.page;
    return { item, fate: intact ? 'other-page' : 'split', readAs: null };
  });
  const { values, duplicate } = toDictionary(considered);
  // The hash is deleted after the merge, so a throw leaves it in place.
  return { considered, values, duplicate, consumed: duplicate ? [] : once };
}

/** The key under which a Get on this page returns one field; null if it drops it. */
export const keyReadOn = (page: string | null, field: Stored): string | null =>
  getFromRedis([field], { page, explicitOwner: true, includeUserArea: false, api: false }).considered[0]
    ?.readAs ?? null;

/** Whether a Get on the page that its writer meant gives the field back under its own key. */
export const isRestorable = (field: Stored): boolean => keyReadOn(field.page || null, field) === field.key;

export const getFrom = { rdb: getFromRdb, redis: getFromRedis };
