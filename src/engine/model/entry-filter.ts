import type { Store } from './entry.ts';

/** Every condition given must hold. */
export interface EntryFilter {
  /** A typed time. Selects from the store as the log says it was then, whose entries have ids of their own. */
  asOf?: string;
  ids?: number[];
  store?: Store;
  /** An identifier or its alias. */
  owner?: string;
  /** An owner kind of the catalog. */
  ownerKind?: string;
  /** An id, or else a login, name or alias. Takes in the user's browsers and tickets. */
  user?: number | string;
  /** An id, or else a title or alias. */
  site?: number | string;
  /** A key or its alias; `*` stands for any text. */
  key?: string;
  /** A key kind of the catalog. */
  keyKind?: string;
  /** A page or its alias; the empty text selects entries without a page. */
  page?: string;
  /** Milliseconds from the last write to the capture: at least `minAge`, and under `maxAge`. */
  minAge?: number;
  maxAge?: number;
  /** Text inside the value, ignoring ASCII case. */
  search?: string;
}

export interface EntrySort {
  by: 'time' | 'size' | 'owner' | 'key';
  descending: boolean;
}
