import { application } from '../../api.ts';
import type { MoveTarget, Preflight } from '../../model/move.ts';
import type { Settings } from '../../model/setting.ts';
import { withReplica } from '../jobs/case-jobs.ts';
import { stage, type JobContext } from '../jobs/job.ts';

function tryMove(
  { path, settings, to }: { path: string; settings: Settings; to: MoveTarget },
  job: JobContext,
): Promise<Preflight> {
  return withReplica(path, (replica) =>
    application.mover.preflight(application.study(replica, settings), to, (tried) => {
      job.progress(stage('judging', tried));
    }),
  );
}

export const compareJobs = { tryMove };
