import { groupsOf } from '../../model/groups.ts';
import type { Change } from '../../model/change.ts';
import { defineMessages } from '../../model/message.ts';
import type { Recommendation } from '../../model/rehearsal.ts';
import { pageOf } from '../catalog/index.ts';
import { saveViewType } from '../context/directory.ts';
import type { Ledger } from '../history/ledger.ts';
import { within } from '../history/steps.ts';
import type { Cure } from '../investigation/causes/define.ts';
import type { Loss } from '../investigation/incidents.ts';
import { likelyIn } from './difference.ts';
import { instructionsFor } from './instructions.ts';
import { play } from './play.ts';
import { studyAfter } from './setup.ts';
import { changeFor, labelOf, longerRetentions, trialOf } from './trials.ts';

const say = defineMessages('rehearsal.recommend', {
  best: {
    en: 'The smallest change that avoids the most incidents is {change}: {after, number} instead of {before, number}.',
    ja: '最小の変更で最も多くの事象を防げるのは {change} です。{before, number} 件が {after, number} 件になります。',
  },
  together: {
    en: '{best} All the helpful changes together leave {after, number}.',
    ja: '{best}効果のある変更をすべて行うと {after, number} 件です。',
  },
  none: {
    en: '{before, plural, =0 {There is no incident to avoid} other {No usual setting would lower the number of incidents, which is #}}.',
    ja: '{before, plural, =0 {防ぐべき事象はありません} other {一般的な設定の変更では、事象（# 件）は減りません}}。',
  },
});

const tablesTried = 3;

/** Changes of one kind exclude each other. */
interface Candidate {
  kind: string;
  step: Change;
}

/** Those that bear on some loss and leave the given change alone, from the least trouble to the most. */
function candidatesFor(real: Ledger, given: Change, losses: Loss[]): Candidate[] {
  const study = studyAfter(real.plan.study, given);
  const bears = (cure: Cure) =>
    losses.some(({ reasons }) => reasons.some(({ cause }) => cause.cures?.includes(cure)));
  const of = (cure: Cure, isOpen: boolean) => {
    const step = isOpen && bears(cure) ? changeFor(study, cure) : undefined;
    return step ? [{ kind: cure, step }] : [];
  };
  const filters = losses.filter(({ symptom }) => symptom === 'filter-lost');
  const tables = [...groupsOf(filters, ({ page }) => pageOf(page).siteId ?? 0)]
    .filter(([id]) => id > 0 && !given.saveTypes?.some(({ site }) => site === id))
    .filter(([id]) => study.directory.site(id)?.saveViewType !== saveViewType.user)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, tablesTried);
  const retentions = given.retention === undefined && bears('retention') ? longerRetentions(study) : [];
  return [
    ...tables.map(([site]): Candidate => ({
      kind: String(site),
      step: { saveTypes: [{ site, type: 'user' }] },
    })),
    ...retentions.slice(0, 3).map((retention) => ({ kind: 'retention', step: { retention } })),
    ...of('sticky', given.sticky === undefined),
    ...of('key-ring', true),
    ...of('upgrade', given.release === undefined),
    ...of('database', given.to === undefined),
  ];
}

const joined = (...changes: Change[]): Change =>
  changes.reduce((all, next) => ({
    ...all,
    ...next,
    saveTypes: next.saveTypes ? [...(all.saveTypes ?? []), ...next.saveTypes] : all.saveTypes,
  }));

/** Tries the usual remedies on top of a change, each by the likelier reading of the log. */
export function* recommend(real: Ledger, given: Change): Generator<number, Recommendation> {
  const { study } = real.plan;
  function* lossesUnder(change: Change, index: number, runs: number) {
    const played = yield* within(play(real, change, 'likelier'), index, runs);
    return likelyIn(played.readings[0] ?? [], played);
  }
  const start = yield* lossesUnder(given, 0, 10);
  const [before, candidates] = [start.length, candidatesFor(real, given, start)];
  const runs = candidates.length + 2;
  const singles = [];
  for (const [index, candidate] of candidates.entries()) {
    const change = joined(given, candidate.step);
    singles.push({ ...candidate, change, incidents: (yield* lossesUnder(change, index + 1, runs)).length });
  }
  // The sort is stable, so of two that do equally well the smaller stays first.
  singles.sort((a, b) => a.incidents - b.incidents);
  const helpful = singles.filter(
    (each, _, all) => each.incidents < before && each === all.find(({ kind }) => kind === each.kind),
  );
  const [best] = helpful;
  let summary = best
    ? say.best({ change: labelOf(study, best.step), before, after: best.incidents })
    : say.none({ before });
  const tried: { step: Change; change: Change; incidents: number }[] = singles;
  if (best && helpful.length > 1) {
    const step = joined(...helpful.map((each) => each.step));
    const change = joined(given, step);
    const incidents = (yield* lossesUnder(change, runs - 1, runs)).length;
    if (incidents < best.incidents) {
      tried.unshift({ step, change, incidents });
      summary = say.together({ best: summary, after: incidents });
    }
  }
  return {
    summary,
    tried: tried.map((each) => ({
      ...{ change: trialOf(study, each.change).change, label: labelOf(study, each.step) },
      ...{ incidents: each.incidents, fewer: before - each.incidents, best: each === best },
    })),
    parameters: best ? instructionsFor(study, best.change) : [],
  };
}
