import type { Entry } from '../../model/entry.ts';
import type { LiveStore } from './store.ts';

export interface Sighting {
  entry: Entry;
  value: string;
}

/** One look at the stores: every entry, by owner, of the owners that are followed. An owner may have none. */
export type Look = (stores: LiveStore[]) => Promise<Map<string, Sighting[]>>;
