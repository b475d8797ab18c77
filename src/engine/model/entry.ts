import type { Message } from './message.ts';
import type { Labelled } from './tagged.ts';

export type Store = 'rdb' | 'redis';

/** What an application derives from a value while loading. Rules read this, never the value. */
export interface Facts {
  /** Bit flags, defined by the application. */
  marks: number;
  /** The one time that matters in the value, in milliseconds. */
  moment: number | null;
  details: Record<string, string | number | boolean> | null;
}

/** One stored value, exactly as captured, less the value itself. */
export interface Entry extends Facts {
  id: number;
  store: Store;
  owner: string;
  /** For a Redis field, the key and page that its writer meant. */
  key: string;
  page: string;
  readOnce: boolean | null;
  userArea: boolean | null;
  creator: number | null;
  updator: number | null;
  /** The database's wall clock, in milliseconds counted as if it were UTC. Null in Redis. */
  createdTime: number | null;
  updatedTime: number | null;
  /** Unix milliseconds. Null in the RDB, and for a Redis key without a TTL. */
  expiresAt: number | null;
  /** UTF-8 bytes of the value. */
  size: number;
}

export interface Field {
  label: Message;
  value: Message;
}

export interface FieldGroup {
  title: Message;
  fields: Field[];
}

/** A value as people read it. */
export interface Decoded {
  /** One short line, for lists. */
  summary: Message;
  groups: FieldGroup[];
  /** The stored text, tagged with the sensitivity of the most sensitive thing that it may hold. */
  value: Labelled;
}

/** How the application reads a Redis field, beside what its writer meant. */
export interface FieldReading {
  hash: Labelled;
  field: Labelled;
  /** The key under which the application gets the value back; null if no request does. */
  readAs: Labelled | null;
  /** Whether it comes back under the key and page that were meant. */
  intact: boolean;
  explanation: Message;
}
