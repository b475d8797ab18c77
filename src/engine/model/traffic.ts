import type { Message } from './message.ts';
import type { Labelled, Plain } from './tagged.ts';

/** What one request, or all of a run's, asked of the store. */
export interface Cost {
  waitedMs: number;
  roundTrips: number;
  bytesRead: number;
  bytesWritten: number;
  bytesDeserialized: number;
}

/** One request in a waterfall. Times are milliseconds from the run's start, less its pauses. */
export interface Lane extends Cost {
  /** From 0. */
  step: number;
  page: Plain;
  browser: Plain;
  access: Plain;
  startMs: number;
  endMs: number;
  spans: { kind: 'wait' | 'store' | 'work'; fromMs: number; toMs: number }[];
  /** When it tried for the lock in vain; the first 40 times. */
  triesMs: number[];
  holdsLock: boolean;
  failed: boolean;
  /** Whether something that it changed was lost. */
  lost: boolean;
}

export interface Totals extends Cost {
  elapsedMs: number;
  requests: number;
  failed: number;
  lost: number;
}

/** The requests of a run in time, and what a script's `whatIf` could change about them. */
export interface Traffic {
  store: Message;
  lanes: Lane[];
  totals: Totals;
  pages: { page: Plain; access: Plain }[];
  /** The largest items that are not primitives. A script calls one by its `handle`. */
  objects: { handle: Plain; name: Labelled; size: number }[];
  /** The pages and items that the script's `whatIf` names, but its steps do not have. */
  unmatched: { access: Plain[]; flatten: Plain[] };
}

/** A session at the end of a run. */
export interface SimulatedSession {
  id: Labelled;
  /** Null where all servers share it. */
  server: number | null;
  expiresAt: Plain;
  locked: boolean;
  placeholder: boolean;
  size: number;
  items: { key: Labelled; type: Labelled; size: number; value: Labelled }[];
}
