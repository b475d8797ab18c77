import type { Message } from '../../model/message.ts';
import type { Labelled } from '../../model/tagged.ts';
import { minute } from '../../model/wall-time.ts';
import type { Clock } from './clock.ts';
import { bytesOf, type Item, type Items } from './items.ts';
import type { Config } from './script/setup.ts';

export interface SessionId {
  text: string;
  label: Labelled;
}

/** What a session or a browser remembers of the request that last touched it. */
export interface Visitor {
  readonly step: number;
  readonly dirty: boolean;
  readonly lost: boolean;
  lose(why: Message): void;
}

export interface Stored {
  readonly id: SessionId;
  /** Null where all servers share it. */
  readonly server: number | null;
  items: Items;
  timeout: number;
  expires: number;
  /** The holder is null for a lock that was there at the start. */
  lock: { since: number; holder: Visitor | null } | null;
  lockCookie: number;
  placeholder: boolean;
  /** What a captured blob holds besides its items, and what compression leaves of it. */
  extraBytes: number;
  compression: number;
  /** The requests whose changes it holds, in order, with the names that each changed. */
  saves: { visit: Visitor; keys: Set<string> }[];
}

export type SessionEnd = 'expired' | 'abandoned' | 'applicationRestart' | 'storeRestart';

/** The sessions of every server. It takes no time; a request pays for each call. */
export class SessionStore {
  readonly #sessions = new Map<string, Stored>();
  readonly #ends = new Map<string, SessionEnd>();
  readonly #config: Config;
  readonly #clock: Clock;

  constructor(config: Config, clock: Clock) {
    this.#config = config;
    this.#clock = clock;
  }

  all(): Stored[] {
    this.#clock.spend(this.#sessions.size / 10);
    return [...this.#sessions.values()];
  }

  find(id: SessionId, server: number): Stored | undefined {
    const session = this.#sessions.get(this.#key(id, server));
    if (!session) return undefined;
    if (this.isGone(session)) {
      this.remove(session, 'expired');
      return undefined;
    }
    if (this.#config.lockExpires && session.lock?.holder && this.isStale(session)) session.lock = null;
    return session;
  }

  /** Why a server does not find a session: how it ended, or the server that has it. Undefined if it never was. */
  whyMissing(id: SessionId, server: number): SessionEnd | number | undefined {
    const elsewhere = () => this.all().find((other) => other.id.text === id.text && !this.isGone(other));
    return this.#ends.get(this.#key(id, server)) ?? elsewhere()?.server ?? undefined;
  }

  isStale({ lock }: Stored): boolean {
    return lock !== null && this.#clock.now - lock.since >= this.#config.executionTimeout;
  }

  /** SQL Server serves an expired row until a job, which runs each minute, deletes it. */
  isGone({ expires }: Stored): boolean {
    const { mode, cleanupJob } = this.#config;
    if (mode !== 'SQLServer') return expires < this.#clock.now;
    return cleanupJob && Math.max(1, Math.floor(expires / minute) + 1) * minute <= this.#clock.now;
  }

  insert(id: SessionId, server: number, state: Partial<Stored>): Stored {
    const timeout = state.timeout ?? this.#config.timeout;
    const session: Stored = {
      id,
      server: this.#home(server),
      items: new Map(),
      timeout,
      expires: this.#clock.now + timeout,
      lock: null,
      lockCookie: 1,
      placeholder: false,
      extraBytes: 0,
      compression: 1,
      saves: [],
      ...state,
    };
    this.#sessions.set(this.#key(id, server), session);
    return session;
  }

  renew(session: Stored): void {
    session.expires = this.#clock.now + session.timeout;
  }

  remove(session: Stored, end: SessionEnd): void {
    const key = this.#key(session.id, session.server ?? 0);
    this.#sessions.delete(key);
    this.#ends.set(key, end);
  }

  sizeOf({ items, extraBytes, compression }: Stored, carried: Item[] = [...items.values()]): number {
    return Math.max(0, Math.round((bytesOf(carried, this.#config.mode) + extraBytes) * compression));
  }

  /** An outside store files a session under its application, so servers with different paths share nothing. */
  #home(server: number): number | null {
    return this.#config.live || !this.#config.samePath ? server : null;
  }

  #key(id: SessionId, server: number): string {
    return `${String(this.#home(server))} ${id.text}`;
  }
}
