import { join } from 'node:path';
import { noCase } from '../../../../src/engine/api/simulator/runs.ts';
import { aspnet } from '../../../../src/engine/aspnet/index.ts';
import { inWords } from '../../../support/case.ts';
import { root } from '../../../support/samples.ts';

export const sample = (name) => join(root, 'test/samples/aspnet', name);

export const request = (fields = {}) => ({ op: 'request', ...fields });
export const session = (items = { n: 1 }, fields = {}) => ({ op: 'session', items, ...fields });
export const wait = (minutes) => ({ op: 'wait', minutes });
export const cart = { type: 'Cart', size: 4000 };
export const outOfProcess = ['StateServer', 'SQLServer', 'Redis', 'Redis5'];

/** Runs steps on SQL Server, or as `setup` says. `last` is the last step's result, with what it read as `read`. */
export function play(
  steps,
  setup = {},
  { study = noCase({}, aspnet).study, language = 'en', ...options } = {},
) {
  const run = aspnet.simulator.run({ mode: 'SQLServer', ...setup, steps }, study, options);
  const worded = (value) => inWords(value, language, 'revealed');
  const details = steps.map((_, index) => worded(run.detail(index)));
  const results = details.map(({ result }) => ({ ...result, read: Object.fromEntries(result.values ?? []) }));
  return {
    details,
    results,
    last: results.at(-1),
    told: details.map(({ actions }) => actions.map(({ title }) => title).join('\n')),
    sessions: worded(run.store()).sessions,
    ...worded(run.traffic()),
  };
}

/** When each request ends, in tenths of a second. */
export const endsOf = ({ lanes }) => lanes.map(({ endMs }) => Math.round(endMs / 100) / 10);
