import { writeFileSync } from 'node:fs';
import { applications } from '../../applications.ts';
import { caseFault, openReplica } from '../../case/file.ts';
import { upgradeCopy } from '../../case/upgrade.ts';
import { stage, type JobContext } from './job.ts';
import { vet } from './vet-case.ts';

/** A saved case is an input, and is never written to. Makes a vetted copy of it in the current format. */
export async function copySaved(
  { from, path }: { from: string; path: string },
  job: JobContext,
): Promise<void> {
  const original = openReplica(from);
  try {
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
    await original.db.backup(path, {
      progress() {
        job.progress(stage('reading'));
        return 4096;
      },
    });
    await upgradeCopy(path, {
      upgrades: applications.flatMap(({ upgrades = [] }) => upgrades),
      vet: (replica) => vet(replica, job),
      check: job.check,
    });
  } catch (error) {
    throw caseFault(error, from);
  } finally {
    original.db.close();
  }
}
