import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { conditionsOf } from '../case/entry-conditions.ts';
import { entriesAfter } from '../case/entry-list.ts';
import type { Addition } from '../case/load/settings-layers.ts';
import type { Catalogs } from '../model/catalog.ts';
import type { EntryFilter, EntrySort } from '../model/entry-filter.ts';
import type { SessionBrowser } from '../model/sessions.ts';
import { withOpenInputs } from './added-inputs.ts';
import { offered } from './applications.ts';
import { demos } from './demos.ts';
import { pageLimit, type Answers, type Surroundings } from './feature.ts';
import { caseAsOf } from './history/past.ts';
import type {
  CaseSummary,
  Demo,
  EntryDetail,
  EntryPage,
  EntryRecord,
  JudgementResult,
  Peek,
  Status,
  Suggestion,
  SuggestionKind,
  Usage,
} from './results.ts';
import { searchCatalog } from './views/catalog.ts';
import { entryDetail, entryRecord, entryRow } from './views/entries.ts';
import { resolveFilter } from './views/filter.ts';
import { suggest } from './views/suggest.ts';
import { judgementOf, summaryOf } from './views/summary.ts';
import { usageOf } from './views/usage.ts';

export interface OpenRequest {
  /** Paths of files and folders, `-`, or one saved case. */
  inputs: string[];
  /**
   * Given settings by name, as typed: any parameter, such as `Session.UseKeyValueStore`, and `pleasanter`,
   * `capturedAt` and `zone`.
   */
  settings?: Record<string, string>;
  /** Text to open as one more file. The desktop window has no other way to hand over what was pasted. */
  pasted?: string;
  /** Reads the open case's inputs again, with these, and keeps its notebook and corrections. */
  adding?: boolean;
  /** With `adding`, takes out the settings files that the case has. */
  withoutParameters?: boolean;
  /** Set by the engine, where it knows the open case's inputs: which of them were added, and when. */
  additions?: Addition[] | undefined;
  encoding?: string;
  /** Which database to take from a file that holds several. */
  database?: string;
  /** The tables that the user knows to be whole, though their exports do not show it. */
  whole?: string[];
  /** Prepares the case for sorting and scrolling, after the findings. */
  browse?: boolean;
}

export interface CaseCalls {
  /** Replaces the open case. If it is refused or cancelled (code `cancelled`), the open case stays. */
  open(request: OpenRequest): Promise<CaseSummary>;
  demos(request: object): Demo[];
  openDemo(request: { id: string }): Promise<CaseSummary>;
  /** Stops the running `open`, `openDemo`, `peek`, `openReplay`, `preflight` or `recommend`. */
  cancel(request: object): null;
  /** With `wait`, answers once nothing is being opened. `refused` means that no case is open, and why. */
  status(request: { wait?: boolean }): Promise<Status>;
  close(request: object): Promise<null>;
  /**
   * Writes over a file only if it is a case, and only with `replace`; else refuses with `file-exists`. A `passing`
   * file is on its way elsewhere, and may not arrive, so the case does not count as saved by it.
   */
  save(request: { path: string; replace?: boolean; passing?: boolean }): Promise<CaseSummary>;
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
  entry(request: { id: number; asOf?: string | undefined }): Promise<EntryDetail>;
  /** Whole entries in stored order. Pass `next` as `after` until it is null; a batch may be empty. */
  records(request: {
    filter: EntryFilter;
    after: number;
  }): Promise<{ records: EntryRecord[]; next: number | null }>;
  /** Whole sessions, for an application that stores each as one blob. Paged as `records` is. */
  sessions(request: { after: number; owner?: string | undefined }): ReturnType<SessionBrowser['list']>;
  /** What `text` may mean, a few of each kind; for no text, the first few. `user-5` and `site-5` find by id. */
  suggest(request: { text: string; kinds?: SuggestionKind[] }): Suggestion[];
  /** Articles that hold every word, in either language. Needs no case. */
  catalog(request: { words?: string }): Catalogs;
  /** With `table`, that table's rows arrive first as `rows` events. A Redis file's table is `keys`. */
  peek(request: { input: string; table?: string; encoding?: string }): Promise<Peek>;
}

export function caseCalls({
  desk,
  workshop,
  scratch,
  demoFolder,
  sendRows,
}: Surroundings): Answers<CaseCalls> {
  const caseAt = (asOf: string | undefined) => (asOf === undefined ? desk.case : caseAsOf(desk, asOf));
  return {
    async open(asked) {
      const { pasted, ...request } = asked.adding ? withOpenInputs(desk, asked) : asked;
      if (pasted === undefined) return summaryOf(await desk.open(request));
      const folder = await mkdtemp(join(scratch, 'pasted-'));
      try {
        const path = join(folder, 'pasted.txt');
        await writeFile(path, pasted, { mode: 0o600 });
        const opened = await desk.open({ ...request, inputs: [...request.inputs, path] });
        // The file is about to go, so adding to this case must start from the text.
        desk.origin = { ...request, pasted };
        return summaryOf(opened);
      } finally {
        await rm(folder, { recursive: true, force: true, maxRetries: 5 });
      }
    },
    demos: () => demos,
    openDemo: async ({ id }) =>
      summaryOf(await desk.open({ inputs: [join(demoFolder, basename(id))], browse: true })),
    cancel() {
      workshop.cancel();
      return null;
    },
    async status({ wait }) {
      while (wait && desk.opening > 0) await desk.idle;
      if (desk.opening > 0) return { state: 'opening' };
      if (desk.current) return { state: 'open', summary: summaryOf(desk.current) };
      return desk.refusal ? { state: 'refused', problem: desk.refusal } : { state: 'empty' };
    },
    close: () => desk.close().then(() => null),
    save: async ({ path, replace = false, passing = false }) =>
      summaryOf(await desk.save(path, replace, passing)),
    correct: async ({ name, value }) => summaryOf(await desk.correct(name, value)),
    findings: () => judgementOf(desk.case),
    async usage() {
      const open = await desk.browsable();
      return usageOf(await desk.prepared(), open.study.names);
    },
    async entries({ filter, sort, offset, limit }) {
      // A saved case has its indexes already.
      if (desk.case.file.temporary) await desk.browsable();
      const open = await caseAt(filter.asOf);
      const list = open.list(resolveFilter(open.study, filter));
      const rows = list
        .page(sort, offset, Math.max(0, Math.min(limit, pageLimit)))
        .map((entry) => entryRow(open, entry));
      return { rows, total: list.total, scanned: list.scanned };
    },
    entry: async ({ id, asOf }) => entryDetail(await caseAt(asOf), id),
    async records({ filter, after }) {
      const open = await caseAt(filter.asOf);
      const conditions = conditionsOf(open.replica, resolveFilter(open.study, filter));
      const { entries, next } = entriesAfter(open.replica, conditions, after, 4 * pageLimit);
      return { records: entries.map((entry) => entryRecord(open, entry)), next };
    },
    suggest: ({ text, kinds }) => suggest(desk.current, text, kinds),
    catalog: ({ words = '' }) => searchCatalog(words, desk.current?.application),
    sessions: ({ after, owner }) =>
      offered(desk.case.study.sessions, desk.case.application).list(after, owner),
    peek: (request) => workshop.run('peekFile', { ...request, scratch }, { rows: sendRows }),
  };
}
