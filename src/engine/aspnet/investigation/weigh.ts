import { common } from '../../../../resources/texts/common.ts';
import type { Finding } from '../../model/finding.ts';
import type { Basis, InvestigationStep, Supposition } from '../../model/investigation.ts';
import { defineMessages, just, sentences, type Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { worded, type Cause, type Question, type Sign } from './cause.ts';
import type { Inquiry } from './inquiry.ts';
import { absent } from './signs.ts';
import { stepQuestions, stepTitles, type StepId } from './step-names.ts';

const say = defineMessages('aspnet.weigh', {
  unknown: common.notKnown,
  yes: common.yes,
  no: common.no,
  open: { en: 'Possible: {why}', ja: '可能性あり：{why}' },
  excluded: { en: 'Ruled out: {names}.', ja: '除外した原因：{names}。' },
  unchecked: { en: 'Not checked: {names}.', ja: '未確認の原因：{names}。' },
  related: {
    en: 'Found, but not enough to bring this about: {names}.',
    ja: '関連する検出事項（これだけでは原因になりません）：{names}。',
  },
  moot: {
    en: 'None of this step’s causes concerns ASP.NET Core.',
    ja: 'このステップの原因は、ASP.NET Core には該当しません。',
  },
  quoted: common.quoted,
});

/** These rules report what happened, whatever its cause, so one cause that is ruled out does not make them slight. */
const ofManyCauses = ['lost-cookie', 'logged-failure'];

export const answers = ['unknown', 'yes', 'no'] as const;
export type Answers = Partial<Record<string, (typeof answers)[number]>>;

/** Names are phrases, which would run into each other and into the sentence that lists them. */
export const quoted = (named: { name: Message }[]): Message[] =>
  named.map(({ name }) => say.quoted({ name }));

/** A cause, held against the data and the answers. */
export interface Weighed {
  cause: Cause;
  sign: Sign;
  standing: 'found' | 'open' | 'unchecked' | 'excluded';
  /** Its question, where the data leaves it to a person. */
  asked: Question | undefined;
  isAnswered: boolean;
  /** Whether the answer given is the opposite of what the data shows. */
  isDisputed: boolean;
  findings: Finding[];
  /** Those of its findings that name the symptom, where the data does not bear the cause out. */
  related: Finding[];
}

/** Undefined for a cause that does not concern the case, unless its question was answered all the same. */
export function weigh(defined: Cause, inquiry: Inquiry, given: Answers): Weighed | undefined {
  const answer = (defined.question && given[defined.question.id]) ?? 'unknown';
  const isAnswered = answer !== 'unknown';
  const applies = defined.appliesTo?.(inquiry, isAnswered) ?? true;
  if (!applies && !isAnswered) return undefined;
  const sign = applies ? defined.examine(inquiry) : absent;
  // Quoting searches the store, and a cause that is ruled out or unchecked is only named.
  const cause = 'evidence' in sign || isAnswered ? worded(defined, inquiry) : defined;
  const asked = (sign.is === 'possible' && !sign.isShown) || isAnswered ? cause.question : undefined;
  const byAnswer = { yes: cause.isRisk ? 'open' : 'found', no: 'excluded', unknown: 'open' } as const;
  const unknown = isAnswered ? byAnswer[answer] : 'unchecked';
  const standing = ({ certain: 'found', absent: 'excluded', unknown, possible: byAnswer[answer] } as const)[
    sign.is
  ];
  const isDisputed = (sign.is === 'absent' && answer === 'yes') || (sign.is === 'certain' && answer === 'no');
  const cited = inquiry.findings(cause.checklist ?? []);
  const findings = 'evidence' in sign ? cited : [];
  // A rule looks at every session, so its finding says nothing of the one that was named.
  const related =
    'evidence' in sign || inquiry.owner !== undefined
      ? []
      : cited.filter((each) => inquiry.bearsOn(each) && !ofManyCauses.includes(each.rule.text));
  return { cause, sign, standing, asked, isAnswered, isDisputed, findings, related };
}

/** Its findings that call for action, and whose remedies are for this very cause. */
export const coveringFindings = ({ findings }: Weighed): Finding[] =>
  findings.filter(({ rule, severity }) => severity !== 'info' && !ofManyCauses.includes(rule.text));

const suppositionOf = ({ id, question }: Question, given: Answers): Supposition => ({
  name: plain(id),
  label: question,
  role: 'question',
  value: plain(given[id] ?? 'unknown'),
  options: answers.map((answer) => ({ value: plain(answer), label: say[answer]() })),
});

function basisOf(all: Weighed[]): Basis {
  if (all.some(({ sign }) => sign.is === 'certain')) return 'observed';
  if (all.some(({ isAnswered, standing }) => isAnswered || standing === 'unchecked')) return 'assumed';
  return all.some(({ standing }) => standing === 'open') ? 'inferred' : 'observed';
}

/** A cause that looked at the sessions itself has better evidence than a rule, which looks at all of them. */
function evidenceOf({ sign, findings }: Weighed) {
  const own = 'evidence' in sign ? sign.evidence : [];
  return own.length > 0 ? own : findings.flatMap(({ evidence }) => evidence.slice(0, 3)).slice(0, 6);
}

export function stepOf(id: StepId, all: Weighed[], given: Answers, decisive: boolean): InvestigationStep {
  const standing = (wanted: Weighed['standing']) =>
    all.filter((each) => each.standing === wanted).map(({ cause }) => cause);
  const listed = (wanted: 'excluded' | 'unchecked') =>
    standing(wanted).length > 0 ? [say[wanted]({ names: quoted(standing(wanted)) })] : [];
  // Causes of one step often rest on the same setting.
  const evidence = all.filter((each) => each.standing !== 'excluded').flatMap(evidenceOf);
  const cited = new Set(all.flatMap(({ findings }) => findings));
  const related = [...new Set(all.flatMap((each) => each.related))].filter((finding) => !cited.has(finding));
  // Several rules may lead with the same item, each under a message of its own.
  const leading = related.flatMap((finding) => finding.evidence.slice(0, 1));
  evidence.push(...new Map(leading.map((item) => [JSON.stringify(item.summary.params), item])).values());
  const points = [
    ...standing('found').map(({ why }) => why),
    ...standing('open').map(({ why }) => say.open({ why })),
    ...listed('unchecked'),
    ...listed('excluded'),
    ...(all.length === 0 ? [say.moot()] : []),
    ...all.flatMap(({ sign }) => (sign.is === 'absent' && sign.because) || []),
    ...(related.length > 0 ? [say.related({ names: quoted(related) })] : []),
  ];
  return {
    title: stepTitles[id](),
    question: stepQuestions[id](),
    result: points[0] ? sentences(points[0], ...points.slice(1)) : just([]),
    points,
    basis: basisOf(all),
    decisive,
    evidence: [...new Map(evidence.map((item) => [JSON.stringify(item), item])).values()],
    suppositions: [...new Set(all.flatMap(({ asked }) => asked ?? []))].map((asked) =>
      suppositionOf(asked, given),
    ),
  };
}
