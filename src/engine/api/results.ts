import type { KeyArticle } from '../model/catalog.ts';
import type { FieldGroup, FieldReading, Store } from '../model/entry.ts';
import type { Finding, Judgement } from '../model/finding.ts';
import type { Message } from '../model/message.ts';
import type { Reading } from '../model/records.ts';
import type { Problem } from '../model/refusal.ts';
import type { ItemRecord } from '../model/sessions.ts';
import type { SettingView } from '../model/setting.ts';
import type { Lesson, OperationSpec, ScriptField } from '../model/simulation.ts';
import type { Labelled, Plain } from '../model/tagged.ts';
import type { Term } from '../model/terms.ts';

export interface SourceSummary {
  name: Plain;
  /** A name from docs/formats.md, such as `pg_dump-custom`; `parameters`; or null if it was not recognised. */
  format: Plain | null;
  compression: Plain | null;
  size: number | null;
  /** Of the whole file as stored. Null where there is no one file, and for a large one until it is asked for. */
  sha256: Plain | null;
  /** Whether it was read from a running server. */
  live: boolean;
  /** Where the request log's coverage begins, if older rows were left unread. */
  logsFrom: Reading | null;
  /** Whether the user named this very file, and not just a folder that holds it. */
  named: boolean;
  /** Rows of the session store: read = loaded + skipped + rejected. Without a store, rows of the other tables; for a folder, files. */
  read: number;
  loaded: number;
  skipped: number;
  rejected: number;
  /** The other tables that were taken from it. */
  context: { table: Plain; rows: number; complete: boolean }[];
  /**
   * `partial`: it is cut or damaged, and what could be read was kept. `excerpt`: it is sound, but is not known to
   * hold all of a table or store. `unused`: nothing was taken from it.
   */
  state: 'whole' | 'excerpt' | 'partial' | 'unused';
  /** The tables that would count as whole if the user said so. */
  doubted: Plain[];
  /** Why it is partial or unused. Null for a file in a folder that was simply of no concern. */
  problem: Problem | null;
  /** Damage that did not stop the reading. */
  notices: Message[];
}

export interface CaseSummary {
  /** The id of its application, as scripts and orders for an export name it. */
  application: Plain;
  terms: Record<Term, Message>;
  /** What not every case has. */
  offers: {
    /** A log that can be replayed. */
    history: boolean;
    timeline: boolean;
    preflight: boolean;
    /** Whole sessions to list, whose entries are typed items. */
    sessions: boolean;
    /** Entries belong to people and tables, and a question can name those and a time. */
    people: boolean;
    /** An investigation can start from a key. */
    keyQuestions: boolean;
    /** A person's entries can be followed on a running server. */
    watch: boolean;
    /** A comparison can tell that an owner goes by a new name. */
    renamedOwners: boolean;
  };
  backend: Store | null;
  /** A file or demo name, fit for a title and for the name of a saved case. */
  name: Plain;
  /** Whether a file holds the case as it now stands. */
  saved: boolean;
  /** Whether any source is partial. */
  partial: boolean;
  entries: number;
  owners: number;
  bytes: number;
  stores: Store[];
  /** In a case of a log without a store, how many requests it holds. */
  requestsAlone: number | null;
  sources: SourceSummary[];
  settings: SettingView[];
  /** Remarks on the request itself, such as a given parameter that has no bearing on sessions. */
  notices: Message[];
}

export type Status =
  | { state: 'empty' }
  | { state: 'opening' }
  | { state: 'refused'; problem: Problem }
  | { state: 'open'; summary: CaseSummary };

export interface EntryName {
  id: number;
  store: Store;
  owner: Labelled;
  key: Labelled;
  page: Labelled;
}

export interface FindingResult extends Omit<Finding, 'evidence'> {
  evidence: (Omit<Finding['evidence'][number], 'entries'> & { entries: EntryName[] })[];
}

export interface JudgementResult extends Omit<Judgement, 'findings'> {
  findings: FindingResult[];
}

interface Share {
  label: Message;
  entries: number;
  bytes: number;
}

/** What fills the store. Keys and owner kinds come largest first, ages youngest first. */
export interface Usage {
  byKey: (Share & { keyKind: Plain; pattern: Plain })[];
  byOwnerKind: (Share & { ownerKind: Plain; owners: number })[];
  /** Both bounds are null for entries whose age is not known. */
  byAge: (Share & { minAge: number | null; maxAge: number | null })[];
  largestOwners: { owner: Labelled; user: Labelled | null; entries: number; bytes: number }[];
}

