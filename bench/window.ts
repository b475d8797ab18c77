import { row, seconds } from './measure.ts';

/** Calls the engine as the window does, through the same threads and `disclose`. */
export const asking = (engine) => async (name, request) => {
  const answer = await engine.call(name, request, { language: 'ja', audience: 'window', form: 'rich' });
  if (!answer.ok) throw new Error(answer.problem.code);
  return answer.value;
};

/** Prints the median and 95th percentile of twenty runs, each given its number. */
export async function measure(label, work) {
  const times = [];
  for (let n = 0; n < 20; n++) times.push(await seconds(() => work(n)));
  times.sort((a, b) => a - b);
  row(label, ...[times[10], times[18]].map((time) => `${(time * 1000).toFixed(0)} ms`));
}
