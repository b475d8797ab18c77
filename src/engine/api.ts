import type {
  CaseSummary,
  Demo,
  EntryDetail,
  EntryPage,
  EntryRecord,
  JudgementResult,
  Peek,
  Replay,
  RunSummary,
  SimulatorGuide,
  Status,
  Suggestion,
  SuggestionKind,
  Usage,
} from './api/results.ts';
import type { CaseApplication } from './case/application.ts';
import type { Study } from './model/application.ts';
import type { Catalog } from './model/catalog.ts';
import type { EntryFilter, EntrySort } from './model/entry-filter.ts';
import type { LogReplayer, RunOptions, Step, StepDetail, StoreState } from './model/simulation.ts';
import type { Plain } from './model/tagged.ts';
import { pleasanter } from './pleasanter/index.ts';
import { pleasanterLogs } from './pleasanter/replay/index.ts';

/** The system whose sessions the engine analyses. */
export const application: CaseApplication = pleasanter;
export const logReplayer: LogReplayer<Study> = pleasanterLogs;

export interface OpenRequest {
  /** Paths of files and folders, `-`, or one saved case. */
  inputs: string[];
  /**
   * Given settings by name, as typed: any parameter, such as `Session.UseKeyValueStore`, and `pleasanter`,
   * `capturedAt` and `zone`.
   */
  settings?: Record<string, string>;
  encoding?: string;
  /** Which database to take from a file that holds several. */
  database?: string;
  /** Prepares the case for sorting and scrolling, after the findings. */
  browse?: boolean;
}

export interface ReplayRequest {
  input: string;
  /** Whether a log starts from the open case's Redis, or from empty and under `settings`. */
  fromCase: boolean;
  settings?: Record<string, string>;
  /** Which Redis database to follow in a log that uses several. */
  database?: string;
}

/** Every call that a host can make. One case is open at a time. */
export interface Calls {
  /** Replaces the open case. If it is refused or cancelled (code `cancelled`), the open case stays. */
  open(request: OpenRequest): Promise<CaseSummary>;
  demos(request: object): Demo[];
  openDemo(request: { id: string }): Promise<CaseSummary>;
  /** Stops the running `open`, `openDemo`, `peek`, `openReplay` or `preflight`. */
  cancel(request: object): null;
  /** With `wait`, answers once nothing is being opened. `refused` means that no case is open, and why. */
  status(request: { wait?: boolean }): Promise<Status>;
  close(request: object): Promise<null>;
  /** Writes over a file only if it is a case, and only with `replace`; else refuses with `file-exists`. */
  save(request: { path: string; replace?: boolean }): Promise<CaseSummary>;
  /** Gives a setting, or with null takes back the given value, and judges the case again. */
  correct(request: { name: string; value: string | null }): Promise<CaseSummary>;
  findings(request: object): JudgementResult;
  usage(request: object): Promise<Usage>;
  /** At most 500 rows. */
  entries(request: {
    filter: EntryFilter;
    sort: EntrySort;
    offset: number;
    limit: number;
  }): Promise<EntryPage>;
  entry(request: { id: number }): EntryDetail;
  /** Whole entries in stored order. Pass `next` as `after` until it is null; a batch may be empty. */
  records(request: { filter: EntryFilter; after: number }): { records: EntryRecord[]; next: number | null };
  /** What `text` may mean, a few of each kind; for no text, the first few. `user-5` and `site-5` find by id. */
  suggest(request: { text: string; kinds?: SuggestionKind[] }): Suggestion[];
  /** Articles that hold every word, in either language. Needs no case. */
  catalog(request: { words?: string }): Catalog;
  /** With `table`, that table's rows arrive first as `rows` events. A Redis file's table is `keys`. */
  peek(request: { input: string; table?: string; encoding?: string }): Promise<Peek>;
  simulator(request: object): SimulatorGuide;
  /** Runs a script from the open case's state, or with `fromCase` off from empty and under `settings`. */
  simulate(
    request: RunOptions & { script: unknown; fromCase: boolean; settings?: Record<string, string> },
  ): RunSummary;
  /** Gives the scripts in a file, or runs a MONITOR log or an AOF (a file, a manifest or its folder) to its end. */
  openReplay(request: ReplayRequest): Promise<Replay>;
  /** At most 500 steps. */
  runSteps(request: { run: number; offset: number; limit: number; notableOnly?: boolean }): Step[];
  runStep(request: { run: number; index: number }): StepDetail;
  runStore(request: { run: number }): StoreState;
  /** The indexes of the steps whose results differ between two runs of one script. */
  runDifferences(request: { runs: [number, number] }): number[];
  /** A script, as JSON, that reads an entry back, or all of an owner's. */
  scriptFor(request: { entry: number } | { owner: string }): Plain;
}
