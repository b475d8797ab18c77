import type { Symptom } from './catalog.ts';
import type { Message } from './message.ts';
import type { Plain } from './tagged.ts';

/** From worst to mildest. */
export const severities = ['error', 'warning', 'info'] as const;
export type Severity = (typeof severities)[number];

/** Evidence is capped at this many items for each finding; `count` tells the total. */
export const evidenceLimit = 50;

export interface Evidence {
  summary: Message;
  /** Ids of the entries concerned: a few at most. */
  entries: number[];
  /** The source file concerned, relative to its site's folder. */
  file?: Plain;
  line?: number;
  /** The setting or code as it should read. */
  correction?: Plain;
}

/** What a rule saw, at one severity. */
export interface Observation {
  severity: Severity;
  /** How many items of evidence there would be without the cap. */
  count: number;
  /** One sentence. */
  title: Message;
  /** Why it happens and what people notice. */
  reason: Message;
  remedy: Message;
  evidence: Evidence[];
}

/** A page or handler, with the access to the session that it was found to have. Null if that is not known. */
export interface AuditedFile {
  file: Plain;
  access: Plain | null;
}

export interface Outcome {
  /** At most one for each severity. */
  observations: Observation[];
  /** What to collect, if the rule or a part of it could not be checked. */
  needs?: Message;
  /** Set when the rule cannot concern this installation, as a Redis rule cannot concern the RDB. */
  inapplicable?: boolean;
  files?: AuditedFile[];
}

export interface Rule<Study> {
  id: string;
  /** Its number in the application's checklist, if it has one. */
  checklist?: number;
  /** A noun phrase for the problem. */
  name: Message;
  symptoms: Symptom[];
  /** Catalog kinds that explain the finding. */
  keys: string[];
  /** Names of the settings on which the conclusion rests. */
  restsOn: string[];
  /** For the manual: exactly when it reports what, in Markdown. */
  conditions?: string[];
  /** Its info holds for any installation that has kept the defaults. */
  advice?: true;
  /** It concerns the files in the engineer's hands and not the installation, so no report gives it. */
  forEngineer?: true;
  cure?: Curable;
  check(study: Study): Outcome;
}

interface RuleName {
  rule: Plain;
  checklist?: number;
  name: Message;
}

export interface Finding extends RuleName, Observation {
  symptoms: Symptom[];
  keys: Plain[];
  /** Settings on which it rests that were only assumed. */
  assumed: Plain[];
  /** It says nothing of this installation in particular, and is folded away. */
  advice?: true;
}

export interface Judgement {
  /** Worst first. */
  findings: Finding[];
  notChecked: (RuleName & { needs: Message })[];
  passed: (RuleName & { applicable: boolean })[];
  /** Present if a site's files were audited. */
  files?: AuditedFile[];
}

/** Marks a rule whose finding a script can cure. */
export interface Curable {
  /** Of the findings that it cures. */
  severities: Severity[];
  /** What to make sure of first, or what people will notice afterwards. */
  caution: Message;
}
