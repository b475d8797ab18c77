import { offered, whichOffers } from '../../applications.ts';
import { emptyReplica, openReplica } from '../../case/file.ts';
import type { Study } from '../../model/application.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Settings } from '../../model/setting.ts';
import type { LogOptions } from '../../model/simulation.ts';
import { plain } from '../../model/tagged.ts';
import { readLog, type Input } from '../../read/index.ts';
import type { JobContext } from '../jobs/job.ts';

/** A case's file, or null for no case, under complete settings. */
interface Subject {
  path: string | null;
  settings: Settings;
}

const application = whichOffers('logReplayer');

async function withStudy<Result>(
  { path, settings }: Subject,
  work: (study: Study) => Result | Promise<Result>,
): Promise<Result> {
  const replica = path === null ? emptyReplica(application.sql.tables) : openReplica(path);
  try {
    return await work(application.study(replica, settings));
  } finally {
    replica.db.close();
  }
}

export function recordLog(
  order: Subject & LogOptions & { input: Input; journal: string },
  job: JobContext,
): Promise<void> {
  return withStudy(order, async (study) => {
    const recorder = offered(application, 'logReplayer').record(order.journal, study, order, job.check);
    try {
      const cut = await readLog(order.input, recorder, (file, done, total) => {
        job.progress({ stage: 'reading', file: plain(file), done, total, entries: 0 });
      });
      recorder.finish(cut);
    } catch (error) {
      throw error instanceof Refusal ? error.inFile(order.input.name) : error;
    } finally {
      recorder.close();
    }
  });
}
