import type { Entry, Store } from './entry.ts';
import type { Message } from './message.ts';
import type { Partitioner } from './partition.ts';
import type { Labelled, Plain } from './tagged.ts';
import type { SimulatedSession, Traffic } from './traffic.ts';

export type * from './partition.ts';
export type * from './traffic.ts';

export interface ScriptField {
  name: Plain;
  label: Message;
  /** `json` is any JSON value, `names` a list of items' names, and `assignments` their values by name. */
  type: 'text' | 'number' | 'flag' | 'choice' | 'json' | 'names' | 'assignments';
  required: boolean;
  /** Whether an explicit null means something other than leaving the field out. */
  nullable: boolean;
  /** Whether an empty text does. */
  blankable: boolean;
  /** What leaving it out stands for, as JSON; null if that is no value of the field. */
  fallback: Plain | null;
  options: { value: Plain; label: Message }[];
  /** A value that a new step can start with, as JSON. */
  example: Plain;
  /** Whether a new step starts with what the steps before it gave. */
  carriesOn: boolean;
  /** What in the case can be offered for it. */
  suggests: 'browser' | 'owner' | 'key' | 'user' | 'site' | null;
}

/** One kind of script step: `{op, …fields}`. */
export interface OperationSpec {
  op: Plain;
  /** What people do, the store's single operations, or what happens around them. */
  group: 'people' | 'store' | 'world';
  title: Message;
  help: Message;
  fields: ScriptField[];
}

export interface Lesson {
  id: Plain;
  title: Message;
  story: Message;
  /** JSON. */
  script: Plain;
  /** How many of its first steps only set the scene. It opens on the next. */
  setUp?: number;
}

export type Scalar = Labelled | number | boolean | null;

/** SQL with numbered placeholders for `args`, or the name of a Redis command. */
export interface Command {
  store: Store;
  text: Plain;
  args: Scalar[];
}

/** A row or field at one moment of a run. */
export interface Slot {
  store: Store;
  owner: Labelled;
  key: Labelled;
  page: Labelled;
  /** Null in the RDB. */
  hash: Labelled | null;
  field: Labelled | null;
  /** Cut to a few hundred characters. */
  value: Labelled;
  summary: Message;
  readOnce: boolean;
  userArea: boolean;
  /** A row's last write or a field's expiry, on the database's clock. */
  time: Plain | null;
  /** Where it lies, if `store` does not tell. */
  place?: Message;
}

/** A Redis field cut at each `_`. The first piece becomes the key, the second the page; the rest is lost. */
export interface FieldSplit {
  segments: Labelled[];
  /** The page with which the second piece is compared. */
  requestPage: Labelled | null;
}

export interface Consideration {
  slot: Slot;
  fate: 'kept' | 'renamed' | 'dropped' | 'clash' | 'written' | 'deleted';
  why: Message;
  split: FieldSplit | null;
}

/** One thing that the application did to the store, or one decision that it took, in the course of a step. */
export interface Action {
  title: Message;
  commands: Command[];
  /** At most 200; `omitted` counts the others. */
  considered: Consideration[];
  omitted: number;
}

/** What `replay --json` prints for a step. A list of pairs is printed as an object. */
export type StepResult = Partial<Record<string, Scalar | Plain | [Labelled, Labelled][]>>;

export interface Step {
  /** From 0. */
  index: number;
  time: Plain | null;
  title: Message;
  /** The step's own fields, or a command's arguments. */
  detail: Message;
  /** What came of it, in a sentence. */
  outcome: Message;
  /** `trouble`: something failed, or a value was lost or misread. `notable`: worth a look, such as an expiry. */
  tone: 'plain' | 'notable' | 'trouble';
  result: StepResult;
}

export interface SlotChange {
  /** `renewed`: only its time changed. */
  change: 'added' | 'changed' | 'renewed' | 'removed' | 'same';
  before: Slot | null;
  after: Slot | null;
}

/** A call to the application's API, whose response is the step's outcome. */
export interface ApiCall {
  request: Labelled;
  /** How many of the step's first actions are the routine that precedes any request. */
  setUp: number;
}

