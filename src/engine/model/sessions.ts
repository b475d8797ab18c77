import type { Store } from './entry.ts';
import type { Message } from './message.ts';
import type { Labelled, Plain } from './tagged.ts';

// For applications that store a whole session as one blob of typed items.

/** What an entry's line of `entries --json` gains. Its value is JSON. */
export interface ItemRecord {
  /** Null for a null value. */
  type: Labelled | null;
  /** The one item of a session whose name is null. */
  unnamed?: true;
  static?: true;
  /** The store records no type, so this one is a guess. */
  guessed?: true;
  damage?: Message;
}

/** A line of `entries --sessions`. Times are UTC. */
export interface SessionRecord {
  store: Store;
  owner: Labelled;
  application: Labelled;
  layout: Plain;
  items: number;
  createdUtc: Plain | null;
  expiresUtc: Plain | null;
  timeoutSeconds: number | null;
  expired: boolean;
  locked: boolean;
  staleLock: boolean;
  lockDateUtc: Plain | null;
  lockCookie: number | null;
  uninitialized: boolean;
  compressed: boolean;
  blobSize: number;
  uncompressedSize: number;
  /** Whether the application itself could load it. */
  readable: boolean;
  damage: Message | null;
  /** The id's hash in a 32-bit and a 64-bit process, as digits. They tell of the id, so they are secret too. */
  hashes: { x86: Labelled; x64: Labelled };
}

export interface SessionBrowser {
  /** In stored order. Pass `next` as `after` until it is null. */
  list(after: number, owner: string | undefined): { sessions: SessionRecord[]; next: number | null };
}
