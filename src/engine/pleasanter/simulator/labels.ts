import type { Names } from '../../model/application.ts';
import type { Decoded, Entry } from '../../model/entry.ts';
import type { FieldSplit, Slot } from '../../model/simulation.ts';
import { code, secret, type Labelled } from '../../model/tagged.ts';
import { keyKindOf, redisNames } from '../catalog/index.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Item } from './item.ts';

const slotValueLength = 400;

export type ItemNames = Pick<Names, 'owner' | 'key' | 'page'>;

/** Tags what a simulation handles. What the script says, or the simulation made up, is shown; the rest is the case's. */
export class Labels implements ItemNames {
  readonly #study: PleasanterStudy;
  readonly #names: ItemNames;
  readonly #open = new Set<string>(['']);

  constructor(study: PleasanterStudy, names: ItemNames = study.names) {
    this.#study = study;
    this.#names = names;
  }

  /** Declares that a text came from the user or from the simulation alone. */
  open<Text extends string>(text: Text): Text {
    this.#open.add(text);
    return text;
  }

  isOpen(text: string): boolean {
    return this.#open.has(text);
  }

  owner(name: string): Labelled {
    return this.#name(name, this.#names.owner(name));
  }

  key(name: string): Labelled {
    return this.#name(name, this.#names.key(name));
  }

  page(name: string): Labelled {
    return this.#name(name, this.#names.page(name));
  }

  decode(item: Item): Decoded {
    const kind = keyKindOf(item.key);
    const bytes = Buffer.from(item.value);
    const entry: Entry = { ...item, id: 0, size: bytes.length, marks: 0, moment: null, details: null };
    kind.derive?.(entry, bytes, 0, bytes.length);
    return kind.decode(item.value, entry, this.#study);
  }

  value(item: Item): Labelled {
    return this.isOpen(item.value) ? code(item.value) : this.decode(item).value;
  }

  slot(item: Item): Slot {
    const { clock } = this.#study;
    const time = item.updatedTime === null ? item.expiresAt : clock.fromDatabase(item.updatedTime);
    return {
      store: item.store,
      owner: this.owner(item.owner),
      key: this.key(item.key),
      page: this.page(item.page),
      ...(item.store === 'redis' ? redisNames(item, this) : { hash: null, field: null }),
      value: { ...this.value(item), text: item.value.slice(0, slotValueLength) },
      summary: this.decode(item).summary,
      readOnce: item.readOnce ?? false,
      userArea: item.userArea ?? false,
      time: time === null ? null : clock.stamp(time),
    };
  }

  /** The pieces of a secret field are those of its alias, as far as that has any. */
  split(item: Item, requestPage: string | null): FieldSplit {
    const { field } = redisNames(item, this);
    const aliases = field.alias?.split('_') ?? [];
    const segments = field.text
      .split('_', 12)
      .map((text, index) =>
        field.tag === 'shown' || aliases[index] === text
          ? code(text)
          : secret(text, { code: true, alias: aliases[index] }),
      );
    return { segments, requestPage: requestPage === null ? null : this.page(requestPage) };
  }

  #name(name: string, inCase: Labelled): Labelled {
    return this.isOpen(name) && inCase.tag !== 'shown' ? code(name) : inCase;
  }
}
