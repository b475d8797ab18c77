import manifest from '../../../../package.json' with { type: 'json' };
import { isRedacted } from '../../case/share/redacted.ts';
import type { Judgement } from '../../model/finding.ts';
import { plain } from '../../model/tagged.ts';
import { reportSections, type ReportSection } from '../../report/choices.ts';
import { disclose } from '../../report/disclose.ts';
import type { Vetted } from '../../report/disclosed.ts';
import type { Surroundings } from '../feature.ts';
import type { OpenCase } from '../open-case.ts';
import { cancelled } from '../problems.ts';
import type { CaseSummary } from '../results.ts';
import { summaryOf } from '../views/summary.ts';
import { usageOf } from '../views/usage.ts';
import { notesOf } from './notes.ts';
import { audienceOf, type ReportRequest } from './request.ts';
import { mattered, sourceName } from './sources.ts';

/** A part that could hold an untagged string does not compile. */
const tagged = <Part>(part: Part & Vetted<Part>): Part => part;

function totals({ entries, owners, bytes }: CaseSummary, { findings, passed, notChecked }: Judgement) {
  const of = (wanted: string) => findings.filter(({ severity }) => severity === wanted).length;
  return {
    ...{ entries, owners, bytes, error: of('error'), warning: of('warning'), info: of('info') },
    passed: passed.filter(({ applicable }) => applicable).length,
    notChecked: notChecked.length,
  };
}

const sourcesOf = ({ sources }: CaseSummary) =>
  sources.filter(mattered).map((source) => ({
    ...source,
    name: sourceName(source.name.text, source.live),
    remarks: [...(source.problem ? [source.problem.cause] : []), ...source.notices],
  }));

function makers({ desk, workshop }: Surroundings, open: OpenCase, summary: CaseSummary) {
  return {
    summary: () => tagged(totals(summary, open.judgement)),
    notes: () => notesOf(open, workshop),
    investigations: () => [],
    findings: () => tagged(open.judgement.findings),
    notChecked: () => tagged(open.judgement.notChecked),
    charts: async () => tagged(usageOf(await desk.prepared(), open.study.names)),
    settings: () => tagged(summary.settings),
    sources: async () => tagged(sourcesOf(summaryOf(await desk.hashed()))),
  } satisfies Record<ReportSection, () => unknown>;
}

export async function compose(surroundings: Surroundings, request: ReportRequest) {
  const { format, language, withNames, sections = reportSections } = request;
  const rendering = import('../../report/render.ts');
  const open = surroundings.desk.case;
  const summary = summaryOf(open);
  const report: Record<string, unknown> = tagged({
    generator: plain(`${manifest.productName} ${manifest.version}`),
    version: 1,
    kind: 'case' as const,
    language,
    withNames: withNames === true,
    case: {
      name: sourceName(
        summary.name.text,
        summary.sources.some(({ live }) => live),
      ),
      partial: summary.partial,
      redacted: isRedacted(open.replica),
      headline: summary.settings.flatMap(({ headline, label, display }) =>
        headline ? [{ label, value: display }] : [],
      ),
    },
  });
  const make = makers(surroundings, open, summary);
  for (const section of reportSections.filter((name) => sections.includes(name))) {
    report[section] = await make[section]();
    if (open !== surroundings.desk.current) throw cancelled();
  }
  const disclosed = disclose(
    report,
    { language, audience: audienceOf(withNames), form: 'text' },
    open.aliasKey,
  );
  return (await rendering).render(disclosed, format);
}
