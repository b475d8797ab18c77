import { fieldOf, hashOf, ownerOfHash } from '../store/field.ts';
import type { Base } from './base.ts';
import type { Item } from './item.ts';

/** Redis, as an overlay on the base. A hash is its fields, each of which carries the hash's expiry. */
export class Hashes {
  readonly #base: Base;
  readonly #byName = new Map<string, Item[]>();
  #now = -Infinity;

  constructor(base: Base) {
    this.#base = base;
  }

  of(hash: string): Item[] {
    const fields = this.peek(hash);
    this.#byName.set(hash, fields);
    return fields;
  }

  /** As `of`, without keeping the hash in memory. */
  peek(hash: string): Item[] {
    const { owner, readOnce } = ownerOfHash(hash);
    return (
      this.#byName.get(hash) ??
      this.#base.items(owner, 'redis').filter((field) => field.readOnce === readOnce && this.#isLive(field))
    );
  }

  loaded(): Item[] {
    return [...this.#byName.values()].flat();
  }

  set(item: Item): void {
    const hash = hashOf(item.owner, item.readOnce);
    const fields = this.of(hash);
    const at = fields.findIndex((field) => fieldOf(field) === fieldOf(item));
    const stored = { ...item, ...ownerOfHash(hash), expiresAt: fields[0]?.expiresAt ?? null };
    this.#byName.set(hash, at < 0 ? [...fields, stored] : fields.with(at, stored));
  }

  /** A time that is not in the future deletes the hash. */
  expire(hash: string, expiresAt: number): void {
    this.#byName.set(
      hash,
      expiresAt > this.#now ? this.of(hash).map((field) => ({ ...field, expiresAt })) : [],
    );
  }

  /** Gives the fields that went. */
  delete(hash: string, field?: string): Item[] {
    const fields = this.of(hash);
    const goes = (each: Item) => field === undefined || fieldOf(each) === field;
    this.#byName.set(
      hash,
      fields.filter((each) => !goes(each)),
    );
    return fields.filter(goes);
  }

  rename(from: string, to: string): void {
    this.#byName.set(
      to,
      this.delete(from).map((field) => ({ ...field, ...ownerOfHash(to) })),
    );
  }

  /** Moves the clock, and gives the loaded fields that expired. */
  advance(now: number): Item[] {
    this.#now = now;
    const expired = this.loaded().filter((field) => !this.#isLive(field));
    for (const hash of new Set(expired.map(({ owner, readOnce }) => hashOf(owner, readOnce))))
      this.#byName.set(
        hash,
        this.of(hash).filter((field) => this.#isLive(field)),
      );
    return expired;
  }

  #isLive(field: Item): boolean {
    return field.expiresAt === null || field.expiresAt >= this.#now;
  }
}
