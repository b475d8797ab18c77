import { Option, type Command } from 'commander';
import type { Request } from '../../../engine/api/protocol.ts';
import { withCase } from '../engine.ts';
import { say } from '../language.ts';
import { inputsHelp } from '../options.ts';
import { summaryJson } from '../summary-json.ts';
import { forceOption, outOption, writeReport, type OutOptions } from '../report-file.ts';
import { print } from '../terminal/output.ts';
import { jsonLines } from '../terminal/text.ts';

type MoveTarget = Request<'preflight'>['to'];

const moveTargets: MoveTarget[] = ['redis', 'rdb', 'postgresql', 'mysql', 'sqlserver'];

function preflight(inputs: string[], options: OutOptions & { to: MoveTarget }): Promise<void> {
  return withCase(inputs, options, async (ask, summary) => {
    const result = await ask('preflight', { to: options.to });
    await writeReport(ask, options, { subject: { preflight: { to: options.to } } });
    const { sources, settings } = summaryJson(summary);
    await print(
      options.json
        ? jsonLines({ sources, settings, ...result })
        : (await import('../views/preflight.ts')).preflightView(summary, result),
    );
  });
}

export function addPreflight(program: Command): void {
  const toHelp = say({ en: 'where the sessions would be kept', ja: 'セッションの移行先' });
  const command = program
    .command('preflight')
    .description(
      say({ en: 'tell what a move would lose or break', ja: '移行で失われる値や動かなくなる機能を調べます' }),
    )
    .argument('<input...>', inputsHelp)
    .addOption(
      new Option(`--to <${moveTargets.join('|')}>`, toHelp).choices(moveTargets).makeOptionMandatory(),
    )
    .addOption(outOption())
    .addOption(forceOption())
    .action((inputs: string[]): Promise<void> => preflight(inputs, command.optsWithGlobals()));
}
