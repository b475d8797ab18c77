import { bytes } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import type { Report, ReportFinding } from '../schema.ts';
import type { Block, Card, Fact } from './blocks.ts';
import type { Wording } from './texts.ts';

export const given = (facts: Fact[]): Fact[] => facts.filter(([, value]) => value.length > 0);

export const evidenceText = ({ summary, correction }: ReportFinding['evidence'][number]): string =>
  correction === undefined ? summary : `${summary} → ${correction}`;

function findingCard(finding: ReportFinding, t: Wording, settings: Report['settings'] = []): Card {
  const { evidence, count } = finding;
  return {
    kind: 'card',
    title: finding.name,
    id: finding.rule,
    badge: t(finding.severity),
    tone: finding.severity,
    lead: finding.title,
    facts: given([
      [t('reason'), finding.reason],
      [t('symptoms'), finding.symptoms.map(({ title }) => title).join(' / ')],
      [t('remedy'), finding.remedy],
      [
        t('assumed'),
        finding.assumed
          .map((name) => settings.find((setting) => setting.name === name)?.label ?? name)
          .join(', '),
      ],
      [t('inAll'), count > evidence.length ? count.toLocaleString('en') : ''],
      [t('evidence'), evidence.map(evidenceText)],
    ]),
  };
}

function adviceBlocks(advice: ReportFinding[], t: Wording): Block[] {
  if (advice.length === 0) return [];
  const columns = [
    { title: t('check') },
    { title: t('rule'), kind: 'code' as const },
    { title: t('remedy') },
  ];
  const rows = advice.map(({ name, rule, remedy }) => [name, rule, remedy]);
  return [
    { kind: 'text', text: t('advice') },
    { kind: 'table', columns, rows },
  ];
}

export function findingBlocks(findings: ReportFinding[], t: Wording, report?: Report): Block[] {
  if (findings.length === 0)
    return [{ kind: 'text', text: t(report?.case.requestsAlone ? 'logAlone' : 'noFindings') }];
  return [
    ...findings.filter(({ advice }) => !advice).map((finding) => findingCard(finding, t, report?.settings)),
    ...adviceBlocks(
      findings.filter(({ advice }) => advice),
      t,
    ),
  ];
}

type Investigation = NonNullable<Report['investigations']>[number];

/** A verdict that is less than certain says so wherever it stands. */
export function answerOf({ steps, verdict }: Pick<Investigation, 'steps' | 'verdict'>, t: Wording): string {
  const basis = steps.find(({ decisive }) => decisive)?.basis ?? 'observed';
  return basis === 'observed' || verdict.whatIf || verdict.outcome === 'need-data'
    ? verdict.summary
    : t('hedged', { answer: plain(verdict.summary), basis: plain(t(`${basis}Step`)) });
}

export function summaryBlocks(summary: NonNullable<Report['summary']>, t: Wording, report: Report): Block[] {
  const { requestsAlone: count } = report.case;
  const pressing = (report.findings ?? []).filter(({ severity }) => severity !== 'info');
  const isWhole = !report.case.partial && summary.passed > summary.notChecked;
  const [name, tone] =
    summary.error > 0
      ? (['errors', 'error'] as const)
      : summary.warning > 0
        ? (['warnings', 'warning'] as const)
        : ([count ? 'logAlone' : isWhole ? 'healthy' : 'quiet', 'info'] as const);
  const facts = given([
    [
      t('answers'),
      (report.investigations ?? []).map((each) =>
        t('answered', { title: plain(each.title), answer: plain(answerOf(each, t)) }),
      ),
    ],
    [t('foremost'), pressing.map(({ title }) => title)],
    [t('incidents'), report.incidents?.summary ?? ''],
    [
      t('examined'),
      count
        ? t('requestTotals', { count })
        : t(report.case.items ? 'itemTotals' : 'totals', { ...summary, size: bytes(summary.bytes) }),
    ],
    [t('checks'), t('tally', summary)],
  ]);
  return [
    { kind: 'text', text: t(name, summary), tone },
    { kind: 'facts', facts },
  ];
}

export function notCheckedBlocks(checks: NonNullable<Report['notChecked']>, t: Wording): Block[] {
  if (checks.length === 0) return [{ kind: 'text', text: t('allChecked') }];
  const columns = [{ title: t('check') }, { title: t('rule'), kind: 'code' as const }, { title: t('needs') }];
  return [{ kind: 'table', columns, rows: checks.map(({ name, rule, needs }) => [name, rule, needs]) }];
}
