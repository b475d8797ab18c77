import { readBack, type Address } from './field.ts';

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

type SamePage = (a: string, b: string) => boolean;
type Consider = <Item extends Stored>(
  item: Item,
  request: GetRequest,
  samePage: SamePage,
) => Considered<Item>;

const isEqual: SamePage = (a, b) => a === b;

const asRow: Consider = (item, { page, includeUserArea }, samePage) => {
  const onPage = samePage(item.page, '') || (page !== null && samePage(item.page, page));
  const fate = !onPage ? 'other-page' : item.userArea && !includeUserArea ? 'user-area' : 'kept';
  return { item, fate, readAs: fate === 'kept' ? item.key : null };
};

const asField: Consider = (item, { page, explicitOwner }) => {
  const read = readBack(item);
  const isRead = read.page === null || read.page === page || (page === null && !explicitOwner);
  const isIntact = read.key === item.key && (isRead || read.page === item.page);
  const fate = isRead ? (isIntact ? 'kept' : 'renamed') : isIntact ? 'other-page' : 'split';
  return { item, fate, readAs: isRead ? read.key : null };
};

const none: never[] = [];

export class GetResult<Item extends Stored> {
  /** Empty if Get throws. */
  readonly values = new Map<string, Item>();
  /** The two items under one key that make Get throw. */
  readonly duplicate: { key: string; items: [Item, Item] } | null = null;
  /** The ReadOnce items that this Get deletes. */
  consumed: Item[] = none;
  readonly #items: readonly Item[];
  readonly #consider: Consider;
  readonly #request: GetRequest;
  readonly #samePage: SamePage;
  #considered: Considered<Item>[] | undefined;

  constructor(items: readonly Item[], consider: Consider, request: GetRequest, samePage = isEqual) {
    this.#items = items;
    this.#consider = consider;
    this.#request = request;
    this.#samePage = samePage;
    for (const item of items) {
      const key = consider(item, request, samePage).readAs;
      if (key === null) continue;
      const earlier = this.values.get(key);
      if (earlier) {
        this.values.clear();
        this.duplicate = { key, items: [earlier, item] };
        break;
      }
      this.values.set(key, item);
    }
  }

  /** Worked out only for those who ask why. */
  get considered(): Considered<Item>[] {
    return (this.#considered ??= this.#items.map((item) =>
      this.#consider(item, this.#request, this.#samePage),
    ));
  }
}

const isReadOnce = ({ readOnce }: Stored) => readOnce === true;

/** Get on one owner's rows. `samePage` is the database's comparison, which may fold case. */
export function getFromRdb<Item extends Stored>(
  rows: readonly Item[],
  request: GetRequest,
  samePage?: SamePage,
): GetResult<Item> {
  const result = new GetResult(rows, asRow, request, samePage);
  // The DELETE shares a batch with the SELECT, so it has run even if the dictionary then throws.
  if (!request.api && rows.some(isReadOnce)) result.consumed = rows.filter(isReadOnce);
  return result;
}

/** Get on the fields of one owner's hash and of its `_readOnce` hash. */
export function getFromRedis<Item extends Stored>(
  fields: readonly Item[],
  request: GetRequest,
): GetResult<Item> {
  if (!fields.some(isReadOnce)) return new GetResult(fields, asField, request);
  const once = fields.filter(isReadOnce);
  const result = new GetResult([...fields.filter((field) => !field.readOnce), ...once], asField, request);
  // The hash is deleted after the merge, so a throw leaves it in place.
  if (!result.duplicate) result.consumed = once;
  return result;
}

/** The key under which a Get on this page returns one field; null if it drops it. */
export const keyReadOn = (page: string | null, field: Stored): string | null =>
  getFromRedis([field], { page, explicitOwner: true, includeUserArea: false, api: false }).considered[0]
    ?.readAs ?? null;

/** Whether a Get on the page that its writer meant gives the field back under its own key. */
export const isRestorable = (field: Stored): boolean => keyReadOn(field.page || null, field) === field.key;

export const getFrom = { rdb: getFromRdb, redis: getFromRedis };
