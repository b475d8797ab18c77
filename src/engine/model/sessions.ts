import type { Entry, FieldGroup, Store } from './entry.ts';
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
  damagedItems: number;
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

export const sessionStates = ['all', 'locked', 'stale', 'expired', 'damaged', 'empty'] as const;
export type SessionState = (typeof sessionStates)[number];

export interface SessionQuery {
  state: SessionState;
  /** An id or its alias. */
  owner?: string | undefined;
  /** Largest or latest first. */
  order: 'size' | 'expires';
  offset: number;
  limit: number;
}

export interface SessionPage {
  rows: (SessionRecord & { id: number })[];
  counts: Record<SessionState, number>;
}

export interface SessionDetail extends SessionRecord {
  storage: FieldGroup;
  /** Its first 200 items by size. */
  largest: { entry: number; key: Labelled; summary: Message; size: number }[];
}

/** A node whose children are in view, beginning with the child at `from`. */
export interface OpenNode {
  path: number[];
  from: number;
}

export interface ItemNode {
  path: number[];
  name: Labelled;
  type: Labelled | null;
  /** Null for anything but a single value. */
  value: Labelled | null;
  /** What it and all that it holds take in the item. */
  bytes: number;
  children: number;
  /** Which of its children follow it; null while it is closed. */
  shown: { from: number; to: number; step: number } | null;
  tableRows: number | null;
  /** `shared`: stored once for several places. `cycle`: it is one of its own ancestors. */
  repeats: 'shared' | 'cycle' | null;
}

interface Range {
  start: number;
  end: number;
}

/** The range that `hex` holds. The marks are the node's bytes or, in a damaged item, those from the damage on. */
export interface ItemBytes extends Range {
  size: number;
  step: number;
  hex: Labelled;
  marked: Range[];
  /** Roughly where the marks lie in the whole item. */
  overview: Range[];
}

export interface ItemTable {
  /** The first 200. */
  columns: { name: Labelled; type: Labelled }[];
  columnCount: number;
  rows: Labelled[][];
  from: number;
  step: number;
  total: number;
}

export interface ItemView {
  tree(open: OpenNode[]): ItemNode[];
  bytes(path: number[], offset: number | undefined): ItemBytes;
  table(path: number[], from: number): ItemTable | null;
}

export interface SessionBrowser {
  /** The catalog kind of one item. One name may hold different kinds in different sessions. */
  kindOf(entry: Entry): string;
  /** Those with no item too. */
  count(): number;
  page(query: SessionQuery): SessionPage;
  detail(id: number): SessionDetail | null;
  /** Null if the case lacks the item's bytes. */
  view(entry: Entry): ItemView | null;
  /** In stored order. Pass `next` as `after` until it is null. */
  list(after: number, owner: string | undefined): { sessions: SessionRecord[]; next: number | null };
}
