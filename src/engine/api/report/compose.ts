import manifest from '../../../../package.json' with { type: 'json' };
import { reportSections, type ReportSection } from '../../../../resources/texts/report.ts';
import { isRedacted } from '../../case/share/redacted.ts';
import type { Judgement } from '../../model/finding.ts';
import type { Message } from '../../model/message.ts';
import { isAssumed } from '../../model/setting.ts';
import { plain } from '../../model/tagged.ts';
import { disclose } from '../../report/disclose.ts';
import type { Vetted } from '../../report/disclosed.ts';
import type { VetName } from '../../report/free-text.ts';
import type { CallContext } from '../feature.ts';
import { reconciliationOf } from '../history/log.ts';
import { explain, readyForNotebook, savedInvestigations } from '../investigation/explain.ts';
import { loginPage } from '../logins/calls.ts';
import type { OpenCase } from '../open-case.ts';
import { cancelled } from '../problems.ts';
import type { CaseSummary } from '../results.ts';
import { summaryOf } from '../views/summary.ts';
import { usageOf } from '../views/usage.ts';
import { actionsOf, type Grounds } from './actions.ts';
import { activityPart } from './activity.ts';
import { coverOf, customersJudgement } from './customer.ts';
import { incidentsPart } from './history.ts';
import { diffParts, preflightParts, rehearsedPart } from './comparisons.ts';
import { maskingsIn, notesOf, noteTimesOf } from './notes.ts';
import type { ReportRequest, ReportSubject } from './request.ts';
import { audienceOf, namesIn, sourcesOf } from './sources.ts';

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

function makers({ holder, jobs }: CallContext, open: OpenCase, summary: CaseSummary, vetName: VetName) {
  const judgement = customersJudgement(open);
  return {
    summary: () => tagged(totals(summary, judgement)),
    notes: () => notesOf(open, jobs),
    investigations: async () => tagged(savedInvestigations(await readyForNotebook(holder))),
    findings: () => tagged(judgement.findings),
    incidents: async () => tagged(await incidentsPart(holder)),
    reconciliation: async () => tagged((await reconciliationOf(holder)) ?? undefined),
    passed: () => tagged(judgement.passed.filter(({ applicable }) => applicable)),
    notChecked: () => tagged(open.judgement.notChecked),
    activity: async () => tagged(await activityPart(holder)),
    logins: async () => open.application.logins && tagged(loginPage(await holder.withHistory(), {})),
    charts: async () => tagged(usageOf(await holder.prepared(), open.study.names)),
    settings: () => tagged(summary.settings),
    sources: async () => tagged(sourcesOf(summaryOf(await holder.hashed()), vetName)),
  } satisfies Record<Exclude<ReportSection, 'actions'>, () => unknown>;
}

/** Each subject's own parts, and the sections of the case that go with them. */
async function planOf(context: CallContext, subject: ReportSubject) {
  const background: ReportSection[] = ['settings', 'sources'];
  if ('explain' in subject) {
    const open = await context.holder.withHistory();
    const investigation = explain(open, subject.explain);
    const cited = open.judgement.findings.filter(({ rule }) =>
      investigation.verdict.rules.some(({ text }) => text === rule.text),
    );
    const parts = tagged({ investigations: [investigation], findings: cited.length > 0 ? cited : undefined });
    return { kind: 'explain' as const, parts, sections: ['actions' as const, ...background] };
  }
  if ('preflight' in subject) {
    const parts = tagged(await preflightParts(context, subject.preflight));
    return { kind: 'preflight' as const, parts, sections: background };
  }
  const { name, ...parts } = tagged(await diffParts(context));
  return { kind: 'diff' as const, name, parts, sections: [] };
}

export async function compose(context: CallContext, request: ReportRequest) {
  const { format, language, withNames, subject } = request;
  const rendering = import('../../report/render.ts');
  const open = context.holder.case;
  const [summary, vetName] = [summaryOf(open), namesIn(open)];
  const limits = open.study.limits?.() ?? [];
  const plan = subject && (await planOf(context, subject));
  const sections: readonly ReportSection[] = plan?.sections ?? request.sections ?? reportSections;
  const report: Record<string, unknown> = tagged({
    generator: plain(`${manifest.productName} ${manifest.version}`),
    version: 1,
    kind: plan?.kind ?? ('case' as const),
    language,
    withNames: withNames === true,
    cover: coverOf(request.cover),
    case: {
      name: plan?.name ?? vetName(summary.name.text),
      partial: summary.partial,
      redacted: isRedacted(open.replica),
      ...(summary.offers.sessions && { items: true }),
      terms: summary.terms,
      ...(summary.requestsAlone !== null && { requestsAlone: summary.requestsAlone }),
      ...(limits.length > 0 && { limits }),
      headline: summary.settings
        .filter(({ headline }) => headline)
        .map((setting) => ({ ...setting, assumed: isAssumed(open.settings[setting.name.text]) })),
    },
  });
  const make = makers(context, open, summary, vetName);
  for (const section of reportSections.filter((name) => sections.includes(name))) {
    if (section !== 'actions') report[section] = await make[section]();
    if (open !== context.holder.current) throw cancelled();
  }
  if (request.rehearsed && !plan) report.preflight = tagged(await rehearsedPart(context, request.rehearsed));
  if (sections.includes('actions')) {
    const grounds = { ...report, findings: make.findings(), ...plan?.parts } as Grounds;
    report.actions = tagged(await actionsOf(open, context.jobs, grounds));
  }
  if (report.notes) report.noteTimes = tagged(noteTimesOf(open));
  const reader = { language, audience: audienceOf(withNames) };
  const disclosed = disclose({ ...report, ...plan?.parts }, { ...reader, form: 'text' }, open.aliasKey);
  const notes = (report.notes ?? []) as Message[];
  const noteSpans = disclose(notes, { ...reader, form: 'rich' }, open.aliasKey);
  return { ...(await rendering).render(disclosed, format, noteSpans), masked: maskingsIn(notes, noteSpans) };
}
