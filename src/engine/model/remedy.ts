import type { Entry, Store } from './entry.ts';
import type { Curable, Severity } from './finding.ts';
import type { Whose } from './logins.ts';
import type { Message } from './message.ts';
import type { TableShape } from './records.ts';
import type { Plain } from './tagged.ts';

/** How a rule's finding is cured by deleting or expiring entries. */
export interface Cure<Study> extends Curable {
  /** Hashes get a TTL, and nothing is deleted. */
  expires?: true;
  /** Settings that must have been given or read from a file, since a wrong guess would delete live data. */
  confirmed?: string[];
  /** All of them, where evidence is capped. They lie in one store. */
  entries(study: Study, severity: Severity): Iterable<Entry>;
  /** Where an entry is at fault for its age: the milliseconds that it must have lain, by the server's own clock. */
  minimumAge?(study: Study): number;
  /** They are simply all the mortal rows up to the newest of them, so one condition can stand for their names. */
  byAge?: true;
  /** Where a value holds a time: the instants between which it is in force, and stays, by the server's own clock. */
  inForce?(study: Study, entry: Entry): { from: number | null; until: number } | null;
  /** Where an entry must go even if it has been written again: how many of its first characters must be the same. */
  lastingLength?(study: Study, entry: Entry): number | undefined;
}

/** A comment, or code. */
export type ScriptPart = Message | string;

export interface Script {
  store: Store;
  entries: number;
  /** What `entries` counts, if not entries. A script about rights touches no data. */
  subject?: 'sessions' | 'rights';
  /** Whether it names a session GUID or another secret identifier. */
  holdsSecrets: boolean;
  extension: 'sql' | 'redis';
  /** Makes a worded comment fit to stand in the script. */
  comment(text: string): string;
  parts: Iterable<ScriptPart>;
}

export interface ScriptOrder {
  rule: string;
  severities: Severity[];
  /** In place of a finding's cure, ends this person's sessions. */
  whose?: Whose;
  /** Only the part that looks, and changes nothing. */
  lookOnly: boolean;
}

export type ExportTarget = 'postgresql' | 'mysql' | 'sqlserver' | 'redis';
export type Platform = 'windows' | 'linux';

export interface ExportOrder {
  /** By default, Pleasanter. */
  system?: 'pleasanter' | 'aspnet' | undefined;
  /** A DBMS, Redis, one of each, or none where sessions are kept in memory. */
  targets: ExportTarget[];
  platforms: Platform[];
  /** Asks for a shareable case, from a customer who may send no personal data. */
  shareable?: boolean | undefined;
  /** How much of the request log to take. */
  days?: number | undefined;
  /** These are the DBMS's; with Redis alone, they are Redis's. */
  host?: string | undefined;
  port?: number | undefined;
  user?: string | undefined;
  database?: string | undefined;
}

export interface ExportStep {
  id: ExportTarget | 'parameters' | 'site';
  title: Message;
  note: Message;
  commands: { platform: Platform; text: Plain }[];
}

export interface ExportGuide {
  steps: ExportStep[];
  /** The paragraphs of a message to the customer, commands included. */
  message: Message[];
}

/** What an engineer chooses between in asking a customer for an export. */
export interface ExportForm {
  system: NonNullable<ExportOrder['system']>;
  name: Message;
  lead: Message;
  storeLabel: Message;
  /** One without a target keeps nothing that can be exported. */
  stores: { target: ExportTarget | null; label: Message; note: Message }[];
  /** As the open case has it, or else the usual. */
  target: ExportTarget;
  /** Null where Redis is one of the stores, and not an addition to them. */
  withRedis: boolean | null;
}

export interface Remedies<Study> {
  /** Whether a script for this finding would hold any entry. */
  covers(study: Study, rule: string, severity: Severity): boolean;
  /** `between` may throw to cancel. */
  script(study: Study, order: ScriptOrder, between: () => void): Script;
  /** `study` is that of the open case, if it is this application's. */
  exportForm(study: Study | undefined): ExportForm;
  exportGuide(order: ExportOrder, wanted: TableShape[]): ExportGuide;
}
