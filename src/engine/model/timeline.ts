import type { Field } from './entry.ts';
import type { Incident } from './history.ts';
import type { Message } from './message.ts';

// Unless it is called an instant, a time here is the database's wall time, the clock of the rows and logs.

export type EventKind =
  | 'request'
  | 'filter'
  | 'write'
  | 'login'
  | 'logout'
  | 'restart'
  | 'clean-up'
  | 'expiry'
  | 'error'
  | 'incident';

export interface Lane {
  title: Message;
  detail: Message | null;
  /** Another person's browser, switched to this person. */
  foreign: boolean;
  /** The browser or account that was asked about. */
  asked: boolean;
}

export interface Mark {
  time: number;
  /** A position in the lanes. */
  lane: number;
  kind: EventKind;
  /** `expected`: it lies after the capture, and more activity may put it off. */
  basis: 'observed' | 'inferred' | 'expected';
}

export interface Account {
  summary: Message;
  fields: Field[];
  /** The entry concerned. */
  entry?: number;
  /** For an incident: what to ask for its verdict. */
  question?: Incident['question'];
}

/** Events are worded only when they are looked at. */
export interface TimelineEvent extends Mark {
  describe(): Account;
}

export interface TimelineSubject {
  user?: number | undefined;
  /** An owner or its alias. Without `user`, its user's. */
  owner?: string | undefined;
  /** An instant that the events must reach. */
  at?: number | undefined;
}

export interface Chronicle {
  user: number | null;
  lanes: Lane[];
  /** Oldest first. */
  events: TimelineEvent[];
  capturedAt: number;
  /** `at`, on the database's clock. */
  focus: number | null;
  /** An instant to ask about for the requests before these, if there are any. */
  earlier: number | null;
  /** Whether newer requests were left out. */
  later: boolean;
  /** What the timeline cannot show, and why. */
  notices: Message[];
}

export interface TimelineBuilder<Study> {
  build(study: Study, subject: TimelineSubject): Chronicle;
  /** The users who were active last, newest first. */
  recentUsers(study: Study, limit: number): number[];
}
