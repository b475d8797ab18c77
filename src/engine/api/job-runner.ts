import { rm } from 'node:fs/promises';
import type { Jobs } from './jobs/index.ts';
import type { Progress } from './results.ts';
import { runJob, type Job, type JobListener } from './run-job.ts';

type Order<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type Outcome<Name extends keyof Jobs> = Promise<Awaited<ReturnType<Jobs[Name]>>>;

/** Keeps track of the running jobs, so that they can be cancelled and cleared up after. */
export class JobRunner {
  /** Work in the engine's own thread watches this to learn that it was cancelled. */
  cancellations = 0;
  readonly #listener: JobListener;
  readonly #cancellable = new Set<Job<unknown>>();
  readonly #pending = new Set<Promise<unknown>>();

  constructor(listener: JobListener) {
    this.#listener = listener;
  }

  /** Work that the user waits for: it reports progress and can be cancelled. */
  run<Name extends keyof Jobs>(name: Name, order: Order<Name>, listener?: JobListener): Outcome<Name> {
    const job = runJob(name, order, { ...this.#listener, ...listener });
    this.#cancellable.add(job);
    this.#track(job.ended.then(() => this.#cancellable.delete(job)));
    return job.result;
  }

  runQuietly<Name extends keyof Jobs>(name: Name, order: Order<Name>): Outcome<Name> {
    const job = runJob(name, order);
    this.#track(job.ended);
    return job.result;
  }

  /** Tells of work that is done in the engine's own thread. */
  report(progress: Progress): void {
    this.#listener.progress?.(progress);
  }

  cancel(): void {
    this.cancellations++;
    for (const job of this.#cancellable) job.cancel();
  }

  /** Removes files once the jobs that may hold them have ended. */
  removeLater(paths: string[]): void {
    this.#track(
      this.finished().then(() => Promise.allSettled(paths.map((path) => rm(path, { force: true })))),
    );
  }

  finished(): Promise<unknown> {
    return Promise.all(this.#pending);
  }

  #track(work: Promise<unknown>): void {
    this.#pending.add(work);
    void work.then(() => this.#pending.delete(work));
  }
}
