import type { Report } from '../schema.ts';
import type { Block } from './blocks.ts';
import { given } from './findings.ts';
import type { Wording } from './texts.ts';

/** The answer first, and then how it was reached. */
export const investigationBlocks = (
  investigations: NonNullable<Report['investigations']>,
  t: Wording,
): Block[] =>
  investigations.flatMap(({ title, steps, verdict }): Block[] => [
    {
      kind: 'card',
      title,
      id: verdict.outcome,
      badge: verdict.label,
      tone: verdict.outcome === 'need-data' ? 'warning' : 'info',
      lead: verdict.summary,
      facts: given([
        [t('userRemedy'), verdict.userRemedy],
        [t('adminRemedy'), verdict.adminRemedy],
        [t('fixedIn'), verdict.fixedIn ?? ''],
        [t('findings'), verdict.rules.join(', ')],
      ]),
    },
    {
      kind: 'table',
      columns: [{ title: t('step') }, { title: t('stepResult') }, { title: t('basis') }],
      rows: steps.map((step, index) => [
        [`${String(index + 1)}. ${step.title}`, ...(step.decisive ? [t('decisive')] : [])].join('\n'),
        [step.result, ...step.evidence.map(({ summary }) => summary)].join('\n'),
        t(`${step.basis}Step`),
      ]),
    },
  ]);
