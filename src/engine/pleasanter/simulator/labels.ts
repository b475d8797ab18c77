import type { Names } from '../../model/application.ts';
import type { Decoded, Entry } from '../../model/entry.ts';
import { defineMessages, just, type Message, type Param } from '../../model/message.ts';
import type { FieldSplit, Slot } from '../../model/simulation.ts';
import { code, secret, type Labelled } from '../../model/tagged.ts';
import { keyKindOf, redisNames } from '../catalog/index.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Item } from './item.ts';

const slotValueLength = 400;

const roles = defineMessages('minted', {
  B: { en: "the browser's GUID ({guid})", ja: 'ブラウザの GUID（{guid}）' },
  C: { en: "the ticket's GUID ({guid})", ja: '認証チケットの GUID（{guid}）' },
  F: { en: 'a throwaway GUID ({guid})', ja: '使い捨ての GUID（{guid}）' },
});

export type ItemNames = Pick<Names, 'owner' | 'key' | 'page'>;

/** Tags what a simulation handles. What the script says, or the simulation made up, is shown; the rest is the case's. */
export class Labels implements ItemNames {
  readonly #study: PleasanterStudy;
  readonly #names: ItemNames;
  readonly #open = new Set<string>(['']);
  readonly #typed = new Set<string>();
  readonly #minted = new Map<string, Message>();
  #mintCount = 0;

  constructor(study: PleasanterStudy, names: ItemNames = study.names) {
    this.#study = study;
    this.#names = names;
  }

  /** Declares that a text came from the user or from the simulation alone. */
  open<Text extends string>(text: Text): Text {
    this.#open.add(text);
    return text;
  }

  /** As `open`, for a value that the user wrote out. It is shown as it is, whatever its key would make of it. */
  typed(value: string): string {
    if (value !== '') this.#typed.add(value);
    return this.open(value);
  }

  /** Numbered, so that a script gives the same result every time. `D` is for a data-protection key. */
  mint(mark: keyof typeof roles | 'D'): string {
    const head = `${mark}${String(++this.#mintCount).padStart(3, '0')}`;
    const guid = this.open(`${head}${mark}`.padEnd(32, '0'));
    if (mark !== 'D') this.#minted.set(guid, roles[mark]({ guid: code(`${head}…`) }));
    return guid;
  }

  isOpen(text: string): boolean {
    return this.#open.has(text);
  }

  owner(name: string): Labelled {
    return this.#name(name, this.#names.owner(name));
  }

  /** An owner in a sentence. A GUID that the simulation made up is called by what it is for. */
  holder(name: string): Param {
    return this.#minted.get(name) ?? this.owner(name);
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
    const text =
      item.value.length > slotValueLength ? `${item.value.slice(0, slotValueLength)}…` : item.value;
    return {
      store: item.store,
      owner: this.owner(item.owner),
      key: this.key(item.key),
      page: this.page(item.page),
      ...(item.store === 'redis' ? redisNames(item, this) : { hash: null, field: null }),
      value: { ...this.value(item), text },
      summary: this.#typed.has(item.value) ? just(code(text)) : this.decode(item).summary,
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
