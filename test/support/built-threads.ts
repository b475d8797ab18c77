import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { root } from './samples.ts';

/** Takes the place of `src/engine/case/thread.ts` while the build is current. */
export const startThread = (name, _callerUrl, workerData) =>
  new Worker(join(root, 'out/main', `${name}.js`), { workerData });
