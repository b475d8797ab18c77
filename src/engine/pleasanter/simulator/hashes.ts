import { fieldOf, hashOf, ownerOfHash } from '../store/field.ts';
import type { Base } from './base.ts';
import type { Item } from './item.ts';

/** Redis, as an overlay on the base. A hash is its fields, each of which carries the hash's expiry. */
export class Hashes {
  readonly #base: Base;
  readonly #byName = new Map<string, Item[]>();
  readonly #onExpiry: (fields: Item[]) => void;
  /** As in Redis, a hash whose time is up goes when it is next touched, or at a sweep. */
  now: number;

  constructor(base: Base, now: number, onExpiry: (fields: Item[]) => void) {
    this.#base = base;
    this.#onExpiry = onExpiry;
    this.now = now;
  }

  of(hash: string): Item[] {
    let fields = this.#byName.get(hash);
    if (fields && this.#isLive(fields)) return fields;
    if (fields) this.#onExpiry(fields);
    this.#byName.set(hash, (fields = fields ? [] : this.peek(hash)));
    return fields;
  }

  /** As `of`, without keeping the hash in memory. */
  peek(hash: string): Item[] {
    const { owner, readOnce } = ownerOfHash(hash);
    const fields =
      this.#byName.get(hash) ??
      this.#base.items(owner, 'redis').filter((field) => field.readOnce === readOnce);
    return this.#isLive(fields) ? fields : [];
  }

  loaded(): Item[] {
    return [...this.#byName.values()].flat();
  }

  /** Writes a field and sets the expiry of its hash. Gives the field as stored, and the one that it replaced. */
  set(item: Item, expiresAt: number): { stored: Item; old: Item | undefined } {
    const hash = hashOf(item.owner, item.readOnce);
    const [fields, name] = [this.of(hash), fieldOf(item)];
    const at = fields.findIndex((field) => fieldOf(field) === name);
    const stored = { ...item, ...ownerOfHash(hash), expiresAt };
    this.#byName.set(hash, at < 0 ? [...fields, stored] : fields.with(at, stored));
    this.expire(hash, expiresAt);
    return { stored, old: fields[at] };
  }

  /** A time that is not in the future deletes the hash. */
  expire(hash: string, expiresAt: number): void {
    const fields = this.#byName.get(hash) ?? this.peek(hash);
    const renewed = (field: Item) => (field.expiresAt === expiresAt ? field : { ...field, expiresAt });
    this.#byName.set(hash, expiresAt > this.now ? fields.map(renewed) : []);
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

  /** Gives the loaded fields that have expired since they were last touched. */
  sweep(): Item[] {
    const expired = [...this.#byName].filter(([, fields]) => !this.#isLive(fields));
    for (const [hash] of expired) this.of(hash);
    return expired.flatMap(([, fields]) => fields);
  }

  #isLive(fields: Item[]): boolean {
    return (fields[0]?.expiresAt ?? Infinity) >= this.now;
  }
}
