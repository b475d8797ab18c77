import type { Change, SaveType, Trial } from './change.ts';
import type { Judgement } from './finding.ts';
import type { Incident } from './history.ts';
import type { Message } from './message.ts';
import type { MoveFinding } from './preflight.ts';
import type { Labelled, Plain } from './tagged.ts';

/** What a change can alter, as it is today. */
export interface Setup {
  store: Message;
  release: Plain;
  /** The later ones that change something, and the newest that is known. */
  laterReleases: Plain[];
  retention: number;
  /** Null without a log. */
  nodes: number | null;
  sticky: boolean;
  keysApart: boolean;
  /** The most visited first. `type` is null where the table's settings were not collected. */
  tables: { id: number; name: Labelled; type: SaveType | null }[];
}

/** The incidents of one symptom and cause. */
export interface Shift {
  symptom: Plain;
  cause: Plain | null;
  what: Message;
  why: Message;
  count: number;
  certain: number;
  people: number;
  /** The first few of them, those hit most often first. */
  users: Labelled[];
}

export interface Rehearsal {
  /** The span, and then a sentence for each symptom that would be met more often or less. */
  summary: Message[];
  /** By the likelier reading of the log. */
  totals: { symptom: Plain; what: Message; today: number; after: number }[];
  addedBy: Shift[];
  avoidedBy: Shift[];
  /** Oldest first. */
  incidents: Incident[];
  added: Incident[];
  avoided: Incident[];
  peakEntries: number;
  /** In Redis, `MEMORY USAGE`; in a database, the texts of the rows. */
  peakBytes: number;
  size: Message;
  assumptions: Message[];
}

/** Something to do, with the lines to paste where it is a parameter. */
export interface Instruction {
  text: Message;
  file: Plain | null;
  lines: Plain | null;
}

/** What the log and the settings say of a change. */
export interface Outlook {
  label: Message;
  /** Features in use that would break. */
  findings: MoveFinding[];
  notChecked: Judgement['notChecked'];
  /** What it would mend, and what its release does otherwise. */
  notes: Message[];
  parameters: Instruction[];
  /** Null without a log. */
  rehearsal: Rehearsal | null;
}

export interface Recommendation {
  summary: Message;
  /** Fewest incidents first. Each includes the change that was given. */
  tried: (Trial & { incidents: number; fewer: number; best: boolean })[];
  parameters: Instruction[];
}

/** Those that yield tell how far they have come, from 0 to 1. All but `vet` and `trialsFor` expect the log replayed. */
export interface Rehearser<Study> {
  /** Refuses what cannot be, and gives the rest in its usual form. */
  vet(study: Study, change: Change): Change;
  setup(study: Study): Setup;
  rehearsing(study: Study, change: Change): Iterator<number, Outlook>;
  recommending(study: Study, change: Change): Iterator<number, Recommendation | null>;
  /** The settings that would mend what a rule finds. */
  trialsFor(study: Study, rule: string): Trial[];
}
