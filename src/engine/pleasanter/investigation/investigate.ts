import type { Judgement } from '../../model/finding.ts';
import type { Complaint } from '../../model/investigation.ts';
import type { Say } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import type { Settings } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { minute, wallIso } from '../../model/wall-time.ts';
import { keyKindOf } from '../catalog/index.ts';
import { isController } from '../catalog/routes.ts';
import { actor } from '../context/requests.ts';
import { marks } from '../facts.ts';
import { copyGap } from '../history/copy-gap.ts';
import { logStart } from '../history/server.ts';
import { siteOf } from '../route.ts';
import type { PleasanterStudy } from '../study.ts';
import type { SymptomId } from '../symptoms.ts';
import { lacks, needs, unknown, unsaid } from './causes/lacking.ts';
import { logins } from './causes/logins.ts';
import { Inquiry } from './inquiry.ts';
import { pathOfKey, paths } from './paths/index.ts';
import { doubtedSettings, labelOf } from './suppositions.ts';
import type { Fate, Trail } from './trail.ts';
import { roughly } from './typed-time.ts';

const noSuchSymptom = defineRefusal('unknown-symptom', {
  cause: { en: 'There is no symptom “{text}”.', ja: '「{text}」という症状はありません。' },
  wayOut: { en: 'Give a key, or one of: {ids}.', ja: 'キー、または次のいずれかを指定してください: {ids}。' },
});

const noQuestion = defineRefusal('no-symptom', {
  cause: { en: 'Neither a symptom nor a key was given.', ja: '症状もキーも指定されていません。' },
  wayOut: {
    en: 'Give --key with a key, or --symptom with one of: {ids}.',
    ja: '--key でキーを指定するか、--symptom で次のいずれかを指定してください: {ids}。',
  },
});

export const isSymptom = (id: string): id is SymptomId => Object.hasOwn(paths, id);

function pathOf({ complaint: { symptom: id = '' }, key }: Inquiry) {
  if (isSymptom(id)) return paths[id];
  if (id === '' && key !== undefined) return pathOfKey(keyKindOf(key));
  const ids = Object.keys(paths).map(plain);
  throw id === '' ? noQuestion({ ids }) : noSuchSymptom({ text: plain(id), ids });
}

export const follow = (inquiry: Inquiry): Trail => pathOf(inquiry).follow(inquiry);

export const fateAt = (
  study: PleasanterStudy,
  { complaint, judgement, history }: Inquiry,
  time: number,
): Fate => follow(new Inquiry(study, { ...complaint, when: wallIso(time) }, judgement, history)).fate;

/** A typing error, or another installation's URL. An extension's screen or a deleted record is still in the log. */
function hasStrangeUrl({ study, complaint, route, visits }: Inquiry): boolean {
  if (!route || complaint.page !== undefined) return false;
  const { controller, id } = route;
  if (!isController(controller)) return !visits.some((visit) => visit.route.controller === controller);
  if (controller !== 'items' || id === 0) return false;
  return siteOf(route, study) === 0 && !visits.some((visit) => visit.route.id === id);
}

/** Redis and the database are copied apart, so the log may go on after the store's copy ends. */
const workedOn = ({ study, userId, captured }: Inquiry, margin: number): boolean =>
  study.replica.number(
    `SELECT 1 FROM requests WHERE ${actor} = ? AND time > ? LIMIT 1`,
    userId,
    captured + margin,
  ) !== null;

/** Whether it rests on a span of which the log says nothing, and in which a logout would have done the same. */
function outrunsLog(
  study: PleasanterStudy,
  { fate: { outcome, moment }, entries }: Trail,
): number | undefined {
  if (study.backend !== 'redis' || outcome !== 'expired') return undefined;
  // A ticket that is still stored shows its own expiry, and that no logout took it.
  const isShown = entries.some(
    (entry) => entry.moment !== null && study.clock.toDatabase(entry.moment) === moment,
  );
  const gap = !isShown && copyGap(study);
  return gap && gap.ends === 'log' && (moment ?? 0) > gap.at ? gap.at : undefined;
}

