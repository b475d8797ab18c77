import type { Message } from '../../model/message.ts';
import type { Action, ApiCall, Command, Consideration } from '../../model/simulation.ts';
import type { Item } from './item.ts';
import type { Labels } from './labels.ts';

const consideredLimit = 200;

export interface Weighed {
  item: Item;
  fate: Consideration['fate'];
  why: Message;
  /** For a Redis field that Get split: the request's page. */
  splitOn?: string | null;
}

export interface Account {
  title: Message;
  commands?: Command[];
  weighed?: Weighed[];
}

export const each = (items: Item[], fate: Weighed['fate'], why: Message): Weighed[] =>
  items.map((item) => ({ item, fate, why }));

/** What a step did. Accounts are worded only if someone looks, since most steps of most runs are not opened. */
export class Trace {
  /** A replay of the log shows no steps, and so has none worded. */
  readonly isOn: boolean;
  #accounts: (() => Account)[] = [];
  /** Set when a value was lost or misread, or something is worth a look. */
  tone: 'plain' | 'notable' | 'trouble' = 'plain';
  call: ApiCall | undefined;

  constructor(isOn = true) {
    this.isOn = isOn;
  }

  add(account: () => Account): void {
    if (this.isOn) this.#accounts.push(account);
  }

  /** A decision that sends nothing to the store. */
  note(title: Message): void {
    this.add(() => ({ title }));
  }

  /** All that was done so far only prepared for this request. */
  serves(request: ApiCall['request']): void {
    this.call = { request, setUp: this.#accounts.length };
  }

  mark(tone: 'notable' | 'trouble'): void {
    if (this.tone !== 'trouble') this.tone = tone;
  }

  clear(): void {
    this.#accounts = [];
    this.call = undefined;
    this.tone = 'plain';
  }

  copy(): Trace {
    const copy = new Trace();
    copy.#accounts = [...this.#accounts];
    copy.call = this.call;
    return copy;
  }

  actions(labels: Labels): Action[] {
    return this.#accounts.map((account) => {
      const { title, commands = [], weighed = [] } = account();
      const considered = weighed.slice(0, consideredLimit).map(({ item, fate, why, splitOn }) => ({
        slot: labels.slot(item),
        fate,
        why,
        split: splitOn === undefined ? null : labels.split(item, splitOn),
      }));
      return { title, commands, considered, omitted: weighed.length - considered.length };
    });
  }
}
