import type { Entry } from '../../model/entry.ts';
import type { Evidence } from '../../model/finding.ts';
import type { Basis } from '../../model/investigation.ts';
import { sentences, type Message } from '../../model/message.ts';
import type { KeyKindId } from '../catalog/key-kind.ts';
import type { Life, Visit } from '../history/records.ts';
import type { Cause, Fate } from './causes/define.ts';

export const isIncident = ({ outcome }: Fate): boolean =>
  !['readable', 'absent', 'need-data'].includes(outcome);

export const withNotes = (fate: Fate, ...notes: (Message | false | undefined)[]): Fate => ({
  ...fate,
  summary: sentences(fate.summary, ...notes),
});

/** The times of the latest few, as a trail's `moments`. */
export const momentsOf = (events: { time: number }[]): number[] => events.slice(-12).map(({ time }) => time);

/** How to act a value's life out, as the simulator's steps. */
export interface Story {
  prepare?: object[];
  write: object[];
  /** What happens in between, for causes that each feature acts out in its own way. */
  acts?: [Cause, object[]][];
  look: object[];
}

/** The value that the person wants: as it was written, and as it last stood. */
export interface Wanted {
  write: Pick<Life, 'page' | 'visit' | 'holder' | 'since'>;
  life: Life;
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

/** The same trail, with part of its fate told otherwise. */
export const retold = (trail: Trail, part: Partial<Fate>): Trail => ({
  ...trail,
  fate: { ...trail.fate, ...part },
});
