import { saveTypes } from '../../model/change.ts';
import type { Rehearser, Setup } from '../../model/rehearsal.ts';
import { just } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { pageOf } from '../catalog/index.ts';
import { ledgerOf } from '../history/index.ts';
import type { Ledger } from '../history/ledger.ts';
import { releasesAfter } from '../release.ts';
import { definitions } from '../settings/definitions.ts';
import { keepsRingInStore } from '../store/key-ring.ts';
import type { PleasanterStudy } from '../study.ts';
import { accountOf } from './account.ts';
import { featuresUnder } from './features.ts';
import { instructionsFor } from './instructions.ts';
import { untried } from './limits.ts';
import { pastOf, play } from './play.ts';
import { recommend } from './recommend.ts';
import { releaseNotes } from './releases.ts';
import { studyAfter } from './setup.ts';
import { labelOf, trialsFor } from './trials.ts';
import { vet } from './vet.ts';

const mostTables = 500;

const hasRequests = ({ first, last }: Ledger) => first <= last;

function tablesOf({ people, plan: { study } }: Ledger): Setup['tables'] {
  const views = new Map<string, number>();
  for (const { reads } of people.values())
    for (const { page } of reads.view ?? []) views.set(page, (views.get(page) ?? 0) + 1);
  const visited = [...views].sort(([, a], [, b]) => b - a).map(([page]) => pageOf(page).siteId ?? 0);
  const known = study.replica.column<number>(
    "SELECT id FROM sites WHERE reference_type IN ('Issues', 'Results') ORDER BY id LIMIT ?",
    mostTables,
  );
  return [...new Set([...visited, ...known])]
    .filter((id) => id > 0)
    .slice(0, mostTables)
    .map((id) => {
      const type = saveTypes[study.directory.site(id)?.saveViewType ?? -1] ?? null;
      return { id, name: study.names.site(id), type };
    });
}

export const rehearser: Rehearser<PleasanterStudy> = {
  vet,
  trialsFor,
  setup(study) {
    const [real, { settings }] = [ledgerOf(study), study];
    const { count, sticky } = pastOf(real).nodes;
    const dbms = definitions['Rds.Dbms'].display(settings['Rds.Dbms'].value);
    return {
      store: study.backend === 'redis' ? just(plain('Redis')) : dbms,
      release: plain(settings.pleasanter.value),
      laterReleases: releasesAfter(settings.pleasanter.value).map(plain),
      retention: settings['Session.RetentionPeriod'].value,
      nodes: hasRequests(real) ? count : null,
      sticky,
      keysApart: !keepsRingInStore(study),
      tables: tablesOf(real),
    };
  },
  *rehearsing(study, change) {
    const [real, label] = [ledgerOf(study), labelOf(study, change)];
    const { findings, mended } = featuresUnder(real, change);
    return {
      ...{ label, findings, notChecked: untried(real, change) },
      notes: [...releaseNotes(study, studyAfter(study, change)), ...mended],
      parameters: instructionsFor(study, change),
      rehearsal: hasRequests(real) ? accountOf(real, yield* play(real, change), label) : null,
    };
  },
  *recommending(study, change) {
    const real = ledgerOf(study);
    return hasRequests(real) ? yield* recommend(real, change) : null;
  },
};
