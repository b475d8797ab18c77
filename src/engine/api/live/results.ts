import type { Store } from '../../model/entry.ts';
import type { Message } from '../../model/message.ts';
import type { Labelled, Plain } from '../../model/tagged.ts';
import type { FieldName, PasswordName, StoreKind } from '../../read/live/address/fields.ts';

/** One of the open case's connections. */
export interface Connection {
  store: Plain;
  server: Labelled;
  /** Whether TLS is used without checking the certificate. */
  unverified: boolean;
  /** The SSH server that it goes through. */
  tunnel: Labelled | null;
}

/** A connection for the form to show. Its passwords stay in the engine. */
export interface ConnectionForm {
  kind: StoreKind;
  fields: Partial<Record<Exclude<FieldName, PasswordName>, Labelled>>;
  /** Names, in `connect`, the passwords and settings files that came with it. */
  kept: number;
  origin: Message | null;
  inUse: boolean;
}

/** What `connect` would take over from where the forms were filled. */
export interface Carried {
  forms: { kind: StoreKind; isAsSupplied: boolean; passwords: PasswordName[] }[];
  /** Of a Parameters folder. `elsewhere`: they are the open case's, and the forms lead to another store. */
  settings: 'apply' | 'elsewhere' | 'none';
}

/** A connection that a command is to make. */
export interface PlannedConnection {
  /** Its place among the inputs; null if it comes from a Parameters folder. */
  input: number | null;
  /** The file or variable that it comes from, if it is no input. */
  origin: Message | null;
  name: Plain;
  address: Labelled;
}

/** `found`: an entry of a browser that the person has only now been seen to use. It may be older. */
export type ChangeKind = 'added' | 'changed' | 'rewritten' | 'removed' | 'found';

export interface WatchedChange {
  change: ChangeKind;
  store: Store;
  owner: Labelled;
  key: Labelled;
  keyTitle: Message;
  page: Labelled;
  before: Message | null;
  after: Message | null;
}

export interface Watched {
  user: Labelled;
  /** When the stores were looked at, on the database's clock. */
  time: Plain;
  owners: number;
  entries: number;
  /** Since the last look; at most 500 of `total`. */
  changes: WatchedChange[];
  total: number;
}
