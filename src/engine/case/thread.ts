import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';

/** Left alone, the space for new objects grows to 128 MB during a long read, which is no faster for it. */
const YOUNG_MEGABYTES = 24;
/** Left alone, this depends on the computer, and on one of 8 GB is too little for a long log's replay. */
const OLD_MEGABYTES = 4096;

/**
 * Starts the thread whose file lies beside the caller's. That holds in the source and in the build, whose
 * files share one folder, so only the extension differs.
 */
export function startThread(
  name: string,
  callerUrl: string,
  workerData: unknown,
  maxYoungGenerationSizeMb = YOUNG_MEGABYTES,
): Worker {
  const resourceLimits = { maxYoungGenerationSizeMb, maxOldGenerationSizeMb: OLD_MEGABYTES };
  return new Worker(new URL(name + extname(callerUrl), callerUrl), { workerData, resourceLimits });
}
