import type { Entry } from './entry.ts';
import type { Message } from './message.ts';
import type { Settings } from './setting.ts';

/** How a name is filed, should the case not hold it. `alias` is null where the name itself is plain. */
export interface Filing {
  name: string;
  kind: string;
  alias: string | null;
  /** An owner's user, or a key's or page's site. */
  of: number | null;
}

/** A value that was stored at some moment, and that the capture does not hold as it was then. */
export interface PastValue extends Pick<Entry, 'store' | 'readOnce' | 'userArea' | 'marks'> {
  owner: Filing;
  key: Filing;
  page: Filing;
  /** As the case's columns hold them. Null where the log does not tell. */
  time: number | null;
  created: number | null;
  value: string | null;
}

export interface PastStore {
  /** The case's settings, as if it had been captured then. */
  settings: Settings;
  /** SQL on `entries e`, for the captured entries that had been written for the last time by then. */
  unchanged: { where: string; params: number[] };
  values: PastValue[];
  /** The moment, on the database's clock, and what the store of that moment cannot show. */
  time: number;
  notice: Message;
}
