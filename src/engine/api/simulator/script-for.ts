import { conditionsOf, joined } from '../../case/entry-conditions.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain, type Plain } from '../../model/tagged.ts';
import type { OpenCase } from '../open-case.ts';
import { resolveFilter } from '../views/filter.ts';

const entryLimit = 200;

const nothingToRead = defineRefusal('nothing-to-simulate', {
  cause: {
    en: 'The case holds no such entry or owner.',
    ja: '指定された保存値または所有者は、このケースにありません。',
  },
  wayOut: { en: 'Select one under Entries.', ja: '「保存値」画面で選び直してください。' },
});

/** The script is plain, since it names what is secret by alias alone. */
export function scriptFor(
  { replica, study, application }: OpenCase,
  subject: { entry: number } | { owner: string },
): Plain {
  const conditions = conditionsOf(
    replica,
    resolveFilter(study, 'entry' in subject ? { ids: [subject.entry] } : { owner: subject.owner }),
  );
  const { sql, params } = joined(conditions, conditions[0]);
  const entries = [...replica.entries({ where: sql, params, limit: entryLimit })];
  if (entries.length === 0) throw nothingToRead();
  return plain(JSON.stringify(application.simulator.scriptFor(entries, study)));
}
