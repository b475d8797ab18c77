import { common } from '../../../../resources/texts/common.ts';
import { overview } from '../../../../resources/texts/overview.ts';
import { sectionTitles } from '../../../../resources/texts/report.ts';
import type { Result, Severity } from '../../../engine/api/protocol.ts';
import { paragraph, type Block, type Section } from '../../../engine/report/outline/blocks.ts';
import { findingBlocks, notCheckedTable, nothingFound } from '../../../engine/report/outline/findings.ts';
import { incidentBlocks, reconciliationBlocks } from '../../../engine/report/outline/history.ts';
import { texts } from '../../../engine/report/outline/texts.ts';
import { summaryJson, summaryParts } from '../case-summary.ts';
import { defineCommand, option } from '../command.ts';
import { withCase, type Summary } from '../engine.ts';
import { t } from '../language.ts';
import { inputsArgument, type CommonOptions } from '../options.ts';
import { exitStatus } from '../refusal.ts';
import { print } from '../terminal/output.ts';
import { show } from '../terminal/show.ts';
import { jsonLines } from '../terminal/text.ts';

type Judgement = Result<'findings', 'text'>;

const failing = { warning: ['warning', 'error'], error: ['error'] } satisfies Record<string, Severity[]>;

interface CheckOptions extends CommonOptions {
  failOn?: keyof typeof failing;
}

/** The JSON has the rest. */
const [evidenceShown, filesShown] = [5, 20];

function accessBlocks(files: Judgement['files'] = []): Block[] {
  const table = t.table(files.slice(0, filesShown), [
    ['', ({ access }) => access ?? t(common.unknown)],
    ['', 'file'],
  ]);
  return [table, ...t.more(files.length - filesShown).map((text) => paragraph(text))];
}

export function findingSection(
  findings: Judgement['findings'],
  { requestsAlone, settings }: Summary,
): Section {
  const shortened = findings.map(({ rule, checklist, evidence, ...finding }) => ({
    ...finding,
    rule: checklist === undefined ? rule : `${rule} #${String(checklist)}`,
    evidence: evidence.slice(0, evidenceShown),
  }));
  const none = findings.every(({ advice }) => advice) ? [nothingFound(requestsAlone !== null, t)] : [];
  return { title: t(common.findings), blocks: [...none, ...findingBlocks(shortened, t, settings)] };
}

function tally({ findings, passed, notChecked }: Judgement): string {
  const of = (wanted: Severity) =>
    findings.filter(({ severity, advice }) => severity === wanted && !advice).length;
  const checks = {
    passed: passed.filter(({ applicable }) => applicable).length,
    notChecked: notChecked.length,
  };
  return t(texts.tally, { error: of('error'), warning: of('warning'), info: of('info'), ...checks });
}

function check(inputs: string[], options: CheckOptions): Promise<void> {
  return withCase(inputs, options, async (ask, summary) => {
    const judgement = await ask('findings', {});
    const severities: Severity[] = options.failOn ? failing[options.failOn] : [];
    if (judgement.findings.some(({ severity }) => severities.includes(severity))) {
      process.exitCode = exitStatus.failOn;
    }
    const reconciliation = (await ask('reconciliation', {})) ?? undefined;
    const incidents = summary.offers.history ? await ask('incidentGroups', { reach: 'recent' }) : undefined;
    if (options.json)
      return print(jsonLines({ ...summaryJson(summary), ...judgement, reconciliation, incidents }));
    return show(
      ...summaryParts(summary),
      findingSection(judgement.findings, summary),
      { title: t(common.incidents), blocks: incidents ? incidentBlocks(incidents, t) : [] },
      {
        title: t(sectionTitles.reconciliation),
        blocks: reconciliation ? reconciliationBlocks(reconciliation, t) : [],
      },
      { title: t(overview.fileAccess), blocks: accessBlocks(judgement.files) },
      { title: t(sectionTitles.notChecked), blocks: [notCheckedTable(judgement.notChecked, t)] },
      paragraph(tally(judgement), 'info'),
    );
  });
}

export const addCheck = defineCommand(
  'check',
  { en: 'tell what is wrong', ja: '問題を診断します' },
  [
    inputsArgument(),
    option(
      '--fail-on <warning|error>',
      'exit with 1 if a finding is this severe or worse',
      'この重大度以上の検出事項があれば、終了コードを 1 にします',
    ).choices(Object.keys(failing)),
  ],
  check,
);
