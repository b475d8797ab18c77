import type { Judgement } from '../../model/finding.ts';
import type { Complaint } from '../../model/investigation.ts';
import { defineRefusal } from '../../model/refusal.ts';
import type { Settings } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { wallIso } from '../../model/wall-time.ts';
import { keyKindOf } from '../catalog/index.ts';
import type { Period } from '../history/records.ts';
import type { PleasanterStudy } from '../study.ts';
import type { SymptomId } from '../symptoms.ts';
import { vocabulary } from '../vocabulary.ts';
import { blindSpot } from './blind-spots.ts';
import type { Fate } from './causes/define.ts';
import { unknown } from './causes/lacking.ts';
import { needs, type Need } from './causes/needs.ts';
import { qualified } from './caveats.ts';
import { Inquiry } from './inquiry.ts';
import { pathOfKey, paths } from './paths/index.ts';
import { doubtedSettings, labelOf } from './suppositions.ts';
import type { Trail } from './trail.ts';
import { roughly } from './typed-time.ts';

const noSuchSymptom = defineRefusal('unknown-symptom', {
  cause: vocabulary.noSymptom,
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

export const fateAt = (study: PleasanterStudy, { complaint, judgement }: Inquiry, time: number): Fate =>
  trailOf(study, { ...complaint, when: wallIso(time) }, judgement).trail.fate;

export interface Followed {
  inquiry: Inquiry;
  trail: Trail;
}

function trailOf(
  study: PleasanterStudy,
  complaint: Complaint,
  judgement: Judgement,
  period?: Period,
): Followed {
  const inquiry = new Inquiry(study, complaint, judgement, undefined, period);
  const trail = follow(inquiry);
  const site = trail.saving?.site ?? inquiry.siteId;
  if (site === inquiry.siteId || site === null || !complaint.suppose?.saveType) return { inquiry, trail };
  // Only the trail tells which table the supposed save type is of.
  const again = new Inquiry(study, complaint, judgement, site, period);
  return { inquiry: again, trail: follow(again) };
}

/** The sessions that the verdict rests on. A setting that changes nothing in them needs no replay of the rest. */
function periodOf(inquiry: Inquiry, { request, events = [] }: Trail): Period {
  const time = inquiry.when ?? Infinity;
  const starts = [request, ...events].flatMap((visit) => visit?.session.first ?? []);
  return { from: Math.min(...starts, inquiry.sessionAt(time)?.first ?? time), until: time + roughly };
}

/** What to collect in order to know a setting or an answer. */
function whatTells(name: string, { settings }: { settings: Settings }): Need {
  const told: Partial<Record<string, Need>> = { saveType: 'sites', perUser: 'log', pleasanter: 'release' };
  return told[name] ?? (settings[name]?.origin === 'file' ? 'overrides' : 'parameters');
}

/** A verdict that another value of an unknown setting would change, in outcome or in remedy, is no verdict. */
export function investigate(study: PleasanterStudy, complaint: Complaint, judgement: Judgement): Followed {
  const { inquiry, trail } = trailOf(study, complaint, judgement);
  const { outcome, step, user, summary } = trail.fate;
  const fate = blindSpot(inquiry, trail, pathOf(inquiry).place);
  if (fate) return { inquiry, trail: { ...trail, fate } };
  if (outcome === 'need-data') return { inquiry, trail };
  const differs = ({ trail: { fate: other } }: Followed) =>
    other.outcome !== outcome || other.user.id !== user.id;
  const [decisive, period] = [new Set<string>(), periodOf(inquiry, trail)];
  for (const other of [...(trail.doubts ?? []), ...doubtedSettings(inquiry.study, trail.kinds)]) {
    const [name = ''] = Object.keys(other);
    if (decisive.has(name)) continue;
    const doubted = { ...complaint, suppose: { ...inquiry.suppose, ...other } };
    if (!differs(trailOf(study, doubted, judgement, period))) continue;
    const supposed = trailOf(study, doubted, judgement);
    if (differs(supposed) && contradictions(supposed.inquiry) <= contradictions(inquiry)) decisive.add(name);
  }
  if (decisive.size === 0) return { inquiry, trail: { ...trail, fate: qualified(inquiry, trail) } };
  const wanted = [...new Set([...decisive].map((name) => whatTells(name, study)))];
  const depends = unknown.depends(inquiry, null, {
    setting: [...decisive].map(labelOf),
    needs: wanted.map((need) => needs[need]()),
    usually: summary,
  });
  const waiting = {
    ...depends,
    step: decisive.has('saveType') ? 'page' : step,
    open: decisive,
    needs: wanted,
  };
  return { inquiry, trail: { ...trail, fate: waiting } };
}

/** How often the log contradicts the replay about the person's logins. A supposition that it contradicts more is false. */
const contradictions = ({ history }: Inquiry): number =>
  history.logins.filter(
    (login) => (login.prompt?.early && login.prompt.stayedOpen) || login.longestPause > login.lifetime,
  ).length;
