import { setImmediate } from 'node:timers/promises';
import type { CallContext } from '../feature.ts';
import type { OpenCase } from '../open-case.ts';
import { cancelled } from '../problems.ts';

/** Milliseconds. */
const slice = 50;

/** Works on the replayed log, which lives in the engine's thread, and lets other calls in between the slices. */
export async function paced<Result>(
  { holder, jobs }: CallContext,
  open: OpenCase,
  start: () => Iterator<number, Result>,
): Promise<Result> {
  const { cancellations } = jobs;
  await holder.withHistory();
  let steps: ReturnType<typeof start> | undefined;
  for (;;) {
    await setImmediate();
    if (open !== holder.current || jobs.cancellations !== cancellations) throw cancelled();
    steps ??= start();
    const until = performance.now() + slice;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (step.done) return step.value;
    jobs.report({ stage: 'replaying', file: null, done: step.value * 1000, total: 1000, entries: 0 });
  }
}
