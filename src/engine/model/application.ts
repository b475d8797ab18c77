import type { Catalog } from './catalog.ts';
import type { SessionComparer } from './comparing.ts';
import type { Decoded, Entry, FieldGroup, FieldReading, Store } from './entry.ts';
import type { Rule } from './finding.ts';
import type { Historian } from './history.ts';
import type { LoginRegister } from './logins.ts';
import type { Message, Say } from './message.ts';
import type { Recording } from './recording.ts';
import type { Phrasebook } from './phrases.ts';
import type { RedisKey, RedisSink, Row, TableShape } from './records.ts';
import type { Refusal } from './refusal.ts';
import type { Rehearser } from './rehearsal.ts';
import type { ItemRecord, SessionBrowser } from './sessions.ts';
import type { Settings, SettingValue, SettingView } from './setting.ts';
import type { LogReplayer, Simulator } from './simulation.ts';
import type { PreflightChecker } from './preflight.ts';
import type { Investigator } from './investigation.ts';
import type { Term } from './terms.ts';
import type { TimelineBuilder } from './timeline.ts';
import type { Remedies } from './remedy.ts';
import type { Sharing } from './sharing.ts';
import type { Labelled, Plain } from './tagged.ts';
import type { Upgrade } from './upgrade.ts';

/** A table that an application wants. */
export interface WantedTable extends TableShape {
  isStore: boolean;
  /** Whether its rows make a case even without a store. */
  suffices?: boolean;
  /** Called before the first row, with whether the file has each of `columns`. */
  begin?(present: boolean[]): void;
  /** Takes a row, or names the column for which it must be rejected. Null skips a row that is another program's. */
  take(row: Row): string | null | undefined;
}

export interface WantedRedisKeys {
  wants(key: RedisKey): boolean;
  /** A wanted key is taken only once its value, or one of its fields, shows that it is the application's. */
  recognises(key: RedisKey, field: Buffer | null, value: Buffer): boolean;
  /** Whether its keys in several Redis databases belong in one case. */
  everyDatabase?: boolean;
  /** `undefined` if the case holds this key already. */
  take(key: RedisKey): RedisSink | undefined;
}

/** A site's own files, such as its configuration and pages. */
export interface WantedDocuments {
  /** Those of these files whose folders are part of a site. */
  marks<File extends { name: string }>(files: File[]): File[];
  wants(name: string): boolean;
  /** Paths are relative to the site's folder, with `/`. `undefined` if it is not this application's site. */
  take(
    files: { path: string; text: string }[],
  ): { settings?: Record<string, SettingValue>; problems?: { path: string; refusal: Refusal }[] } | undefined;
}

/** Turns what the readers find into one case. */
export interface Collector {
  tables: WantedTable[];
  redis: WantedRedisKeys;
  documents?: WantedDocuments;
  /** Whether a recording is plainly of this application. */
  claims?(recording: Recording): boolean;
  /** Whether it has read a session, where one may have no entry. */
  found?(): boolean;
  /** Writes what could be known only once everything was read. */
  finish(): void;
}

/** The files in which an application keeps its settings. */
export interface WantedSettingsFiles {
  wants(name: string): boolean;
  /** Whether its content is that of such a file, and not of a namesake. A file that is not JSON gives its text. */
  recognises(name: string, content: unknown): boolean;
  /** The allowed settings in such a file. */
  read(name: string, content: unknown): Record<string, SettingValue>;
}

/** How an application's settings are given, read and shown. */
export interface SettingsBook<Case> {
  files?: WantedSettingsFiles;
  /**
   * Refuses a bad name or value. `undefined` for a parameter that has no bearing on the store. A `stored` value may
   * be one that nobody would mean, since a server's files can hold it.
   */
  fromText(name: string, text: string, stored?: 'stored'): { name: string; value: SettingValue } | undefined;
  /** Whether this application's cases have a setting of this name, as `fromText` spells it. */
  has(name: string): boolean;
  /** Every setting: those known, then those inferred from the case, then defaults. */
  complete(replica: Case, known: Settings): Settings;
  view(settings: Settings): SettingView[];
}

/** Stored identifiers with their sensitivity, alias and link. */
export interface Names {
  owner(name: string): Labelled;
  key(name: string): Labelled;
  page(name: string): Labelled;
  user(id: number): Labelled;
  site(id: number): Labelled;
}

export interface Candidate {
  id: number;
  /** Whether the text is its whole login, name or title. */
  exact: boolean;
  detail: Message | null;
}

/** An application's reading of one case under one set of settings. */
export interface Study {
  names: Names;
  /** The store that the application reads, where a setting decides that. */
  backend?: Store;
  decode(entry: Entry, value: string): Decoded;
  storage(entry: Entry): FieldGroup;
  reading(entry: Entry): FieldReading | null;
  /** For an application whose entries are the typed items of sessions. */
  item?(entry: Entry): ItemRecord;
  sessions?: SessionBrowser;
  /** Says so if the inputs do not seem to belong together. */
  mismatch?: Message | undefined;
  /** What the inputs cannot show. */
  limits?(): Message[];
  lastWrite(entry: Entry): { time: Plain; age: number } | null;
  /** What the `time` column holds for an entry of this age. */
  timeAtAge(store: Store, age: number): number;
  /** Exact matches first. */
  findUsers(text: string, limit: number): Candidate[];
  /** What tells a user from others of the same name. */
  userDetail?(id: number): Message | null;
  findSites(text: string, limit: number): Candidate[];
}

/** All that the engine knows of a system whose sessions it analyses. */
export interface Application<Case, Builder, Own extends Study = Study> {
  id: string;
  name: string;
  terms: Record<Term, Say>;
  /** Whether its entries belong to people and tables. */
  hasPeople: boolean;
  /** SQL for its context tables and views, for the indexes that rules need, and for those that screens need. */
  sql: { tables: string; indexes: string; browsing: string };
  /** What its tables gained in each format after the first, oldest first. */
  upgrades?: Upgrade<Case>[];
  /** Names a table of a saved case whose JSON is not as the application writes it. Call it once the JSON is known to parse. */
  unsoundTable?(replica: Case): string | undefined;
  collect(builder: Builder): Collector;
  settings: SettingsBook<Case>;
  catalog: Catalog;
  phrasebook: Phrasebook;
  /** The catalog kind of a key; `unknown` if it has none. */
  keyKindOf(key: string): string;
  study(replica: Case, settings: Settings): Own;
  rules: Rule<Own>[];
  simulator: Simulator<Own>;
  sharing: Sharing<Own>;
  remedies?: Remedies<Own>;
  timeline?: TimelineBuilder<Own>;
  historian?: Historian<Own>;
  investigator: Investigator<Own>;
  logins?: LoginRegister<Own>;
  preflight?: PreflightChecker<Own>;
  logReplayer?: LogReplayer<Own>;
  rehearser?: Rehearser<Own>;
  comparer?: SessionComparer<Own>;
}
