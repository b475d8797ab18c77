import { findLock, locksAreOn, releaseLock, writeLock } from '../../simulator/pipeline/locks.ts';
import { lockHeldFor } from '../../store/lock.ts';
import type { Job } from '../records.ts';
import type { Acts, Scene } from '../scene.ts';
import type { Stage } from '../stage.ts';

/** Ends the jobs whose logged duration is over by `time`. */
export function endJobs(stage: Stage, time: number): void {
  for (const [job, holder] of stage.runningJobs) {
    if (job.until === undefined || job.until > time) continue;
    stage.runningJobs.delete(job);
    stage.goTo(job.until);
    stage.lives.visit = job.visit;
    if (holder.wroteAt !== null) releaseLock(stage, holder);
  }
}

function start({ stage, visit, loaded, routed: { siteId } }: Scene): void {
  const { elapsed } = stage.row;
  // The screen's export takes no lock.
  if (!siteId || (visit.route.action === 'export' && !visit.route.api)) return;
  const job: Job = { visit, siteId, until: elapsed ? visit.time + elapsed : undefined };
  const holder = { context: loaded.context, siteId, wroteAt: null };
  const [other, held] = [...stage.runningJobs].findLast(([each]) => each.siteId === siteId) ?? [];
  stage.ledger.jobs.push(job);
  if (locksAreOn(stage)) {
    // A job that is known to end later has been renewing its lock.
    if (other?.until !== undefined && held) writeLock(stage, other.visit.route.action, held);
    if (other && findLock(stage, holder).age <= lockHeldFor) {
      job.blockedBy = other;
      return;
    }
    writeLock(stage, visit.route.action, holder);
  }
  if (other?.until !== undefined) job.overlaps = other;
  else if (other) stage.runningJobs.delete(other);
  stage.runningJobs.set(job, holder);
}

export const jobActs: Acts = [
  ['items', ['import', 'export', 'bulkupdate', 'bulkupsert', 'bulkdelete', 'synchronizesummaries'], start],
];
