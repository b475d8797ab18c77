import type { Worker } from 'node:worker_threads';
import { startThread } from '../case/thread.ts';

/** A command has ended by then, and is spared a thread that it would not use. */
const pauseAfterJob = 300;

let spare: Worker | undefined;

const start = () => startThread('job-thread', import.meta.url, null);

/** Loading the engine takes a thread a tenth of a second, so one is kept waiting for the next job. */
export function warmUp(): void {
  if (spare) return;
  const thread = (spare = start());
  // Its job's own thread will meet the same failure, and report it.
  thread.on('error', () => {
    if (spare === thread) spare = undefined;
  });
}

export function takeThread(): Worker {
  const thread = spare ?? start();
  spare = undefined;
  thread.once('exit', () => setTimeout(warmUp, pauseAfterJob).unref());
  return thread;
}
