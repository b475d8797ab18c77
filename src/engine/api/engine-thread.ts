import { parentPort, workerData } from 'node:worker_threads';
import type { EngineSetup } from './client.ts';
import { warmUp } from './spare-thread.ts';

// The first job's thread loads the engine while this one does.
warmUp();
void import('./answering.ts').then(({ answerOn }) => {
  if (parentPort) answerOn(parentPort, workerData as EngineSetup);
});
