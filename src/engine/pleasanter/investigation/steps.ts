import { saveTypes } from '../../model/change.ts';
import type { Evidence } from '../../model/finding.ts';
import type { Basis, InvestigationStep, Supposition } from '../../model/investigation.ts';
import { sentences, type Message } from '../../model/message.ts';
import { isAssumed } from '../../model/setting.ts';
import { shown } from '../../model/tagged.ts';
import { keyKinds, pageOf } from '../catalog/index.ts';
import { unloggedPrefix } from '../names.ts';
import type { StepId } from './causes/define.ts';
import type { Inquiry } from './inquiry.ts';
import { screenName } from './screen.ts';
import { loggedEvidence, storedEvidence } from './step-evidence.ts';
import { say } from './step-texts.ts';
import { answerChoice, saveTypeName, settingChoice, type SupposedSetting } from './suppositions.ts';
import type { Trail } from './trail.ts';

interface Answer {
  result: Message;
  basis: Basis;
  evidence?: Evidence[];
  suppositions?: Supposition[];
  moot?: true;
}

const kindsOf = ({ kinds }: Trail) => kinds.flatMap((kind) => keyKinds.filter(({ id }) => id === kind));

/** The part of an answer that rests on one setting. */
function restingOn({ study, suppose }: Inquiry, name: SupposedSetting): Omit<Answer, 'result'> {
  const setting = study.settings[name];
  const known = setting.origin === 'inferred' ? 'inferred' : 'observed';
  return {
    basis: name in suppose || isAssumed(setting) ? 'assumed' : known,
    suppositions: [settingChoice(study, name)],
  };
}

function keyAnswer({ study, complaint }: Inquiry, trail: Trail): Answer {
  const kinds = kindsOf(trail);
  const [kind] = kinds;
  const link = { to: 'key', kind: kind?.id ?? 'unknown' } as const;
  const key =
    trail.key === undefined
      ? shown(kind?.article.pattern.text ?? '', { code: true, link })
      : study.names.key(trail.key);
  return {
    result: say.keyResult({ key, title: kinds.map(({ article }) => article.title) }),
    basis: 'observed',
    suppositions: [
      ...(complaint.symptom === 'filter-lost' && trail.aspect ? [answerChoice('aspect', trail.aspect)] : []),
      ...(kind?.id === 'user-area' ? [settingChoice(study, 'Rds.Dbms')] : []),
      ...(kind?.id === 'lock' ? [settingChoice(study, 'General.BlockSiteTaskWhileRunning')] : []),
    ],
  };
}

function whoseValues(inquiry: Inquiry, { owner, request, kinds }: Trail): Answer {
  const { study, person, userOwner } = inquiry;
  if (owner === undefined && kinds[0] === 'ticket') return { result: say.ofLogin(), basis: 'inferred' };
  if (owner === undefined) return { result: say.noOwner(), basis: 'assumed', moot: true };
  const params = { owner: study.names.owner(owner), person };
  if (owner === userOwner) return { result: say.ofUser(params), basis: 'observed' };
  const isUnnamed = owner.startsWith(unloggedPrefix);
  if (study.replica.owner(owner)?.kind !== 'browser' && !isUnnamed)
    return { result: say.ofFeature(params), basis: 'observed' };
  return request?.session.owner === owner
    ? {
        result: say.ofRequest({ ...params, time: inquiry.stamp(request.time) }),
        basis: isUnnamed ? 'inferred' : 'observed',
      }
    : { result: say.ofLastUsed(params), basis: 'inferred' };
}

function ownerAnswer(inquiry: Inquiry, trail: Trail): Answer {
  const others = trail.entries.filter(({ owner }) => owner !== trail.owner);
  const perUser = answerChoice('perUser', String(trail.owner === inquiry.userOwner));
  return {
    ...whoseValues(inquiry, trail),
    evidence: [...loggedEvidence(inquiry, [trail.request]), ...storedEvidence(inquiry, others)],
    suppositions: [
      ...(trail.kinds[0] === 'user-area' ? [perUser] : []),
      settingChoice(inquiry.study, 'pleasanter'),
    ],
  };
}

function pageAnswer({ study, page: given }: Inquiry, trail: Trail): Answer {
  const { page, saving } = trail;
  if (page === undefined)
    return kindsOf(trail)[0]?.pageScoped
      ? { result: say.noPage(), basis: 'assumed' }
      : { result: say.pageless(), basis: 'observed', moot: true };
  const where = { place: screenName(study, page) };
  if (!saving) return { result: say.onPage(where), basis: given === undefined ? 'inferred' : 'observed' };
  // A link table follows the save type of the linked site.
  const sentence = pageOf(page).siteId === saving.site ? say.onList : say.onPageSaving;
  return {
    result: sentence({
      ...where,
      site: study.names.site(saving.site),
      type: saveTypeName(saving.type),
    }),
    basis: saving.basis,
    suppositions: [answerChoice('saveType', saveTypes[saving.type])],
  };
}

function storeAnswer(inquiry: Inquiry, trail: Trail): Answer {
  const read = trail.entries.filter(({ owner }) => owner === trail.owner);
  return {
    ...restingOn(inquiry, 'Session.UseKeyValueStore'),
    result: say[inquiry.study.backend](),
    evidence: storedEvidence(inquiry, read),
  };
}

const lifetimeAnswer = (inquiry: Inquiry, trail: Trail): Answer => ({
  ...restingOn(inquiry, 'Session.RetentionPeriod'),
  result: kindsOf(trail)[0]?.article.lifetime[inquiry.study.backend] ?? say.noLifetime(),
  evidence: loggedEvidence(inquiry, trail.events ?? []),
});

const answers: [StepId, (inquiry: Inquiry, trail: Trail) => Answer][] = [
  ['key', keyAnswer],
  ['owner', ownerAnswer],
  ['page', pageAnswer],
  ['store', storeAnswer],
  ['lifetime', lifetimeAnswer],
];

export const stepsOf = (inquiry: Inquiry, trail: Trail): InvestigationStep[] =>
  answers.map(([id, answer]) => {
    const { result, basis: own, evidence = [], suppositions: choices = [], moot } = answer(inquiry, trail);
    const { step, summary, basis: basisOfFate, open } = trail.fate;
    // An answer that is shown as chosen could not be confirmed.
    const suppositions = choices.map((each) => (open?.has(each.name.text) ? { ...each, value: null } : each));
    const basis = trail.fate.unreconciled && own === 'observed' && id !== 'key' ? 'inferred' : own;
    const common = { title: say[id](), question: say[`${id}Question`](), evidence, suppositions };
    if (id !== step) return { ...common, result, basis, decisive: false, ...(moot && { moot }) };
    return {
      ...common,
      result: id === 'lifetime' || id === 'key' ? summary : sentences(result, summary),
      basis: id === 'lifetime' || basis === 'observed' || basisOfFate === 'assumed' ? basisOfFate : basis,
      evidence: [...(trail.site?.evidence ?? []), ...evidence],
      decisive: true,
    };
  });
