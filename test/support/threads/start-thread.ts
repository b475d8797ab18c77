import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../samples.ts';
import { startWorker } from './lent-thread.ts';

/** Takes the place of `src/engine/case/thread.ts`. Threads come from the build while that is current. */
export function startThread(name, callerUrl, workerData, maxYoungGenerationSizeMb = 24) {
  const url = process.env.LOUPE_FROM_SOURCE
    ? new URL(name + extname(callerUrl), callerUrl)
    : pathToFileURL(join(root, 'out/main', `${name}.js`));
  return (globalThis.lastThread = startWorker(url, {
    workerData,
    resourceLimits: { maxYoungGenerationSizeMb },
  }));
}
