import { common } from '../../../../resources/texts/common.ts';
import { overview } from '../../../../resources/texts/overview.ts';
import type { Report } from '../schema.ts';
import { paragraph, type Block } from './blocks.ts';
import { answerOf } from './investigations.ts';
import { texts } from './texts.ts';
import type { Wording } from './wording.ts';

type Extent = Pick<Report['case'], 'terms'> & { requestsAlone?: number | null | undefined };

export const examined = ({ terms, requestsAlone: count }: Extent, t: Wording): string =>
  count ? t(overview.requestCount, { count }) : terms.examined;

export function summaryBlocks(summary: NonNullable<Report['summary']>, t: Wording, report: Report): Block[] {
  const { investigations = [], findings = [] } = report;
  const isWhole = !report.case.partial && summary.passed > summary.notChecked;
  const calm = report.case.requestsAlone ? overview.verdictLogAlone : isWhole ? texts.healthy : texts.quiet;
  const tone = summary.error > 0 ? 'error' : summary.warning > 0 ? 'warning' : 'info';
  return [
    paragraph(t({ error: texts.errors, warning: texts.warnings, info: calm }[tone], summary), tone),
    t.facts([
      [
        texts.answers,
        investigations.map((each) => t(texts.answered, { ...each, answer: answerOf(each, t) })),
      ],
      [texts.foremost, findings.filter(({ severity }) => severity !== 'info').map(({ title }) => title)],
      [common.incidents, report.incidents?.summary],
      [texts.examined, examined(report.case, t)],
      [texts.checks, t(texts.tally, summary)],
    ]),
  ];
}
