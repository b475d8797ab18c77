import { fieldOf, hashOf, ownerOfHash } from '../store/field.ts';
import type { Base } from './base.ts';
import { renewed, type Item } from './item.ts';

/** An owner's hash and its `_readOnce` hash. */
type Pair = [plain: Item[], once: Item[]];

/** Two keys can make one field only if the longer holds a `_`. */
const isSameField = (a: Item, b: Item) =>
  a.key === b.key
    ? a.page === b.page
    : (a.key.length > b.key.length ? a : b).key.includes('_') && fieldOf(a) === fieldOf(b);

/** Redis, as an overlay on the base. A hash is its fields, each of which carries the hash's expiry. */
export class Hashes {
  readonly #base: Base;
  readonly #byOwner = new Map<string, Pair>();
  readonly #onExpiry: (fields: Item[]) => void;
  /** As in Redis, a hash whose time is up goes when it is next touched, or at a sweep. */
  now: number;

  constructor(base: Base, now: number, onExpiry: (fields: Item[]) => void) {
    this.#base = base;
    this.#onExpiry = onExpiry;
    this.now = now;
  }

  of(hash: string): Item[] {
    const { owner, readOnce } = ownerOfHash(hash);
    return this.#live(this.#pairOf(owner), readOnce);
  }

  /** The fields of an owner's hash, and then those of its `_readOnce` hash. */
  ofOwner(name: string): Item[] {
    if (ownerOfHash(name).readOnce) return [...this.of(name), ...this.of(hashOf(name, true))];
    const pair = this.#pairOf(name);
    const plain = this.#live(pair, false);
    return this.#live(pair, true).length > 0 ? pair.flat() : plain;
  }

  /** As `ofOwner`, without keeping the owner in memory. */
  peek(owner: string): Item[] {
    return (this.#byOwner.get(owner) ?? this.#captured(owner)).filter(this.#isLive).flat();
  }

  loaded(): Item[] {
    return [...this.#byOwner.values()].flat(2);
  }

  /** Writes a field and sets the expiry of its hash. Gives the field as stored, and the one that it replaced. */
  set(item: Item, expiresAt: number): { stored: Item; old: Item | undefined } {
    const { owner, readOnce } = item.readOnce ? item : ownerOfHash(item.owner);
    const stored = owner === item.owner ? item : { ...item, owner, readOnce };
    stored.expiresAt = expiresAt;
    const pair = this.#pairOf(owner);
    const fields = this.#live(pair, readOnce === true);
    const old = fields.find((field) => isSameField(field, item));
    const written = fields.map((field) => (field === old ? stored : renewed(field, expiresAt)));
    if (!old) written.push(stored);
    pair[readOnce ? 1 : 0] = expiresAt > this.now ? written : [];
    return { stored, old };
  }

  /** Gives the fields that went. */
  delete(hash: string, field?: string): Item[] {
    const fields = this.of(hash);
    const goes = (each: Item) => field === undefined || fieldOf(each) === field;
    this.#put(
      hash,
      fields.filter((each) => !goes(each)),
    );
    return fields.filter(goes);
  }

  /** Gives the fields under their new name. An expiry that is not in the future deletes them. */
  rename(from: string, to: string, expiresAt: number): Item[] {
    const fields = this.delete(from).map((field) => ({ ...field, ...ownerOfHash(to), expiresAt }));
    this.#put(to, expiresAt > this.now ? fields : []);
    return this.of(to);
  }

  /** Gives the loaded fields that have expired since they were last touched. */
  sweep(): Item[] {
    const expired: Item[][] = [];
    for (const [owner, pair] of this.#byOwner) {
      expired.push(...pair.filter((fields) => !this.#isLive(fields)));
      const left = this.#live(pair, false).length + this.#live(pair, true).length;
      if (left === 0 && this.#base.items(owner, 'redis').length === 0) this.#byOwner.delete(owner);
    }
    return expired.flat();
  }

  #captured(owner: string): Pair {
    const fields = this.#base.items(owner, 'redis');
    const hash = (readOnce: boolean) => {
      const own = fields.filter((field) => field.readOnce === readOnce);
      return this.#isLive(own) ? own : [];
    };
    return [hash(false), hash(true)];
  }

  #pairOf(owner: string): Pair {
    let pair = this.#byOwner.get(owner);
    if (!pair) this.#byOwner.set(owner, (pair = this.#captured(owner)));
    return pair;
  }

  #live(pair: Pair, readOnce: boolean): Item[] {
    const fields = pair[readOnce ? 1 : 0];
    if (this.#isLive(fields)) return fields;
    this.#onExpiry(fields);
    return (pair[readOnce ? 1 : 0] = []);
  }

  #put(hash: string, fields: Item[]): void {
    const { owner, readOnce } = ownerOfHash(hash);
    this.#pairOf(owner)[readOnce ? 1 : 0] = fields;
  }

  readonly #isLive = (fields: Item[]): boolean => (fields[0]?.expiresAt ?? Infinity) >= this.now;
}
