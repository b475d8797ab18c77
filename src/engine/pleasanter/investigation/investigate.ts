import type { Judgement } from '../../model/finding.ts';
import type { Complaint } from '../../model/investigation.ts';
import type { Say } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import type { Settings } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { wallIso } from '../../model/wall-time.ts';
import { keyKindOf } from '../catalog/index.ts';
import type { PleasanterStudy } from '../study.ts';
import type { SymptomId } from '../symptoms.ts';
import { beyondData } from './beyond-data.ts';
import { needs, unknown } from './causes/lacking.ts';
import { qualified } from './caveats.ts';
import type { Period } from '../history/index.ts';
import { roughly } from './typed-time.ts';
import { Inquiry } from './inquiry.ts';
import { pathOfKey, paths } from './paths/index.ts';
import { doubtedSettings, labelOf } from './suppositions.ts';
import type { Fate, Trail } from './trail.ts';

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

export const fateAt = (study: PleasanterStudy, { complaint, judgement }: Inquiry, time: number): Fate =>
  trailOf(study, { ...complaint, when: wallIso(time) }, judgement).trail.fate;

export interface Found {
  inquiry: Inquiry;
  trail: Trail;
}

function trailOf(study: PleasanterStudy, complaint: Complaint, judgement: Judgement, period?: Period): Found {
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
function whatTells(name: string, { settings }: { settings: Settings }): Say {
  const told = { saveType: needs.sites, perUser: needs.log, pleasanter: needs.release }[name];
  return told ?? (settings[name]?.origin === 'file' ? needs.overrides : needs.parameters);
}

/** A verdict that another value of an unknown setting would change, in outcome or in remedy, is no verdict. */
export function investigate(study: PleasanterStudy, complaint: Complaint, judgement: Judgement): Found {
  const { inquiry, trail } = trailOf(study, complaint, judgement);
  const { outcome, step, user, summary } = trail.fate;
  const fate = beyondData(inquiry, trail, pathOf(inquiry).place);
  if (fate) return { inquiry, trail: { ...trail, fate } };
  if (outcome === 'need-data') return { inquiry, trail };
  const differs = ({ trail: { fate: other } }: Found) =>
    other.outcome !== outcome || other.user.id !== user.id;
  const decisive = new Set<string>();
  for (const other of [...(trail.doubts ?? []), ...doubtedSettings(inquiry.study, trail.kinds)]) {
    const [name = ''] = Object.keys(other);
    if (decisive.has(name)) continue;
    const doubted = { ...complaint, suppose: { ...inquiry.suppose, ...other } };
    if (!differs(trailOf(study, doubted, judgement, periodOf(inquiry, trail)))) continue;
    const supposed = trailOf(study, doubted, judgement);
    if (differs(supposed) && misfits(supposed.inquiry) <= misfits(inquiry)) decisive.add(name);
  }
  if (decisive.size === 0) return { inquiry, trail: { ...trail, fate: qualified(inquiry, trail) } };
  const wanted = [...new Set([...decisive].map((name) => whatTells(name, study)))].map((say) => say());
  const depends = unknown.depends({ setting: [...decisive].map(labelOf), needs: wanted, usually: summary });
  const waiting = { ...depends, step: decisive.has('saveType') ? 'page' : step, open: decisive };
  return { inquiry, trail: { ...trail, fate: waiting } };
}

/** How often the log contradicts the replay about the person's logins. A supposition that it contradicts more is false. */
const misfits = ({ history, ledger }: Inquiry): number =>
  history.logins.filter(
    (login) =>
      (login.prompt?.early && login.prompt.stayedOpen) || (ledger.pauses.get(login) ?? 0) > login.lifetime,
  ).length;
