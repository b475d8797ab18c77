import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { conditionsOf } from '../case/entry-conditions.ts';
import { entriesAfter } from '../case/entry-list.ts';
import type { Catalogs } from '../model/catalog.ts';
import type { EntryFilter, EntrySort } from '../model/entry-filter.ts';
import type { SessionBrowser } from '../model/sessions.ts';
import { withOpenInputs } from './added-inputs.ts';
import { refuseFor } from '../applications.ts';
import { demos } from './demos.ts';
import type { Answers, CallContext } from './feature.ts';
import { caseAsOf } from './history/past.ts';
import type { OpenRequest } from './open-request.ts';
import {
  pageLimit,
  withinPage,
  type CaseSummary,
  type Demo,
  type EntryDetail,
  type EntryPage,
  type EntryRecord,
  type JudgementResult,
  type Peek,
  type Status,
  type Suggestion,
  type SuggestionKind,
  type Usage,
} from './results.ts';
import { searchCatalog } from './views/catalog.ts';
import { entryDetail, entryRecord, entryRow } from './views/entries.ts';
import { resolveFilter } from './views/filter.ts';
import { suggest } from './views/suggest.ts';
import { judgementOf, summaryOf } from './views/summary.ts';
import { usageOf } from './views/usage.ts';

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

export function caseCalls({ holder, jobs, scratch, demoFolder, sendRows }: CallContext): Answers<CaseCalls> {
  const caseAt = (asOf: string | undefined) => (asOf === undefined ? holder.case : caseAsOf(holder, asOf));
  return {
    async open(asked) {
      const { pasted, ...request } = asked.adding ? withOpenInputs(holder, asked) : asked;
      if (pasted === undefined) return summaryOf(await holder.open(request));
      const folder = await mkdtemp(join(scratch, 'pasted-'));
      try {
        const path = join(folder, 'pasted.txt');
        await writeFile(path, pasted, { mode: 0o600 });
        const opened = await holder.open({ ...request, inputs: [...request.inputs, path] });
        // The file is about to go, so adding to this case must start from the text.
        holder.origin = { ...request, pasted };
        return summaryOf(opened);
      } finally {
        await rm(folder, { recursive: true, force: true, maxRetries: 5 });
      }
    },
    demos: () => demos,
    openDemo: async ({ id }) =>
      summaryOf(await holder.open({ inputs: [join(demoFolder, basename(id))], browse: true })),
    cancel() {
      jobs.cancel();
      return null;
    },
    async status({ wait }) {
      while (wait && holder.opening > 0) await holder.idle;
      if (holder.opening > 0) return { state: 'opening' };
      if (holder.current) return { state: 'open', summary: summaryOf(holder.current) };
      return holder.refusal ? { state: 'refused', problem: holder.refusal } : { state: 'empty' };
    },
    close: () => holder.close().then(() => null),
    save: async ({ path, replace = false, passing = false }) =>
      summaryOf(await holder.save(path, replace, passing)),
    correct: async ({ name, value }) => summaryOf(await holder.correct(name, value)),
    findings: () => judgementOf(holder.case),
    async usage() {
      const open = await holder.browsable();
      return usageOf(await holder.prepared(), open.study.names);
    },
    async entries({ filter, sort, offset, limit }) {
      // A saved case has its indexes already.
      if (holder.case.file.temporary) await holder.browsable();
      const open = await caseAt(filter.asOf);
      const list = open.list(resolveFilter(open.study, filter));
      const rows = list.page(sort, offset, withinPage(limit)).map((entry) => entryRow(open, entry));
      return { rows, total: list.total, scanned: list.scanned };
    },
    entry: async ({ id, asOf }) => entryDetail(await caseAt(asOf), id),
    async records({ filter, after }) {
      const open = await caseAt(filter.asOf);
      const conditions = conditionsOf(open.replica, resolveFilter(open.study, filter));
      const { entries, next } = entriesAfter(open.replica, conditions, after, 4 * pageLimit);
      return { records: entries.map((entry) => entryRecord(open, entry)), next };
    },
    suggest: ({ text, kinds }) => suggest(holder.current, text, kinds),
    catalog: ({ words = '' }) => searchCatalog(words, holder.current?.application),
    sessions: ({ after, owner }) =>
      (holder.case.study.sessions ?? refuseFor(holder.case.application)).list(after, owner),
    peek: (request) => jobs.run('peekFile', { ...request, scratch }, { rows: sendRows }),
  };
}
