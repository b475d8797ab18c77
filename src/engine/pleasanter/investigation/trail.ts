import type { Entry } from '../../model/entry.ts';
import type { Basis, VerdictOutcome } from '../../model/investigation.ts';
import type { Message } from '../../model/message.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import type { Visit } from '../history/visit.ts';
import type { Behaviour } from '../release.ts';

export type StepId = 'key' | 'owner' | 'page' | 'store' | 'lifetime';

/** Steps of a simulator script. */
export type Script = object[];

/** What became of a value. */
export interface Fate {
  outcome: VerdictOutcome;
  step: StepId;
  basis: Basis;
  summary: Message;
  user: Message;
  admin: Message;
  rules: string[];
  fixedIn?: Behaviour | undefined;
  /** The database's wall time. */
  moment: number | null;
  /** What happens between writing the value and looking for it. Null where the stored values tell the story. */
  between: ((userId: number) => Script) | null;
}

/** How to act a value's life out in the simulator. */
export interface Story {
  prepare?: Script;
  write: Script;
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
  /** For a view: the site whose save type counts, and that type. */
  saving?: { site: number; type: number; basis: Basis };
  /** The stored values and logged requests that bear on it. */
  entries: Entry[];
  events?: (Visit | undefined)[];
  /** Earlier requests at which the same may have happened. */
  moments?: number[];
  /** Suppositions that the data cannot rule out. */
  doubts?: Record<string, string>[];
  story?: Story | undefined;
}
