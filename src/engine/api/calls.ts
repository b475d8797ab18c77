import { basename, join } from 'node:path';
import { application, type Calls } from '../api.ts';
import { conditionsOf } from '../case/entry-conditions.ts';
import { entriesAfter } from '../case/entry-list.ts';
import type { Vetted } from '../report/disclosed.ts';
import { demos } from './demos.ts';
import type { Desk } from './desk.ts';
import { openReplay } from './replay/open-replay.ts';
import type { PeekRows } from './results.ts';
import { noCase } from './runs.ts';
import { searchCatalog } from './views/catalog.ts';
import { entryDetail, entryRecord, entryRow } from './views/entries.ts';
import { resolveFilter } from './views/filter.ts';
import { scriptFor } from './views/script-for.ts';
import { suggest } from './views/suggest.ts';
import { judgementOf, summaryOf } from './views/summary.ts';
import { usageOf } from './views/usage.ts';
import type { Workshop } from './workshop.ts';

/** A call whose result could hold an untagged string does not compile. */
type VettedCalls = {
  [Name in keyof Calls]: (
    request: Parameters<Calls[Name]>[0],
  ) => Vetted<Awaited<ReturnType<Calls[Name]>>> | Promise<Vetted<Awaited<ReturnType<Calls[Name]>>>>;
};

export interface Surroundings {
  desk: Desk;
  workshop: Workshop;
  demoFolder: string;
  sendRows: (rows: PeekRows) => Promise<void>;
}

const pageLimit = 500;

export function createCalls({ desk, workshop, demoFolder, sendRows }: Surroundings): VettedCalls {
  /** The case may be replaced while its indexes are being built. */
  async function browsable() {
    for (;;) {
      const open = desk.case;
      const totals = await desk.prepared();
      if (open === desk.current) return { open, totals };
    }
  }

  return {
    open: async (request) => summaryOf(await desk.open(request)),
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
    save: async ({ path, replace = false }) => summaryOf(await desk.save(path, replace)),
    correct: async ({ name, value }) => summaryOf(await desk.correct(name, value)),
    findings: () => judgementOf(desk.case),
    async usage() {
      const { open, totals } = await browsable();
      return usageOf(totals, open.study.names);
    },
    async entries({ filter, sort, offset, limit }) {
      const { open } = await browsable();
      const list = open.list(resolveFilter(open.study, filter));
      const rows = list
        .page(sort, offset, Math.max(0, Math.min(limit, pageLimit)))
        .map((entry) => entryRow(open, entry));
      return { rows, total: list.total, scanned: list.scanned };
    },
    entry: ({ id }) => entryDetail(desk.case, id),
    records({ filter, after }) {
      const open = desk.case;
      const conditions = conditionsOf(open.replica, resolveFilter(open.study, filter));
      const { entries, next } = entriesAfter(open.replica, conditions, after, 4 * pageLimit);
      return { records: entries.map((entry) => entryRecord(open, entry)), next };
    },
    suggest: ({ text, kinds }) => suggest(desk.current, text, kinds),
    catalog: ({ words = '' }) => searchCatalog(words),
    simulator() {
      const { operations, setup, lessons } = application.simulator;
      return { operations, setup, lessons };
    },
    simulate: ({ script, fromCase, settings, backend, carryOver }) =>
      desk.runs.add(
        application.simulator.run(script, (fromCase ? desk.case : noCase(settings)).study, {
          backend,
          carryOver,
        }),
      ),
    openReplay: (request) => openReplay(request, desk, workshop),
    runSteps: ({ run, offset, limit, notableOnly = false }) =>
      desk.runs.get(run).steps(offset, Math.min(limit, pageLimit), notableOnly),
    runStep: ({ run, index }) => desk.runs.detail(run, index),
    runStore: ({ run }) => desk.runs.get(run).store(),
    runDifferences: ({ runs }) => desk.runs.differences(runs),
    scriptFor: (subject) => scriptFor(desk.case, subject),
    peek: (request) => workshop.run('peekFile', request, { rows: sendRows }),
  };
}
