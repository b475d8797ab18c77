import type { Entry, Store } from './entry.ts';
import type { Message, Param } from './message.ts';
import type { Plain } from './tagged.ts';

/** What a store keeps of a session beside its items. */
export interface SessionCells {
  store: Store;
  owner: string;
  page: string;
  summary: Message;
  size: number;
  time: Plain | null;
  /** Exact, and the same labels in the same order for every session. Null where it has none. */
  cells: [label: Message, value: Param | null][];
}

/** In the conditions, `a` is a row in the schema `own`, and `b` its counterpart in `main`. */
export interface SessionSql {
  /** It has the columns `id`, `store`, `owner` and `page`. */
  table: string;
  /** On one row, `e`: its coming or going is more than its items show. */
  notable: string;
  changed: string;
  renewed: string;
  /** On two entries: they differ, though their values may read the same. */
  itemChanged: string;
}

/** For an application whose entries are parts of sessions, and so do not hold all that was stored. */
export interface SessionComparer<Study> {
  sql: SessionSql;
  session(study: Study, id: number): SessionCells | undefined;
  bytes(study: Study, entry: Entry): Uint8Array;
}
