import { once } from 'node:events';
import { parentPort } from 'node:worker_threads';
import { Gate } from '../case/gate.ts';
import { jobs } from './jobs/index.ts';
import type { JobContext } from './jobs/job.ts';
import { cancelled, problemOf } from './problems.ts';
import type { JobReport, JobSetup } from './run-job.ts';

if (!parentPort) throw new Error('A job runs in a thread');
const [setup] = (await once(parentPort, 'message')) as [JobSetup];
const gate = new Gate(setup.gate);
const report = (message: JobReport) => parentPort?.postMessage(message);
let reported = { stage: '', time: 0 };

const context: JobContext = {
  check() {
    // Not a Refusal, which a loader would take for damage and read on.
    if (Atomics.load(setup.cancelled, 0)) throw new Error('Cancelled');
  },
  progress(progress) {
    this.check();
    if (progress.stage === reported.stage && performance.now() - reported.time < 100) return;
    reported = { stage: progress.stage, time: performance.now() };
    report({ progress });
  },
  rows(rows) {
    gate.enter();
    this.check();
    report({ rows });
  },
};

try {
  report({ result: await jobs[setup.name](setup.order as never, context) });
} catch (error) {
  report({ problem: Atomics.load(setup.cancelled, 0) ? cancelled().problem : problemOf(error) });
}
