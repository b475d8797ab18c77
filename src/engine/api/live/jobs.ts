import { applications } from '../../applications.ts';
import { shapesOf } from '../../case/load/shapes.ts';
import { checkLive } from '../../read/live/index.ts';
import type { JobContext } from '../jobs/job.ts';

async function checkConnections(
  { addresses, isTyped }: { addresses: string[]; isTyped?: boolean },
  job: JobContext,
): Promise<null> {
  const { check } = job;
  for (const address of addresses) await checkLive(address, shapesOf(...applications), check, isTyped);
  return null;
}

export const liveJobs = { checkConnections };
