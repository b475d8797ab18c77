import type { Symptom } from './catalog.ts';
import type { Trial } from './change.ts';
import type { Evidence, Judgement } from './finding.ts';
import type { Message } from './message.ts';
import type { Labelled, Plain } from './tagged.ts';

/** A complaint, with its person and place found. It names a symptom or a key. */
export interface Complaint {
  symptom?: string | undefined;
  key?: string | undefined;
  user?: number | undefined;
  /** An owner's name or alias. */
  owner?: string | undefined;
  site?: number | undefined;
  url?: string | undefined;
  page?: string | undefined;
  /** As typed. Without an offset it is on the database's clock. */
  when?: string | undefined;
  /** Answers that the engineer has changed, by the `name` of a step's supposition. */
  suppose?: Record<string, string> | undefined;
}

export type VerdictOutcome =
  | 'readable'
  | 'absent'
  | 'not-saved'
  | 'other-owner'
  | 'other-page'
  | 'other-store'
  | 'split'
  | 'duplicate'
  | 'consumed'
  | 'removed'
  | 'overwritten'
  | 'expired'
  | 'not-session'
  | 'need-data';

export type Basis = 'observed' | 'inferred' | 'assumed';

/** An answer that can be changed. */
export interface Supposition {
  name: Plain;
  label: Message;
  /** The one in force, or null if none of the options is. */
  value: Plain | null;
  options: { value: Plain; label: Message }[];
  /** Unset for a fact that data can show. A `question` is one that only a person can answer; a `choice` says what is asked. */
  role?: 'question' | 'choice';
}

export interface InvestigationStep {
  title: Message;
  question: Message;
  result: Message;
  /** The sentences of `result`, where each is about another cause. */
  points?: Message[];
  basis: Basis;
  /** Set where the symptom has no such step, as a key without a page has no Page. */
  moot?: true;
  /** Whether the verdict was reached at this step. */
  decisive: boolean;
  evidence: Evidence[];
  suppositions: Supposition[];
}

export interface Verdict {
  outcome: VerdictOutcome;
  /** Why the value was lost, as an id. Null where nothing was, or the inputs do not show why. */
  cause: Plain | null;
  /** Only for a site-wide symptom: when it began, as a wall time. Null where nothing did, or the inputs do not show when. */
  since?: Plain | null;
  /** Set where it follows from an answer that the data contradicts, and so is not what happened. */
  whatIf?: true;
  /** The outcome in a word or two. */
  label: Message;
  rules: Plain[];
  summary: Message;
  /** Both remedies, and the release that fixes it. */
  remedy: Message;
  /** False where `need-data` waits only for answers, so that there is nothing to ask the customer to export. */
  lacksFiles?: boolean;
  userRemedy: Message;
  adminRemedy: Message;
  /** Set where `adminRemedy` only says that there is nothing to do. */
  adminRests?: true;
  fixedIn: Plain | null;
  /** The administrator's remedies that can be rehearsed on the log. */
  trials?: Trial[];
  /** A short answer to the customer. */
  reply: Message;
  /** The rules whose remedy scripts do what the administrator is asked to. */
  scripted?: Plain[];
  /** The rules whose findings ask for the same as `adminRemedy`. */
  coveredBy?: Plain[];
  /** The instant that matters. */
  moment: number | null;
  /** The user's own owner, where the value is theirs in every browser. */
  account: Plain | null;
  /** A script for the simulator that shows the same happening, as JSON. */
  script: Plain | null;
}

export interface Investigation {
  title: Message;
  user: number | null;
  person: Labelled | null;
  steps: InvestigationStep[];
  verdict: Verdict;
}

/** Other ways to put the same complaint. */
export interface Alternatives {
  /** `owner` is an alias. */
  browsers: { owner: Plain; label: Message }[];
  /** `when` is what to give as the time. */
  incidents: { when: Plain; outcome: VerdictOutcome; label: Message }[];
}

/** What a path asks for. */
export interface Asks {
  person: 'needed' | 'optional' | 'unused';
  place: boolean;
}

export interface SymptomGuide extends Symptom, Asks {
  group: Message;
  key: boolean;
  /** Whether it can be narrowed to one ASP.NET session. */
  session?: boolean;
}

export interface Leads {
  users: number[];
  sites: number[];
}

/** Who, where and when, as a text gives them. Each list has all that it may mean. */
export interface Particulars {
  users: number[];
  sites: number[];
  /** The path of a screen, with only its id and action. */
  url?: string | undefined;
  key?: string | undefined;
  /** The likeliest first, as the database's wall times. A day, or a part of one, has no `at`. */
  times: { from: number; until: number; at?: number | undefined }[];
  /** For a day or a part of one that the log covers: the person's last request up to its end. */
  lastRequest?: (user: number) => number | undefined;
}

export interface Investigator<Study> {
  /** In the order in which the wizard lists them. */
  symptoms(study?: Study): SymptomGuide[];
  particularsIn?(study: Study, text: string): Particulars;
  /** The owners' names that a pasted text may stand for. */
  ownersIn?(text: string): string[];
  /** Unset where no investigation starts from a key. */
  keyAsks?(study: Study, key: string): Asks;
  /** The stored names that someone who types this key knows already. */
  spellingsOf?(key: string): string[];
  /** A URL with only what routes it, in words that are the application's own. Undefined if it has others. */
  plainUrl?(url: string): string | undefined;
  /** The people and sites that the data makes likely. */
  leads(study: Study, complaint: Complaint, judgement: Judgement): Leads;
  explain(study: Study, complaint: Complaint, judgement: Judgement): Investigation;
  alternatives(study: Study, complaint: Complaint, judgement: Judgement): Alternatives;
}