const restsOnAbsence = ({ outcome, cause }: Fate) =>
  outcome === 'absent' || cause === logins.ticketGone || cause === unknown.disagrees;

/** Why there is no log of a time before the person's first request. */
function beforeTheirWork(inquiry: Inquiry, when: number): Fate | undefined {
  const { study, userId, person } = inquiry;
  const first = study.replica.number(`SELECT min(time) FROM requests WHERE ${actor} = ?`, userId);
  if (first === null || first <= when) return undefined;
  const [at, since] = [inquiry.asked, logStart(study) ?? first];
  return since <= when
    ? unsaid.time({ person, at, first: inquiry.stamp(first) })
    : unknown.beforeLog({ at, since: inquiry.stamp(since), needs: needs.log() });
}

/** Why the data cannot bear out what the path found, if it cannot. */
function beyondData(asCaptured: PleasanterStudy, inquiry: Inquiry, trail: Trail): Fate | undefined {
  const { fate, entries } = trail;
  const [{ when }, { outcome }] = [inquiry, fate];
  const captured = inquiry.stamp(inquiry.captured);
  if (when !== null && when > inquiry.captured + roughly) return unknown.afterCapture({ captured });
  if (outcome === 'duplicate') return undefined;
  if (pathOf(inquiry).place && hasStrangeUrl(inquiry)) return unsaid.url({});
  const lacksLog = outcome === 'need-data' && !inquiry.hasLog;
  if (lacksLog && when !== null) return beforeTheirWork(inquiry, when);
  const foundNothing = outcome === 'absent' || lacksLog;
  if (
    (foundNothing || outcome === 'readable') &&
    when === null &&
    workedOn(inquiry, foundNothing ? minute : roughly)
  )
    return unknown.copiedEarly({ captured, needs: needs.fresh() });
  if (restsOnAbsence(fate) && asCaptured.backend === 'redis' && copyGap(asCaptured)?.ends === 'unrelated')
    return unknown.unrelated({ needs: needs.fresh() });
  const logEnd = outrunsLog(asCaptured, trail);
  if (logEnd !== undefined)
    return unknown.logEnds({ at: inquiry.stamp(logEnd), captured, needs: needs.laterLog() });
  // Nothing is derived from a value that its export cut, so it may hold anything.
  const isCut = outcome !== 'need-data' && entries.some((entry) => entry.marks & marks.cut);
  return isCut ? lacks('store', needs.uncut()) : undefined;
}

/** What to collect in order to know a setting or an answer. */
function whatTells(name: string, { settings }: { settings: Settings }): Say {
  const told = { saveType: needs.sites, perUser: needs.log, pleasanter: needs.release }[name];
  return told ?? (settings[name]?.origin === 'file' ? needs.overrides : needs.parameters);
}

export interface Found {
  inquiry: Inquiry;
  trail: Trail;
}

/** An outcome that another value of an unknown setting would change is no outcome. */
export function investigate(study: PleasanterStudy, complaint: Complaint, judgement: Judgement): Found {
  const inquiry = new Inquiry(study, complaint, judgement);
  const trail = follow(inquiry);
  const { outcome, step } = trail.fate;
  const fate = beyondData(study, inquiry, trail);
  if (fate) return { inquiry, trail: { ...trail, fate } };
  if (outcome === 'need-data') return { inquiry, trail };
  const decisive = new Set<string>();
  for (const other of [...(trail.doubts ?? []), ...doubtedSettings(inquiry.study)]) {
    const [name = ''] = Object.keys(other);
    if (decisive.has(name)) continue;
    const suppose = { ...inquiry.suppose, ...other };
    if (follow(new Inquiry(study, { ...complaint, suppose }, judgement)).fate.outcome !== outcome)
      decisive.add(name);
  }
  if (decisive.size === 0) return { inquiry, trail };
  const wanted = [...new Set([...decisive].map((name) => whatTells(name, study)))].map((say) => say());
  const depends = unknown.depends({ setting: [...decisive].map(labelOf), needs: wanted });
  return { inquiry, trail: { ...trail, fate: { ...depends, step } } };
}
