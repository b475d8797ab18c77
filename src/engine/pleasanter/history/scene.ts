import type { KeyKindId } from '../catalog/key-kind.ts';
import type { Item } from '../simulator/item.ts';
import type { Loaded } from '../simulator/pipeline/request.ts';
import { set, type SetOptions } from '../simulator/set.ts';
import type { Logins } from './logins.ts';
import type { Holder, Life, Visit } from './records.ts';
import type { Routed, Stage } from './stage.ts';

export interface Reading {
  key: string;
  /** What the request was given. */
  item: Item | null | undefined;
  holder?: Holder;
  /** The Page under which it is looked for; unset for a key without one. */
  page?: string;
  opens?: boolean;
  /** The value that the person expected, if they did not get it. */
  missed?: Life | undefined;
}

/** What one action does to the store, after the steps that every request shares. */
export type Act = (scene: Scene) => void;

export type Acts = [controller: string, actions: string[], Act][];

/** The running request, for its action to work on and to tell the ledger what it meant. */
export class Scene {
  readonly stage: Stage;
  readonly logins: Logins;
  routed!: Routed;
  visit!: Visit;
  loaded!: Loaded;
  /** By person and page, the keys of the link tables that they have sorted. */
  readonly sortedTables = new Map<string, Set<string>>();
  /** By person, the notice that their next page should show. */
  readonly notices = new Map<number, Life>();
  /** By person and topic, the value that their next request should find. */
  readonly #expected = new Map<number, Map<string, Life | undefined>>();

  constructor(stage: Stage, logins: Logins) {
    this.stage = stage;
    this.logins = logins;
  }

  /** What an administrator does while switched to someone is no part of what that person expects. */
  get expected(): Map<string, Life | undefined> {
    const { userId, switched } = this.visit;
    let topics = switched ? new Map<string, Life>() : this.#expected.get(userId);
    if (!topics) this.#expected.set(userId, (topics = new Map<string, Life>()));
    return topics;
  }

  /** Notes that the person set a value. */
  wrote(kind: KeyKindId, life = this.stage.lives.latest, userId = this.visit.userId): void {
    if (life && this.stage.ledger.detail === 'all')
      (this.stage.ledger.person(userId).writes[kind] ??= []).push({ visit: this.visit, life });
  }

  /** Sets a value that the log does not tell. */
  set(kind: KeyKindId, key: string, options?: SetOptions): Life | undefined {
    const { store, lives } = this.stage;
    set(store, this.loaded.context, key, '', options);
    this.wrote(kind, lives.latest, this.#person);
    return lives.latest;
  }

  read(kind: KeyKindId, { key, item, holder = 'browser', page = '', opens = true, missed }: Reading): void {
    const { visit, stage } = this;
    const got = item ? stage.lives.of(item) : undefined;
    if (!missed && stage.ledger.detail !== 'all') return;
    const { time, session } = visit;
    const store = stage.store.study.backend;
    const read = { time, session, holder, store, key, page, visit, got, missed, opens };
    (stage.ledger.person(this.#person).reads[kind] ??= []).push(read);
  }

  /** Someone who is not logged in is whoever last was in that browser. */
  get #person(): number {
    return this.visit.userId || (this.visit.session.browser?.userId ?? 0);
  }
}
