import type { Activity } from './activity.ts';
import type { Trial } from './change.ts';
import type { VerdictOutcome } from './investigation.ts';
import type { Message } from './message.ts';
import type { PastStore } from './past.ts';
import type { Labelled, Plain } from './tagged.ts';

// Every time here is the database's wall time, the clock of the rows and logs.

/** `recent` is the log's last ten days. */
export type Reach = 'recent' | 'whole';

/**
 * What a replay is for. `losses`, the incidents and the reconciliation, takes far less memory than `anything`.
 * `browsing` also works out beforehand what the window's questions share.
 */
export type Purpose = 'losses' | 'anything' | 'browsing';

/** How the replay's end compares with the captured store. Each count is of entries. */
export interface Reconciliation {
  /** In both; only in the store; only in the replay; and last written before the replay's first request. */
  explained: number;
  unexplained: number;
  missing: number;
  older: number;
  summary: Message;
  /** What the differences suggest. */
  suggests: Plain[];
  suggestions: { id: Plain; meaning: Message; remedy: Message }[];
}

/** Every condition given must hold. Both ends of the span are in it. */
export interface IncidentFilter {
  user?: number | undefined;
  symptom?: string | undefined;
  from?: number | undefined;
  until?: number | undefined;
  /** The `id` of a group. */
  group?: string | undefined;
}

/** A loss, at the request where the person met it. */
export interface Incident {
  time: Plain;
  /** Null where the log has only names. */
  userId: number | null;
  user: Labelled;
  symptom: Plain;
  page: Labelled;
  outcome: VerdictOutcome;
  cause: Plain | null;
  certain: boolean;
  preventable: boolean;
  site: Labelled | null;
  /** The symptom and the cause, in a few words each. */
  what: Message;
  why: Message;
  /** What to ask for its verdict. */
  question: { symptom: Plain; user: number; when: Plain; page?: Plain; key?: Plain };
}

export interface IncidentGroup {
  id: Plain;
  /** `other` is an error, or a loss whose cause the log does not show. */
  kind: 'preventable' | 'other' | 'expected';
  cause: Plain | null;
  title: Message;
  /** How many incidents, how sure, and when. */
  extent: Message;
  people: number;
  incidents: number;
  certain: number;
  /** The changes of set-up that would have prevented them, the best first. */
  preventions: Message[];
  /** Those of them that can be rehearsed. */
  trials: Trial[];
}

export interface IncidentSummary {
  /** The part of the log that was looked at, and what it holds in all. */
  summary: Message;
  incidents: number;
  /** By kind, and then by the people affected. There are a few at most for each cause. */
  groups: IncidentGroup[];
}

export interface AffectedPerson {
  id: number;
  user: Labelled;
  incidents: number;
  /** The last few, oldest first. */
  latest: Incident[];
}

export interface Slice {
  offset: number;
  limit: number;
}

export interface Paged<Row> {
  rows: Row[];
  total: number;
}

export interface IncidentList {
  summary(): IncidentSummary;
  /** Those who were hit most often come first. */
  people(slice: Slice): Paged<AffectedPerson>;
  /** Oldest first. */
  incidents(slice: Slice): Paged<Incident>;
}

/** Tells what happened from a log of requests. All but `replaying` expect the replay of their reach to be done. */
export interface Historian<Study> {
  /** Replays the log, unless that is done. Yields often how far it has come, from 0 to 1. */
  replaying(study: Study, reach: Reach, purpose: Purpose): Iterator<number, unknown>;
  hasLog(study: Study): boolean;
  /** Reads a typed time. A date alone stands for one end of its day. */
  timeOf(study: Study, typed: string, end: 'first' | 'last'): number;
  /** Of the recent days. Null unless the case has both a log and a store. */
  reconciliation(study: Study): Reconciliation | null;
  activity(study: Study, reach: Reach): Activity;
  incidents(study: Study, reach: Reach, filter: IncidentFilter): IncidentList;
  storeAt(study: Study, time: number): PastStore;
}
