import { groupsOf } from '../../model/groups.ts';
import type {
  Incident,
  IncidentFilter,
  IncidentList,
  IncidentSummary,
  Reach,
  Slice,
} from '../../model/history.ts';
import { oncePer } from '../../model/once-per.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain, type Labelled } from '../../model/tagged.ts';
import { wallIso } from '../../model/wall-time.ts';
import { keyKindOf, pageOf, standIn } from '../catalog/index.ts';
import { isMadeUpUser } from '../context/directory.ts';
import { ledgerOf } from '../history/index.ts';
import { indexAfter } from '../history/records.ts';
import type { Loss } from '../investigation/incidents.ts';
import { isSymptom } from '../investigation/investigate.ts';
import { remembered } from '../remembered.ts';
import type { PleasanterStudy } from '../study.ts';
import { vocabulary } from '../vocabulary.ts';
import { causeName, symptomName } from './cause-texts.ts';
import { filedIn, inGroup } from './grouping.ts';
import { summaryOf } from './summary.ts';

const noSuchSymptom = defineRefusal('no-such-symptom', {
  cause: vocabulary.noSymptom,
  wayOut: {
    en: 'Give an id such as filter-lost, logged-out or message-missing.',
    ja: 'filter-lost、logged-out、message-missing などの ID を指定してください。',
  },
});

const latestShown = 3;

/** A question is plain, so it names by alias what is secret. A name that the case does not hold has none. */
const asked = (name: Labelled) => (standIn(name).endsWith('?') ? undefined : plain(standIn(name)));

/** Each name is a query, and a long list repeats a few of them. */
const namesIn = oncePer(({ names }: PleasanterStudy) => ({
  user: remembered((id: number) => names.user(id)),
  place: remembered((name) => {
    const { siteId, plain: isPlain } = pageOf(name);
    const inQuestion = name && isPlain ? plain(name) : undefined;
    return { page: names.page(name), site: siteId ? names.site(siteId) : null, inQuestion };
  }),
  key: remembered((key) => (keyKindOf(key).aliasPrefix ? asked(names.key(key)) : undefined)),
}));

export function incidentOf(study: PleasanterStudy, loss: Loss): Incident {
  const names = namesIn(study);
  const { userId, outcome, cause, certain, key } = loss;
  const [time, symptom] = [plain(wallIso(loss.time)), plain(loss.symptom)];
  const { page, site, inQuestion } = names.place(loss.page);
  return {
    time,
    userId: isMadeUpUser(userId) ? null : userId,
    user: names.user(userId),
    symptom,
    page,
    outcome,
    cause: cause === null ? null : plain(cause),
    certain,
    preventable: loss.cures.length > 0,
    site,
    what: symptomName(loss.symptom),
    why: causeName(cause),
    question: {
      symptom,
      user: userId,
      when: time,
      page: inQuestion,
      key: key ? names.key(key) : undefined,
    },
  };
}

export function incidents(study: PleasanterStudy, reach: Reach, filter: IncidentFilter): IncidentList {
  const { user, symptom, group, from = -Infinity, until = Infinity } = filter;
  if (symptom !== undefined && !isSymptom(symptom)) throw noSuchSymptom({ text: plain(symptom) });
  const ledger = ledgerOf(study, reach, 'losses');
  const all = filedIn(ledger);
  const isInGroup = group === undefined ? undefined : inGroup(group);
  const filed = all
    .slice(indexAfter(all, from - 1), indexAfter(all, until))
    .filter(
      (each) =>
        (isInGroup?.(each) ?? true) &&
        (user === undefined || each.userId === user) &&
        (symptom === undefined || each.symptom === symptom),
    );
  const paged = <Item, Row>(items: Item[], { offset, limit }: Slice, rowOf: (item: Item) => Row) => ({
    rows: items.slice(offset, offset + limit).map(rowOf),
    total: items.length,
  });
  let summary: IncidentSummary | undefined;
  return {
    summary: () => (summary ??= summaryOf(ledger, filed, filter)),
    incidents: (slice) => paged(filed, slice, ({ loss }) => incidentOf(study, loss)),
    people: (slice) =>
      paged(
        [...groupsOf(filed, ({ userId }) => userId)].sort(([, a], [, b]) => b.length - a.length),
        slice,
        ([id, theirs]) => ({
          id,
          user: study.names.user(id),
          incidents: theirs.length,
          latest: theirs.slice(-latestShown).map(({ loss }) => incidentOf(study, loss)),
        }),
      ),
  };
}