/**
 * In the store of a past moment: an entry is as it was captured, or the replay has `rebuilt` its value, or the log
 * shows only that it was there. An `untold` one has an empty value and no size.
 */
export type Provenance = 'captured' | 'rebuilt' | 'untold';

export interface EntryRow extends EntryName {
  provenance?: Provenance | undefined;
  /** The catalog's titles. */
  ownerTitle: Message;
  keyTitle: Message;
  user: Labelled | null;
  site: Labelled | null;
  summary: Message;
  size: number;
  /** The last write, `YYYY-MM-DD HH:mm:ss` on the database's clock. In Redis, that of the hash, from its TTL. */
  time: Plain | null;
  /** Milliseconds before the capture. */
  age: number | null;
  readOnce: boolean;
}

export interface EntryPage {
  rows: EntryRow[];
  /** Matches so far. */
  total: number;
  /** The part of the case searched so far, 0 to 1. While it is under 1, ask again: each call goes further. */
  scanned: number;
}

export interface EntryDetail extends EntryRow {
  /** The decoded value. */
  groups: FieldGroup[];
  /** Flags, times, authors and lifetime. */
  storage: FieldGroup;
  /** Null in the RDB. */
  reading: FieldReading | null;
  value: Labelled;
  /** Whether `value` was cut to keep the window quick. */
  clipped: boolean;
  article: KeyArticle;
  /** Findings that cite this entry. */
  findings: Pick<Finding, 'rule' | 'severity' | 'name'>[];
}

/** A line of `entries --json`. */
export interface EntryRecord extends EntryName, Partial<ItemRecord> {
  provenance?: Provenance | undefined;
  value: Labelled;
  readOnce: boolean | null;
  userArea?: boolean | null;
  creator?: number | null;
  updator?: number | null;
  createdTime?: Plain | null;
  updatedTime?: Plain | null;
  hash?: Labelled;
  field?: Labelled;
  expiresAt?: Plain | null;
  readAs?: Labelled | null;
  keyKind: Plain;
  user: Labelled | null;
  size: number;
  time: Plain | null;
  summary: Message;
}

/** A `visit` is a person on a table. */
export type SuggestionKind = 'visit' | 'symptom' | 'user' | 'site' | 'owner' | 'key' | 'item' | 'finding';

export interface Suggestion {
  kind: SuggestionKind;
  /** Always carries a link. */
  value: Labelled;
  detail: Message | null;
}

export interface Demo {
  id: Plain;
  title: Message;
  story: Message;
}

export interface Peek {
  format: Plain;
  compression: Plain | null;
  serverVersion: Plain | null;
  tables: { name: Plain; schema: Plain | null; rows: number }[];
  redisKeys: number;
  /** Set if the file is cut or damaged; the counts are of what came before. */
  problem: Problem | null;
  notices: Message[];
}

export type PeekCell = Labelled | number | null | [Labelled, Labelled][];

/** A Redis hash's cell is a list of fields and values. */
export interface PeekRows {
  columns: Plain[];
  numeric: Plain[];
  rows: PeekCell[][];
}

export interface SimulatorGuide {
  operations: OperationSpec[];
  /** The fields of a script besides `steps`. */
  setup: ScriptField[];
  lessons: Lesson[];
}

export interface RunSummary {
  /** Names the run in later calls. The latest eight are kept, until the case changes. */
  run: number;
  backend: Store;
  length: number;
  notable: number;
}

/** A file given for replay. Scripts are JSON, and `many` tells whether the file held an array of them. */
export type Replay = { kind: 'scripts'; scripts: Plain[]; many: boolean } | { kind: 'log'; run: RunSummary };

export interface Progress {
  stage: 'reading' | 'indexing' | 'judging' | 'replaying' | 'saving';
  file: Plain | null;
  /** Bytes over all inputs; `total` is null for a pipe, and both are 0 after reading. A replay counts in thousandths. */
  done: number;
  total: number | null;
  entries: number;
}

/** The most rows or steps that one call gives. */
export const pageLimit = 500;

export const withinPage = (limit: number): number => Math.max(0, Math.min(limit, pageLimit));
