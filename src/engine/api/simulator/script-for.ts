import { application } from '../../api.ts';
import { conditionsOf, joined } from '../../case/entry-conditions.ts';
import { plain, type Plain } from '../../model/tagged.ts';
import type { OpenCase } from '../open-case.ts';
import { resolveFilter } from '../views/filter.ts';

const entryLimit = 200;

/** The script is plain, since it names what is secret by alias alone. */
export function scriptFor(
  { replica, study }: OpenCase,
  subject: { entry: number } | { owner: string },
): Plain {
  const conditions = conditionsOf(
    replica,
    resolveFilter(study, 'entry' in subject ? { ids: [subject.entry] } : { owner: subject.owner }),
  );
  const { sql, params } = joined(conditions, conditions[0]);
  const entries = [...replica.entries({ where: sql, params, limit: entryLimit })];
  return plain(JSON.stringify(application.simulator.scriptFor(entries, study)));
}
