import { Option, type Command } from 'commander';
import type { Severity } from '../../../engine/api/protocol.ts';
import { withCase } from '../engine.ts';
import { say } from '../language.ts';
import { inputsHelp, type CommonOptions } from '../options.ts';
import { exitStatus } from '../refusal.ts';
import { summaryJson } from '../summary-json.ts';
import { print } from '../terminal/output.ts';
import { jsonLines } from '../terminal/text.ts';

const failing = { warning: ['warning', 'error'], error: ['error'] } satisfies Record<string, Severity[]>;

interface CheckOptions extends CommonOptions {
  failOn?: keyof typeof failing;
}

function check(inputs: string[], options: CheckOptions): Promise<void> {
  // Loads while the engine reads.
  const view = options.json ? undefined : import('../views/findings.ts');
  return withCase(inputs, options, async (ask, summary) => {
    const judgement = await ask('findings', {});
    const severities: Severity[] = options.failOn ? failing[options.failOn] : [];
    if (judgement.findings.some(({ severity }) => severities.includes(severity))) {
      process.exitCode = exitStatus.failOn;
    }
    const reconciliation = await ask('reconciliation', {});
    const incidents = summary.offers.history ? await ask('incidentGroups', { reach: 'recent' }) : undefined;
    await print(
      view
        ? (await view).findingsView(summary, judgement, { reconciliation, incidents })
        : jsonLines({
            ...summaryJson(summary),
            ...judgement,
            ...(reconciliation && { reconciliation }),
            incidents,
          }),
    );
  });
}

export function addCheck(program: Command): void {
  const failOnHelp = say({
    en: 'exit with 1 if a finding is this severe or worse',
    ja: 'この重大度以上の検出事項があれば、終了コードを 1 にします',
  });
  const command = program
    .command('check')
    .description(say({ en: 'tell what is wrong', ja: '問題を診断します' }))
    .argument('<input...>', inputsHelp)
    .addOption(new Option('--fail-on <warning|error>', failOnHelp).choices(Object.keys(failing)))
    .action((inputs: string[]): Promise<void> => check(inputs, command.optsWithGlobals()));
}
