import type { Entry } from '../../model/entry.ts';
import type { Evidence, Finding } from '../../model/finding.ts';
import type { Basis, VerdictOutcome } from '../../model/investigation.ts';
import type { Message } from '../../model/message.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import type { Life, Visit } from '../history/records.ts';
import type { Behaviour } from '../release.ts';
import type { Explain } from './causes/define.ts';
import type { Inquiry } from './inquiry.ts';
import type { Wanted } from './search.ts';

export type StepId = 'key' | 'owner' | 'page' | 'store' | 'lifetime';

/** Steps of a simulator script. */
type Script = object[];

/** `nights` is how many it takes for a value to be older than RetentionPeriod. */
export type Between = (scene: { userId: number; nights: number }) => Script;

/** What became of a value. */
export interface Fate {
  cause: Explain;
  outcome: VerdictOutcome;
  /** For `not-session`: whether it names another cause. */
  explains: boolean;
  /** Where the outcome's own would not tell what is going on. */
  label: Message | undefined;
  step: StepId;
  basis: Basis;
  summary: Message;
  user: Message;
  /** Null where the administrator has nothing to do. */
  admin: Message | null;
  rules: string[];
  fixedIn?: Behaviour | undefined;
  /** The database's wall time. */
  moment: number | null;
  /** The suppositions on whose answers the verdict waits. */
  open?: Set<string>;
  /** Set where the capture does not bear it out: the summary without the sentence that says so. */
  unreconciled?: Message;
  /** The logged request that did it. */
  event?: Visit | undefined;
  /** What happens between writing the value and looking for it. Null where the stored values tell the story. */
  between: Between | null;
}

export const isIncident = ({ outcome }: Fate): boolean =>
  !['readable', 'absent', 'need-data'].includes(outcome);

export const findingsOn = ({ judgement, complaint }: Pick<Inquiry, 'judgement' | 'complaint'>): Finding[] =>
  judgement.findings.filter(
    ({ symptoms, severity }) =>
      severity !== 'info' && symptoms.some(({ id }) => id.text === complaint.symptom),
  );

/** The times of the latest few, as a trail's `moments`. */
export const momentsOf = (events: { time: number }[]): number[] => events.slice(-12).map(({ time }) => time);

/** How to act a value's life out in the simulator. */
export interface Story {
  prepare?: Script;
  write: Script;
  /** What happens in between, for causes that each feature acts out in its own way. */
  acts?: [Explain, Script][];
  look: Script;
}

/** What a symptom's path found. The five steps are worded from it. */
export interface Trail {
  fate: Fate;
  kinds: KeyKindId[];
  key?: string | undefined;
  /** The owner that the request reads. */
  owner?: string | undefined;
  /** The Page that the request reads, where the key belongs to one. */
  page?: string | undefined;
  request?: Visit | undefined;
  /** The value that the person wants: as it was written, and as it last stood. */
  write?: Wanted['write'] | undefined;
  life?: Life | undefined;
  /** For a view: which part of it was followed. */
  aspect?: string;
  /** For a view: the site whose save type counts, and that type. */
  saving?: { site: number; type: number; basis: Basis };
  /** The stored values and logged requests that bear on it. */
  entries: Entry[];
  events?: (Visit | undefined)[];
  /** Earlier requests at which the same may have happened. */
  moments?: () => number[];
  /** Suppositions that the data cannot rule out. */
  doubts?: Record<string, string>[];
  story?: Story | undefined;
  /** For a site-wide symptom: when the trouble began, who was hit and what changed then. */
  site?: { since: number | null; evidence: Evidence[] };
}
