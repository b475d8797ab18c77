import { rmSync } from 'node:fs';
import { amendmentOf, copyAmended } from '../../case/amend.ts';
import { SettingsFiles } from '../../case/load/settings-files.ts';
import { SettingsAlone } from '../../case/load/settings-layers.ts';
import { Refusal } from '../../model/refusal.ts';
import { needsOriginals } from '../added-inputs.ts';
import { applicationOf } from '../../applications.ts';
import { filesOfCase } from '../case-file.ts';
import { importCase, judgeCase, withReplica, type ImportOrder } from './case-jobs.ts';
import type { JobContext } from './job.ts';

type AmendOrder = ImportOrder & { base: string; withoutParameters: boolean | undefined };
type Imported = Awaited<ReturnType<typeof importCase>>;

/** The inputs as a case, or else the settings that they hold. Undefined where they need a store to go with. */
async function readAdded(order: AmendOrder, job: JobContext): Promise<Imported | SettingsFiles | undefined> {
  if (order.paths.length === 0) return order.withoutParameters ? new SettingsFiles(undefined) : undefined;
  try {
    return await importCase(order, job);
  } catch (error) {
    if (error instanceof SettingsAlone) return error.settings;
    if (error instanceof Refusal && ['no-sessions', 'empty-store'].includes(error.problem.code.text))
      return undefined;
    throw error;
  }
}

/**
 * Adds to the case at `base`, whose own files cannot be read again. No entry depends on a setting, so settings files
 * amend a copy of it; anything else must come with those files.
 */
export async function amendCase(order: AmendOrder, job: JobContext): Promise<Imported & { isCopy?: true }> {
  const added = await readAdded(order, job);
  if (added && !(added instanceof SettingsFiles)) return added;
  await withReplica(order.base, (replica) => {
    const takesSettings = added && applicationOf(replica).settings.files;
    const amendment = takesSettings && amendmentOf(replica, added, order.withoutParameters === true);
    if (!amendment) throw needsOriginals(replica.sources);
    for (const path of filesOfCase(order.path)) rmSync(path, { force: true });
    return copyAmended(replica, order.path, amendment, job.check);
  });
  return { ...(await judgeCase(order, job)), unhashed: [], isCopy: true };
}
