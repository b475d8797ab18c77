import { applications } from '../../api.ts';
import { shapesOf } from '../../case/load/shapes.ts';
import { checkLive } from '../../read/live/index.ts';
import type { JobContext } from '../jobs/job.ts';

async function checkConnections({ addresses }: { addresses: string[] }, job: JobContext): Promise<null> {
  for (const address of addresses) {
    await checkLive(address, shapesOf(...applications), () => {
      job.check();
    });
  }
  return null;
}

export const liveJobs = { checkConnections };
