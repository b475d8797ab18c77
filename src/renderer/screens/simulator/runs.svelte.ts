import { untrack } from 'svelte';
import type {
  Answer,
  Disclosed,
  Problem,
  RunOptions,
  RunSummary,
  Traffic,
} from '../../../engine/api/protocol.ts';
import { currentCase } from '../../state/current-case.svelte.ts';
import { ask } from '../../state/host.svelte.ts';
import { latest } from '../../state/latest.svelte.ts';
import { language } from '../../state/preferences.ts';
import { readReplay } from './files.ts';
import type { Json } from './script.ts';
import { withMatchedChanges } from './traffic.ts';

export type Order = { fromCase: boolean } & (
  { script: Json; variants: RunOptions[] } | { log: string; database: string | undefined }
);

export interface Runs {
  sides: Disclosed<RunSummary>[];
  /** The steps whose results differ between two sides. */
  differences: number[];
  /** For each side, where requests take time. */
  traffic: Disclosed<Traffic>[];
  /** Why the script runs as it is, but not with its changes. */
  changeProblem?: Disclosed<Problem>;
}

async function run(order: Order): Promise<Answer<Runs>> {
  const { fromCase } = order;
  if ('log' in order) {
    const answer = await readReplay(order.log, fromCase, order.database);
    if (!answer.ok) return answer;
    return {
      ok: true,
      value: { sides: answer.value.kind === 'log' ? [answer.value.run] : [], differences: [], traffic: [] },
    };
  }
  const sides: Runs['sides'] = [];
  const traffic: Runs['traffic'] = [];
  for (const variant of order.variants) {
    const script = withMatchedChanges(order.script, traffic[0]);
    if (variant.whatIf && script.whatIf === undefined) break;
    const answer = await ask('simulate', { script, fromCase, ...variant });
    if (!answer.ok && variant.whatIf)
      return { ok: true, value: { sides, differences: [], traffic, changeProblem: answer.problem } };
    if (!answer.ok) return answer;
    sides.push(answer.value);
    const timed = await ask('runTraffic', { run: answer.value.run });
    if (timed.ok && timed.value) traffic.push(timed.value);
  }
  const [first, second] = sides;
  if (!first || !second) return { ok: true, value: { sides, differences: [], traffic } };
  const differences = await ask('runDifferences', { runs: [first.run, second.run] });
  return differences.ok
    ? { ok: true, value: { sides, differences: differences.value, traffic } }
    : differences;
}

/** Keeps the runs of an order current. Those of an earlier order or case are never given. */
export function runsOf(order: () => Order): { readonly answer: Answer<Runs> | undefined } {
  // Saving a case over its own file ends the engine's runs too, and shows only as a new summary.
  const runs = latest(
    () => ({
      order: order(),
      revision: currentCase.revision,
      summary: currentCase.summary,
      language: language(),
    }),
    (question) => untrack(() => run(question.order)),
  );
  return {
    get answer() {
      return runs.pending ? undefined : runs.last?.answer;
    },
  };
}
