import { code } from '../../model/tagged.ts';
import type { AspNetStudy } from '../study.ts';
import { Clock } from './clock.ts';
import { itemName } from './from-case.ts';
import { typedItem, type Item, type Items, type TypedValue } from './items.ts';
import type { Config } from './script/setup.ts';
import { SessionStore, type SessionId, type Visitor } from './store.ts';

export interface Browser {
  /** `refused`: its definition says that it takes cookies, but it does not. `unsupported`: the definition says so. */
  cookies: 'accepted' | 'refused' | 'unsupported';
  cookie?: SessionId;
  /** The request whose response set that cookie. */
  cookieFrom?: Visitor | undefined;
  /** Whether it holds the cookie of AutoDetect's test. */
  tested?: boolean;
  /** What the addresses of its links carry: `S(id)`, and `X(1)` once the test has failed. */
  address: { id?: SessionId; marked?: boolean };
}

/** Everything that a script acts on. */
export class World {
  readonly config: Config;
  readonly study: AspNetStudy;
  readonly clock = new Clock();
  readonly store: SessionStore;
  readonly browsers = new Map<string, Browser>();
  /** By server and session id: how many requests wait for the lock, and when one last reached the store. */
  readonly waiting = new Map<string, number>();
  readonly lastCalls = new Map<string, number>();
  /** Every item that was not a primitive, as it would be if it were not flattened. */
  readonly objects: Items = new Map();
  readonly #flattened: Set<string>;
  #ids = 0;

  constructor(config: Config, study: AspNetStudy) {
    this.config = config;
    this.study = study;
    this.store = new SessionStore(config, this.clock);
    this.#flattened = new Set(config.flatten.map((name) => this.keyOf(name)));
  }

  browser(name: string): Browser {
    const browser = this.browsers.get(name) ?? { cookies: 'accepted', address: {} };
    this.browsers.set(name, browser);
    return browser;
  }

  newId(): SessionId {
    const text = `id-${String(++this.#ids)}`;
    return { text, label: code(text) };
  }

  fold(name: string): string {
    return this.config.mode === 'Core' ? name : name.toLowerCase();
  }

  /** The key of an item that the script names. */
  keyOf(typed: string): string {
    return this.fold(itemName(typed, this.study).name);
  }

  put(items: Items, item: Item): string {
    const key = this.fold(item.name);
    const isObject = item.kind !== 'primitive' && item.kind !== 'damaged';
    if (isObject) this.objects.set(key, item);
    const flat = isObject && this.#flattened.has(key);
    items.set(key, flat ? { ...item, kind: 'primitive', size: item.flatSize ?? item.size } : item);
    return key;
  }

  /** Gives the keys. */
  assign(items: Items, values: Record<string, TypedValue>): string[] {
    this.clock.spend(Object.keys(values).length);
    return Object.entries(values).map(([name, value]) =>
      this.put(items, typedItem(itemName(name, this.study), value, this.config.mode)),
    );
  }
}
