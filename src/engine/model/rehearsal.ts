import type { Judgement } from './finding.ts';
import type { Incident } from './history.ts';
import type { Message } from './message.ts';
import type { MoveFinding, MoveTarget } from './move.ts';
import type { Labelled, Plain } from './tagged.ts';

/** In the order of SaveViewType's numbers. */
export const saveTypes = ['none', 'session', 'user'] as const;
export type SaveType = (typeof saveTypes)[number];

/** A change of set-up. What it leaves out stays as it was. */
export interface Change<Text = string, Site = number> {
  to?: MoveTarget | undefined;
  release?: Text | undefined;
  nodes?: number | undefined;
  /** Whether each browser stays with one node. */
  sticky?: boolean | undefined;
  /** In minutes. */
  retention?: number | undefined;
  /** The keys that read cookies are kept outside the session store. */
  keysApart?: boolean | undefined;
  saveTypes?: { site: Site; type: SaveType }[] | undefined;
}

/** A change that is worth rehearsing, and its name. */
export interface Trial {
  label: Message;
  change: Change<Plain>;
}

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
