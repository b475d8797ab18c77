import { common } from '../../../../resources/texts/common.ts';
import { overview } from '../../../../resources/texts/overview.ts';
import type { Report, ReportFinding } from '../schema.ts';
import { paragraph, type Block, type Card, type Table } from './blocks.ts';
import { texts } from './texts.ts';
import type { Wording } from './wording.ts';

type Labels = { name: string; label: string }[];

export const evidenceText = ({ summary, correction }: ReportFinding['evidence'][number]): string =>
  correction === undefined ? summary : `${summary} → ${correction}`;

function findingCard(finding: ReportFinding, settings: Labels, t: Wording): Card {
  const { evidence, count } = finding;
  const labelOf = (name: string) => settings.find((setting) => setting.name === name)?.label ?? name;
  return {
    kind: 'card',
    title: finding.name,
    id: finding.rule,
    badge: t(common[finding.severity]),
    tone: finding.severity,
    lead: finding.title,
    facts: t.given([
      [overview.reason, finding.reason],
      [common.symptoms, finding.symptoms.map(({ title }) => title).join(' / ')],
      [overview.remedy, finding.remedy],
      [overview.assumed, finding.assumed.map(labelOf).join(', ')],
      [texts.inAll, count > evidence.length ? count.toLocaleString('en') : ''],
      [overview.evidence, evidence.map(evidenceText)],
    ]),
  };
}

export function findingBlocks(findings: ReportFinding[], t: Wording, settings: Labels = []): Block[] {
  const advice = findings.filter(({ advice }) => advice);
  return [
    ...findings.filter(({ advice }) => !advice).map((finding) => findingCard(finding, settings, t)),
    ...(advice.length > 0 ? [paragraph(t(texts.advice))] : []),
    t.table(advice, [
      [texts.check, 'name'],
      [overview.rule, 'rule', 'code'],
      [overview.remedy, 'remedy', 'prose'],
    ]),
  ];
}

export const nothingFound = (isLogAlone: boolean, t: Wording): Block =>
  paragraph(t(isLogAlone ? overview.verdictLogAlone : texts.noFindings));

export const notCheckedTable = (checks: NonNullable<Report['notChecked']>, t: Wording): Table =>
  t.table(checks, [
    [texts.check, 'name'],
    [overview.rule, 'rule', 'code'],
    [texts.needs, 'needs', 'prose'],
  ]);
