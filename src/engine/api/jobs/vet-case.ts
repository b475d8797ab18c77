import type { CaseApplication } from '../../case/application.ts';
import { caseFault, emptyReplica } from '../../case/file.ts';
import type { Replica } from '../../case/replica.ts';
import { browsingIndexes, entryIndexes, nameIndexes } from '../../case/schema.ts';
import { vetDefinitions } from '../../case/vet/definitions.ts';
import { altered } from '../../case/vet/refusals.ts';
import { vetRows } from '../../case/vet/rows.ts';
import { disclose } from '../../report/disclose.ts';
import { applicationOf, applications } from '../../applications.ts';
import { readGiven } from '../given-settings.ts';
import type { JobContext } from './job.ts';

function blankCase(systems: CaseApplication[], ...more: string[]): Replica {
  const own = systems.flatMap(({ sql }) => [sql.tables, sql.indexes]);
  return emptyReplica([...own, entryIndexes, nameIndexes, ...more].join(';'));
}

function passes(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}

/** A stored setting must be one that could have been typed. */
function hasSoundSettings(replica: Replica): boolean {
  const stored = (['file', 'given'] as const).flatMap((origin) => Object.entries(replica.settings(origin)));
  return stored.every(([name, { value }]) => {
    const typed = readGiven({ [name]: String(value) }, 'stored').given[name]?.value;
    if (Array.isArray(typed)) return Array.isArray(value) && value.every((each) => typeof each === 'string');
    return typed === undefined || typeof typed === typeof value;
  });
}

export async function vet(replica: Replica, job: JobContext): Promise<void> {
  const application = applicationOf(replica);
  const needed = blankCase([application]);
  const allowed = blankCase(applications, browsingIndexes, ...applications.map(({ sql }) => sql.browsing));
  try {
    vetDefinitions(replica.db, needed.db, allowed.db);
    vetRows(replica, job.check);
    const unsound = application.unsoundTable?.(replica);
    if (unsound) throw altered(unsound);
    (await import('../../case/vet/sources.ts')).vetSources(replica);
    (await import('../../case/vet/recordings.ts')).vetRecordings(replica);
    const remarks = replica.sources.map(({ problem, notices }) => [problem, notices]);
    if (
      !passes(() => disclose(remarks, { language: 'en', audience: 'outside', form: 'text' }, '').length >= 0)
    )
      throw altered('sources');
    if (!passes(() => hasSoundSettings(replica))) throw altered('settings');
    // An owner without an alias is shown unmasked. A case that holds nothing judges a name by its form alone.
    const { names } = application.study(needed, application.settings.complete(needed, {}));
    for (const { name } of replica.each<{ name: string }>('SELECT name FROM owners WHERE alias IS NULL'))
      if (names.owner(name).tag !== 'shown') throw altered('owners');
  } finally {
    needed.db.close();
    allowed.db.close();
  }
}

/** A saved case may come from anyone. Refuses one that holds what no case is saved with. */
export async function vetCase(replica: Replica, job: JobContext): Promise<void> {
  await vet(replica, job).catch((error: unknown) => {
    throw caseFault(error, replica.db.name);
  });
}
