import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';

/**
 * Starts the thread whose file lies beside the caller's. That holds in the source and in the build, whose
 * files share one folder, so only the extension differs.
 */
export function startThread(name: string, callerUrl: string, workerData: unknown): Worker {
  return new Worker(new URL(name + extname(callerUrl), callerUrl), { workerData });
}
