import type { Message } from './message.ts';
import type { Settings } from './setting.ts';
import type { Labelled } from './tagged.ts';

export type Cell = string | number | null;

/** What may be copied of one table. A table or column that is not named stays empty. */
export interface SharedTable {
  name: string;
  /** Columns of numbers, separated by spaces. They are copied as they are. */
  numbers: string;
  /** SQL for the rows to copy, if not all. */
  where?: string | undefined;
  /** The columns that `rewrite` fills. */
  rewritten?: {
    columns: string;
    /** SQL for what `rewrite` is given. */
    from: string;
    rewrite(...stored: never[]): Cell[];
  };
}

/** How the texts of one case are replaced on their way out. */
export interface Disguise {
  /** The text if it may leave, else the alias that reports give it. */
  text(value: Labelled): string;
  /** A hexadecimal digest under a key that is thrown away. */
  digest(text: string): string;
}

export interface SharingPlan {
  /** Copied in this order. */
  tables: SharedTable[];
  /** Rows that were gathered while the tables were copied, by table. */
  gathered(): Record<string, Iterable<Cell[]>>;
  settings(settings: Settings): Settings;
  /** What the case notes of itself. */
  about?: Record<string, string>;
  /** The table whose older rows may be left out and those that shrink with it, the fewest that it keeps, and whether any are. */
  log?: { tables: string[]; fewestRows: number; isCut: boolean };
}

export interface Sharing<Study> {
  plan(study: Study, disguise: Disguise, mostLogRows: number): SharingPlan;
  /** Says which days of history a shareable case holds. */
  heldDays?(study: Study): Message | undefined;
  /** Every secret or personal text that someone might copy from the case into a note. */
  privateTexts(study: Study): Iterable<Labelled>;
  /** Those among them that name a person or a site, as a file or folder may be named. Quick to list. */
  privateNames?(study: Study): Iterable<Labelled>;
}
