import type { Counts } from '../../case/compare/list.ts';
import type { Tally } from '../../case/compare/pair.ts';
import type { Change } from '../../case/compare/sides.ts';
import type { Message } from '../../model/message.ts';
import type { Labelled } from '../../model/tagged.ts';
import type { CaseSummary, EntryRecord } from '../results.ts';

export interface Capture extends Pick<CaseSummary, 'name' | 'entries' | 'partial' | 'sources'> {
  capturedAt: Message | null;
  /** Whether it is the open case. */
  open: boolean;
}

export interface Comparison {
  /** Differs for each comparison that is made. */
  id: number;
  earlier: Capture;
  later: Capture;
  counts: Tally;
  /** What limits the comparison. */
  notices: Message[];
}

/** A side is null where the field is absent. */
export interface FieldChange {
  name: Message;
  before: Message | null;
  after: Message | null;
}

/** The entry as it last stood. `id` numbers the difference. */
export interface Difference extends EntryRecord {
  change: Change;
  /** Set where it is the session's own state, such as its lock, and no item. `key` and `value` are then empty. */
  session?: true;
  /** The entry's id in the open case, if it is there. */
  entry: number | null;
  site: Labelled | null;
  /** The earlier state of an entry that both captures hold. */
  before: EntryRecord | null;
  /** The GUID that was rotated to this entry's owner. */
  movedFrom: Labelled | null;
  /** The first of `fieldCount`. */
  fields: FieldChange[];
  fieldCount: number;
}

export interface DifferencePage {
  rows: Difference[];
  counts: Counts;
}