export interface StepDetail extends Step {
  call?: ApiCall;
  actions: Action[];
  /** The rows and fields of the owners in play, changed ones first if they must be cut to 500. */
  slots: SlotChange[];
  omitted: number;
}

interface StoredRow {
  owner: Labelled;
  key: Labelled;
  page: Labelled;
  value: Labelled;
  readOnce: boolean | null;
  userArea: boolean | null;
  creator: number | null;
  updator: number | null;
}

/** The store after the last step. */
export interface StoreState {
  rdb: StoredRow[];
  redis: { hash: Labelled; fields: [Labelled, Labelled][]; expiresAt: Plain | null }[];
  /** In place of rows and hashes, where a session is stored as a whole. */
  sessions?: SimulatedSession[];
  /** False if it was cut at `storeLimit` entries. */
  complete: boolean;
}

/** `before` is the case's field and `after` the log's. `lapsed`: it ran out between the log's end and the capture. */
export interface EndingSlot extends Omit<SlotChange, 'change'> {
  change: SlotChange['change'] | 'lapsed';
}

/** The store that a log leaves, against the case's. */
export interface Ending {
  /** How much of Redis the case holds. With `none`, every field counts as `same`. */
  capture: 'none' | 'partial' | 'whole';
  counts: Record<EndingSlot['change'], number>;
  /** Those that differ come first. */
  slots: EndingSlot[];
}

export const storeLimit = 100_000;

/** A script or a log, run to its end. */
export interface Run {
  backend: Store;
  length: number;
  /** How many steps are not `plain`. */
  notable: number;
  /** With `notableOnly`, `offset` counts among those steps. */
  steps(offset: number, limit: number, notableOnly: boolean): Step[];
  detail(index: number): StepDetail | undefined;
  store(): StoreState;
  /** A log has one. */
  ending?(offset: number, limit: number): Ending;
  /** Where requests take time and can overlap. */
  traffic?(): Traffic;
  /** Lets go of any file that it holds. */
  close?(): void;
}

export interface RunOptions {
  /** Overrides the script's and the case's. */
  backend?: Store | undefined;
  /** On the other back end, starts from the case's entries as if they had been written there. */
  carryOver?: boolean | undefined;
  /** Makes the changes that the script lists under `whatIf`. */
  whatIf?: boolean | undefined;
}

export interface Simulator<Study> {
  /** Whether its runs have `traffic`. They are then compared under a script's `whatIf`, and not across back ends. */
  timed?: boolean;
  operations: OperationSpec[];
  /** The fields of a script besides `steps`. */
  setup: ScriptField[];
  lessons: Lesson[];
  /** Refuses a bad script, naming the step and field. The study's case is the state at the start. */
  run(script: unknown, study: Study, options: RunOptions): Run;
  /** A script that reads these entries of one owner back. It names them by alias, and so holds no secret. */
  scriptFor(entries: Entry[], study: Study): object;
  /** Where sessions can be spread over several stores. */
  partitioner?: Partitioner<Study>;
}

/** One command of a Redis log. `args` begins with its name. */
export interface LoggedCommand {
  /** Unix milliseconds. */
  time: number | null;
  database: number;
  args: Buffer[];
  /** It was never sent: it restates a key of the snapshot with which an AOF begins. */
  restated?: true;
}

/** An AOF holds only writes, and each expiry as a deletion. A MONITOR log holds reads too, but no expiry. */
export type LogFormat = 'monitor' | 'aof';

export interface LogSink {
  command(command: LoggedCommand, format: LogFormat): void;
}

export interface LogRecorder extends LogSink {
  /** `cut`: the log ends inside a command. Refuses a log with sessions in several databases. */
  finish(cut: boolean): void;
  close(): void;
}

export interface LogOptions {
  /** Which Redis database to follow in a log that uses several. */
  database: number | undefined;
  /** Redis starts empty, and not as the study's case has it. Aliases and settings are the case's either way. */
  emptyRedis: boolean;
}

/** A long log is recorded into a scratch file by one thread, and paged from there by another. */
export interface LogReplayer<Study> {
  /** `between` may throw to cancel. */
  record(path: string, study: Study, options: LogOptions, between: () => void): LogRecorder;
  /** Closing the run removes the file. */
  open(path: string, study: Study): Run;
}
