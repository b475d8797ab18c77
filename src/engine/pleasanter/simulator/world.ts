import { saveViewType } from '../context/directory.ts';
import type { CleanUpMemory } from './clean-up.ts';
import type { Labels } from './labels.ts';
import { newContext, type Context, type SessionStore } from './store.ts';

/** One running copy of the application. A restart makes a new one. */
export interface Process extends CleanUpMemory {
  /** The ids of the data-protection keys that it has loaded, newest last. */
  ring?: { ids: string[]; loadedAt: number };
}

/** A cookie can be read only by a process that holds the key that it was encrypted with. */
interface Cookie {
  /** Null for one from the case, which is taken to fit the first process that sees it. */
  keyId: string | null;
}

export interface Login extends Cookie {
  login: string;
  /** Null where the ticket is in the cookie itself, or is not known. */
  ticket: string | null;
  issued: number;
  /** Fixed at the login: a renewal keeps it, whatever RetentionPeriod has become. */
  lifetime?: number | undefined;
  /** The ticket as it was last written. */
  value?: string | undefined;
  remembered: boolean;
}

export interface Browser {
  /** Each process keeps a GUID of its own for one cookie. Under null is that of the GUID cookie, or of the case. */
  session: (Cookie & { guids: Map<Process | null, { guid: string; lastSeen: number }> }) | null;
  login: Login | null;
}

export interface SiteState {
  saveViewType: number;
  /** JSON. */
  defaultView: string | null;
  /** Its saved views, as JSON. */
  views: string | null;
  /** The saved settings, as the names of the changes made so far. */
  changes: string[];
}

export interface UserState {
  disabled: boolean;
  privileged: boolean;
  addresses: string[];
}

export interface Job {
  context: Context;
  siteId: number;
  /** When it last wrote its lock; null if it holds none. */
  wroteAt: number | null;
}

/** Parameters of Security.json and General.json that only a script sets. */
export interface Switches {
  tokenCheck: boolean;
  mimeTypeCheck: boolean;
  locks: boolean;
}

/** State that is made when it is first needed, and then kept. */
function kept<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = make(key)));
    return value;
  };
}

/** Everything outside the store that a script's steps share. */
export class World {
  readonly store: SessionStore;
  readonly switches: Switches;
  readonly jobs = new Map<string, Job>();
  /** That of the last `context` step. */
  context: Context;
  readonly #processes = new Map<string, Process>();
  #latest: { node: string; process: Process } | undefined;

  constructor(store: SessionStore, switches: Switches) {
    this.store = store;
    this.switches = switches;
    this.context = newContext({ guid: store.labels.open('0'.repeat(32)) });
  }

  mintGuid(mark: Parameters<Labels['mint']>[0]): string {
    return this.store.labels.mint(mark);
  }

  process(node: string): Process {
    if (this.#latest?.node === node) return this.#latest.process;
    let process = this.#processes.get(node);
    if (!process) this.#processes.set(node, (process = { cleanedOn: undefined }));
    this.#latest = { node, process };
    return process;
  }

  /** Restarts one node, or all. */
  restart(node?: string): void {
    this.#latest = undefined;
    if (node === undefined) this.#processes.clear();
    else this.#processes.delete(node);
  }

  /** An alias stands for its identifier; any other text is the script's own. */
  resolve(table: 'owners' | 'keys' | 'pages', text: string): string {
    const { study, labels } = this.store;
    const named = /-\d+$/.test(text)
      ? study.replica.column<string>(`SELECT name FROM ${table} WHERE alias = ?`, text)
      : [];
    return named[0] ?? labels.open(text);
  }

  /** A browser of the case comes with its GUID, and logged in as its user. */
  readonly browser = kept((name: string): Browser => {
    const { study, now } = this.store;
    const owner = study.replica.owner(this.resolve('owners', name));
    if (owner?.kind !== 'browser') return { session: null, login: null };
    const login =
      owner.userId === null
        ? null
        : { login: this.loginOf(owner.userId), ticket: null, issued: now, remembered: false, keyId: null };
    const guids = new Map([[null, { guid: owner.name, lastSeen: now }]]);
    return { session: { guids, keyId: null }, login };
  });

  readonly site = kept((id: number): SiteState => {
    const site = this.store.study.directory.site(id);
    const { defaultView = null, views = null } = site ?? {};
    return { saveViewType: site?.saveViewType ?? saveViewType.session, defaultView, views, changes: [] };
  });

  readonly user = kept((id: number): UserState => {
    const { directory, settings } = this.store.study;
    const { disabled, lockout } = directory.user(id) ?? {};
    return {
      disabled: disabled === 1 || lockout === 1,
      privileged: settings['Security.PrivilegedUsers'].value.includes(this.loginOf(id)),
      addresses: [this.store.labels.open(`user${String(id)}@example.com`)],
    };
  });

  /** A user whom the case does not know is called `user12`. */
  loginOf(userId: number): string {
    return this.store.study.directory.user(userId)?.login ?? this.store.labels.open(`user${String(userId)}`);
  }

  userIdOf(login: string): number {
    return this.store.study.directory.userByLogin(login)?.id ?? Number(/^user(\d+)$/.exec(login)?.[1] ?? 0);
  }
}
