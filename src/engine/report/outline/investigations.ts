import { common } from '../../../../resources/texts/common.ts';
import { investigate } from '../../../../resources/texts/investigate.ts';
import type { Report } from '../schema.ts';
import { aside, type Block, type Card, type Line, type Table } from './blocks.ts';
import { evidenceText } from './findings.ts';
import { texts } from './texts.ts';
import type { Wording } from './wording.ts';

type Investigation = NonNullable<Report['investigations']>[number];
type Step = Investigation['steps'][number];
export type Supposition = Step['suppositions'][number];

/** A verdict that is less than certain says so wherever it stands. */
export function answerOf({ steps, verdict }: Investigation, t: Wording): string {
  const basis = steps.find(({ decisive }) => decisive)?.basis ?? 'observed';
  return basis === 'observed' || verdict.whatIf || verdict.outcome === 'need-data'
    ? verdict.summary
    : t(texts.hedged, { answer: verdict.summary, basis: t(common[basis]) });
}

export function verdictCard(
  investigation: Investigation,
  t: Wording,
  findings: Report['findings'] = [],
): Card {
  const { title, verdict } = investigation;
  const findingName = (rule: string) => {
    const finding = findings.find((each) => each.rule === rule);
    return finding ? `${finding.name} (${rule})` : rule;
  };
  return {
    kind: 'card',
    title,
    outcome: verdict.whatIf ? 'what-if' : verdict.outcome,
    badge: verdict.label,
    tone: verdict.whatIf || verdict.outcome === 'need-data' ? 'warning' : 'info',
    lead: answerOf(investigation, t),
    facts: t.given([
      [texts.cause, verdict.cause],
      [investigate.forUser, verdict.userRemedy],
      [investigate.forAdmin, verdict.adminRemedy],
      [investigate.fixedIn, verdict.fixedIn],
      [common.findings, verdict.rules.map(findingName).join(', ')],
    ]),
  };
}

/** Undefined for a question that has no answer. */
export function answerText({ label, value, options }: Supposition): string | undefined {
  const answer = options.find((option) => option.value === value);
  return answer && `${label} [${answer.label}]`;
}

export function stepTable(steps: Step[], asked: (question: Supposition) => Line[], t: Wording): Table {
  const title = (step: Step, index: number) => [
    `${String(index + 1)}. ${step.title}`,
    ...(step.decisive ? [t(texts.decisive)] : []),
  ];
  const result = (step: Step) => [
    ...(step.points ?? [step.result]),
    ...step.evidence.map(evidenceText).map(aside),
    ...step.suppositions.flatMap(asked),
  ];
  return t.table(steps, [
    [texts.step, title],
    [texts.stepResult, result, 'prose'],
    [texts.basis, ({ basis }) => t(common[basis])],
  ]);
}

/** The answer first, and then how it was reached. */
export function investigationBlocks(investigations: Investigation[], t: Wording, report: Report): Block[] {
  // The result already states what was supposed of the data, but not what a person answered.
  const asked = (each: Supposition) => (each.role === 'question' ? [answerText(each) ?? []].flat() : []);
  return investigations.flatMap((each) => [
    verdictCard(each, t, report.findings),
    stepTable(each.steps, asked, t),
  ]);
}
