import { setImmediate } from 'node:timers/promises';
import type { Reach } from '../../model/history.ts';
import { defineRefusal } from '../../model/refusal.ts';

const stopped = defineRefusal('replay-stopped', {
  cause: {
    en: 'The replay of the log was stopped, and this needs it.',
    ja: 'ログの再生を中止したため、表示できません。',
  },
  wayOut: {
    en: 'Resume it: it goes on from where it stopped.',
    ja: '再生を再開してください。中止したところから続行します。',
  },
});

/** Milliseconds. Other calls are answered between slices, and progress is told less often. */
const [slice, betweenReports] = [20, 100];

/** The recent days come first, since the first screen waits for them. */
const reaches = ['recent', 'whole'] as const;

export interface ReplayState {
  state: 'waiting' | 'running' | 'stopped' | 'done';
  /** From 0 to 1. It starts again where a replay has shown that it needs another. */
  done: number;
}

interface Run extends ReplayState {
  steps?: Iterator<number, unknown> | undefined;
  waiters: { resolve(): void; reject(error: unknown): void }[];
}

/** Replays one case's log in the engine's thread, a slice at a time: the result is too large to pass between threads. */
export class Replayer {
  readonly #start: (reach: Reach) => Iterator<number, unknown>;
  readonly #report: (done: number) => void;
  readonly #runs: Record<Reach, Run> = {
    recent: { state: 'waiting', done: 0, waiters: [] },
    whole: { state: 'waiting', done: 0, waiters: [] },
  };
  #working = false;

  constructor(start: (reach: Reach) => Iterator<number, unknown>, report: (done: number) => void) {
    this.#start = start;
    this.#report = report;
  }

  stateOf(reach: Reach): ReplayState {
    const { state, done } = this.#runs[reach];
    return { state, done };
  }

  /** Starts or resumes the replay. */
  async finish(reach: Reach): Promise<void> {
    const run = this.#runs[reach];
    if (run.state === 'done') return;
    run.state = 'running';
    void this.#work();
    return new Promise((resolve, reject) => run.waiters.push({ resolve, reject }));
  }

  /** Refuses whoever waits, and keeps what has been replayed so far. */
  stop(): void {
    for (const run of Object.values(this.#runs)) if (run.state === 'running') this.#fail(run, stopped());
  }

  #fail(run: Run, error: unknown): void {
    run.state = 'stopped';
    for (const waiter of run.waiters.splice(0)) waiter.reject(error);
  }

  async #work(): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    for (let reported = performance.now(); ;) {
      await setImmediate();
      const reach = reaches.find((each) => this.#runs[each].state === 'running');
      if (!reach) break;
      this.#advance(reach);
      if (performance.now() < reported + betweenReports) continue;
      reported = performance.now();
      this.#report(this.#runs[reach].done);
    }
    this.#working = false;
  }

  #advance(reach: Reach): void {
    const run = this.#runs[reach];
    try {
      run.steps ??= this.#start(reach);
      for (const until = performance.now() + slice; performance.now() < until;) {
        const step = run.steps.next();
        run.done = step.done ? 1 : step.value;
        if (step.done) {
          run.state = 'done';
          for (const waiter of run.waiters.splice(0)) waiter.resolve();
          return;
        }
      }
    } catch (error) {
      run.steps = undefined;
      this.#fail(run, error);
    }
  }
}
