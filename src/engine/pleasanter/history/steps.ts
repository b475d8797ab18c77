/** Long work that yields how far it has come, so that it can show progress and be left. */
export type Steps<Result> = Generator<number, Result>;

export function toEnd<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Runs the one at `index` of several equal parts, and tells how far the whole has come. */
export function* within<Result>(steps: Steps<Result>, index: number, parts: number): Steps<Result> {
  for (let step; ;) {
    if ((step = steps.next()).done) return step.value;
    yield (index + step.value) / parts;
  }
}
