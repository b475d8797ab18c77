import type { Judgement } from '../../model/finding.ts';
import type { Alternatives, Complaint, Investigator } from '../../model/investigation.ts';
import { defineMessages, just } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { personal, plain } from '../../model/tagged.ts';
import { wallIso } from '../../model/wall-time.ts';
import { keyKindOf, standIn } from '../catalog/index.ts';
import { marks } from '../facts.ts';
import type { PleasanterStudy } from '../study.ts';
import { symptom, type SymptomId } from '../symptoms.ts';
import { lacks, needs, unknown } from './causes/lacking.ts';
import { keyNamed, spellingsOf } from './complaint.ts';
import { Inquiry, roughly } from './inquiry.ts';
import { findSymptoms, leadsFor } from './leads.ts';
import { pathOfKey, paths } from './paths/index.ts';
import { stepsOf } from './steps.ts';
import { doubtedSettings, labelOf } from './suppositions.ts';
import type { Trail } from './trail.ts';
import { outcomeLabel, verdictOf } from './verdict.ts';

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

const say = defineMessages('alternative', {
  browser: { en: '{owner}, last used at {last} from {address}', ja: '{owner}（最終利用 {last}、{address}）' },
  storedBrowser: { en: '{owner}, last used at {last}', ja: '{owner}（最終利用 {last}）' },
  incident: { en: '{time}: {outcome}', ja: '{time}：{outcome}' },
});

const browserLimit = 12;
const isSymptom = (id: string): id is SymptomId => Object.hasOwn(paths, id);

function follow(inquiry: Inquiry): Trail {
  const { symptom: id = '' } = inquiry.complaint;
  if (isSymptom(id)) return paths[id].follow(inquiry);
  if (id === '' && inquiry.key !== undefined) return pathOfKey(keyKindOf(inquiry.key)).follow(inquiry);
  const ids = Object.keys(paths).map(plain);
  throw id === '' ? noQuestion({ ids }) : noSuchSymptom({ text: plain(id), ids });
}

/** An outcome that another value of an unknown setting would change is no outcome. */
function investigate(
  study: PleasanterStudy,
  complaint: Complaint,
  judgement: Judgement,
): { inquiry: Inquiry; trail: Trail } {
  const inquiry = new Inquiry(study, complaint, judgement);
  const trail = follow(inquiry);
  const { outcome, step } = trail.fate;
  if (inquiry.when !== null && inquiry.when > inquiry.captured + roughly) {
    const fate = unknown.afterCapture({ captured: inquiry.stamp(inquiry.captured) });
    return { inquiry, trail: { ...trail, fate } };
  }
  if (outcome === 'need-data') return { inquiry, trail };
  // Nothing is derived from a value that its export cut, so it may hold anything.
  if (outcome !== 'duplicate' && trail.entries.some((entry) => entry.marks & marks.cut))
    return { inquiry, trail: { ...trail, fate: lacks('store', needs.uncut()) } };
  const doubt = [...(trail.doubts ?? []), ...doubtedSettings(inquiry.study)].find((other) => {
    const suppose = { ...inquiry.suppose, ...other };
    return follow(new Inquiry(study, { ...complaint, suppose }, judgement)).fate.outcome !== outcome;
  });
  if (!doubt) return { inquiry, trail };
  const [name = ''] = Object.keys(doubt);
  const wanted = ({ saveType: needs.sites, perUser: needs.log }[name] ?? needs.parameters)();
  return {
    inquiry,
    trail: { ...trail, fate: { ...unknown.depends({ setting: labelOf(name), needs: wanted }), step } },
  };
}

function alternatives(study: PleasanterStudy, complaint: Complaint, judgement: Judgement): Alternatives {
  const open = {
    ...complaint,
    owner: complaint.user === undefined ? complaint.owner : undefined,
    when: undefined,
  };
  const inquiry = new Inquiry(study, open, judgement);
  const browsers = inquiry.browsers
    .slice(-browserLimit)
    .reverse()
    .map(({ owner, last, visits }) => {
      const address = visits.at(-1)?.address;
      const params = { owner: study.names.owner(owner), last: inquiry.stamp(last) };
      const label = address
        ? say.browser({ ...params, address: personal('address', address) })
        : say.storedBrowser(params);
      return { owner: plain(standIn(params.owner)), label };
    });
  const seen = new Set<number | null>();
  const incidents = (follow(inquiry).moments?.() ?? []).flatMap((time) => {
    const when = wallIso(time);
    const { outcome, moment } = follow(
      new Inquiry(study, { ...open, when }, judgement, inquiry.history),
    ).fate;
    if (['readable', 'absent', 'need-data'].includes(outcome) || seen.has(moment)) return [];
    seen.add(moment);
    return {
      when: plain(when),
      outcome,
      label: say.incident({ time: inquiry.stamp(time), outcome: outcomeLabel[outcome]() }),
    };
  });
  return { browsers, incidents: incidents.reverse() };
}

export const investigator: Investigator<PleasanterStudy> = {
  symptoms: findSymptoms,
  leads: leadsFor,
  alternatives,
  spellingsOf,
  keyAsks(study, key) {
    const { person, place } = pathOfKey(keyKindOf(keyNamed(study, key)));
    return { person, place };
  },
  explain(study, complaint, judgement) {
    const { inquiry, trail } = investigate(study, complaint, judgement);
    const { symptom: id = '' } = complaint;
    const steps = stepsOf(inquiry, trail);
    return {
      title: isSymptom(id) ? symptom(id).title : just(study.names.key(inquiry.key ?? '')),
      user: inquiry.userId,
      person: inquiry.userId === null ? null : study.names.user(inquiry.userId),
      steps,
      verdict: verdictOf(inquiry, trail, steps.find(({ decisive }) => decisive)?.basis ?? trail.fate.basis),
    };
  },
};
