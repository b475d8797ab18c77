import type { Command } from 'commander';
import type { Result } from '../../../engine/api/protocol.ts';
import { withCase } from '../engine.ts';
import { say } from '../language.ts';
import { inputsHelp, type CommonOptions } from '../options.ts';
import { print } from '../terminal/output.ts';
import { jsonLine } from '../terminal/text.ts';

const inJson = ({ hours }: Result<'activity', 'text'>) =>
  hours.map((each) => jsonLine({ ...each, hour: new Date(each.hour).toISOString().slice(0, -1) }));

function listActivity(inputs: string[], options: CommonOptions): Promise<void> {
  return withCase(inputs, options, async (ask) => {
    const draw = options.json ? inJson : (await import('../views/activity.ts')).activityView();
    for (let offset = 0, total = 1; offset < total;) {
      const page = await ask('activity', { offset });
      await print(draw(page));
      [offset, total] = [offset + page.hours.length, page.total];
    }
  });
}

export function addActivity(program: Command): void {
  const command = program
    .command('activity')
    .description(
      say({ en: 'show the whole site, hour by hour', ja: 'サイト全体の利用状況を 1 時間ごとに表示します' }),
    )
    .argument('<input...>', inputsHelp)
    .action((inputs: string[]): Promise<void> => listActivity(inputs, command.optsWithGlobals()));
}
