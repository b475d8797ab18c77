import { pleasanter } from '../../src/engine/pleasanter/index.ts';
import { noCase } from '../../src/engine/api/simulator/runs.ts';
import { inWords } from './case.ts';

/** Runs a script, from empty unless a `study` is given. Gives each step in full, its result, and the store at the end. */
export function simulate(script, { study = noCase().study, language = 'en', ...options } = {}) {
  const run = pleasanter.simulator.run(script, study, options);
  const worded = (value) => inWords(value, language, 'revealed');
  const steps = script.steps.map((_, index) => worded(run.detail(index)));
  return { steps, results: steps.map(({ result }) => result), store: worded(run.store()) };
}
