import type { Report } from '../schema.ts';
import type { Block } from './blocks.ts';
import { answerOf, evidenceText, given } from './findings.ts';
import type { Wording } from './texts.ts';

type Investigations = NonNullable<Report['investigations']>;
type Supposition = Investigations[number]['steps'][number]['suppositions'][number];

const answerText = ({ label, value, options }: Supposition): string[] =>
  options.filter((option) => option.value === value).map((answer) => `${label} [${answer.label}]`);

function findingName({ findings }: Report, rule: string): string {
  const finding = findings?.find((each) => each.rule === rule);
  return finding ? `${finding.name} (${rule})` : rule;
}

/** The answer first, and then how it was reached. */
export const investigationBlocks = (investigations: Investigations, t: Wording, report: Report): Block[] =>
  investigations.flatMap(({ title, steps, verdict }): Block[] => [
    {
      kind: 'card',
      title,
      id: '',
      outcome: verdict.whatIf ? 'what-if' : verdict.outcome,
      badge: verdict.label,
      tone: verdict.whatIf || verdict.outcome === 'need-data' ? 'warning' : 'info',
      lead: answerOf({ steps, verdict }, t),
      facts: given([
        [t('cause'), verdict.cause ?? ''],
        [t('userRemedy'), verdict.userRemedy],
        [t('adminRemedy'), verdict.adminRemedy],
        [t('fixedIn'), verdict.fixedIn ?? ''],
        [t('findings'), verdict.rules.map((rule) => findingName(report, rule)).join(', ')],
      ]),
    },
    {
      kind: 'table',
      columns: [{ title: t('step') }, { title: t('stepResult') }, { title: t('basis') }],
      rows: steps.map((step, index) => [
        [`${String(index + 1)}. ${step.title}`, ...(step.decisive ? [t('decisive')] : [])].join('\n'),
        [
          ...(step.points ?? [step.result]),
          ...step.evidence.map(evidenceText),
          // Pleasanter's suppositions are settings, which the result already states.
          ...(report.case.items ? step.suppositions.flatMap(answerText) : []),
        ].join('\n'),
        t(`${step.basis}Step`),
      ]),
    },
  ]);
