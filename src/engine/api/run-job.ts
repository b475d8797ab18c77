import { Gate } from '../case/gate.ts';
import { Refusal, type Problem } from '../model/refusal.ts';
import type { Jobs } from './jobs/index.ts';
import { cancelled } from './problems.ts';
import type { PeekRows, Progress } from './results.ts';
import { takeThread } from './spare-thread.ts';

export interface JobSetup {
  name: keyof Jobs;
  order: unknown;
  cancelled: Int32Array;
  gate: Int32Array;
}

export type JobReport =
  { progress: Progress } | { rows: PeekRows } | { result: unknown } | { problem: Problem };

export interface JobListener {
  progress?(progress: Progress): void;
  rows?(rows: PeekRows): Promise<void>;
}

export interface Job<Result> {
  /** Rejects at once on `cancel`, though the thread must first finish the statement that it is in. */
  result: Promise<Result>;
  /** Settles once the thread has let go of its files. */
  ended: Promise<unknown>;
  cancel(): void;
}

export function runJob<Name extends keyof Jobs>(
  name: Name,
  order: Parameters<Jobs[Name]>[0],
  listener: JobListener = {},
): Job<Awaited<ReturnType<Jobs[Name]>>> {
  const gate = new Gate();
  const setup: JobSetup = {
    name,
    order,
    cancelled: new Int32Array(new SharedArrayBuffer(4)),
    gate: gate.shared,
  };
  const thread = takeThread();
  thread.postMessage(setup);
  let delivered = Promise.resolve();
  let fail: (error: Error) => void;
  const result = new Promise<Awaited<ReturnType<Jobs[Name]>>>((resolve, reject) => {
    fail = reject;
    thread.on('error', reject);
    thread.on('message', (report: JobReport) => {
      if ('progress' in report) {
        if (!Atomics.load(setup.cancelled, 0)) listener.progress?.(report.progress);
      } else if ('rows' in report) {
        delivered = delivered
          .then(() => listener.rows?.(report.rows))
          .catch(reject)
          .finally(() => {
            gate.leave();
          });
      } else {
        void delivered.then(() => {
          if ('problem' in report) reject(new Refusal(report.problem));
          else resolve(report.result as Awaited<ReturnType<Jobs[Name]>>);
        });
      }
    });
  });
  return {
    result,
    ended: new Promise((resolve) => thread.once('exit', resolve)),
    cancel() {
      Atomics.store(setup.cancelled, 0, 1);
      fail(cancelled());
    },
  };
}
