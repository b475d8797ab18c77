import { InvalidArgumentError, Option, type Command } from 'commander';
import { withCase, withEngine, type Ask } from '../engine.ts';
import { say } from '../language.ts';
import { inputsHelp, openRequest, type CommonOptions } from '../options.ts';
import { print } from '../terminal/output.ts';
import { jsonLines } from '../terminal/text.ts';

interface PartitionOptions extends CommonOptions {
  from: number;
  to: number;
  id?: string[];
}

function countOption(flags: string, help: string): Option {
  const parse = (text: string) => {
    if (!/^\d+$/.test(text)) throw new InvalidArgumentError('');
    return Number(text);
  };
  return new Option(flags, help).argParser(parse).makeOptionMandatory();
}

function partitions(inputs: string[], options: PartitionOptions): Promise<void> {
  const { from, to, id: ids = [], json } = options;
  const surveys = openRequest(inputs, options).inputs.length > 0 || ids.length === 0;
  async function work(ask: Ask): Promise<void> {
    const asked = await Promise.all(ids.map((id) => ask('partitionOf', { id, from, to })));
    const report = surveys ? await ask('partitions', { from, to }) : undefined;
    if (json) return print(jsonLines({ from, to, ...report, ids: asked }));
    const { placementsView, reportView } = await import('../views/partitions.ts');
    return print([
      ...(report ? reportView(report) : []),
      ...placementsView(asked.length > 0 ? asked : (report?.examples ?? [])),
    ]);
  }
  return surveys ? withCase(inputs, options, work) : withEngine(options, work);
}

export function addPartitions(program: Command): void {
  const command = program
    .command('partitions')
    .description(
      say({
        en: 'count the ASP.NET sessions that a change in the number of stores strands',
        ja: '保存先の数を変えると参照できなくなる ASP.NET のセッションを数えます',
      }),
    )
    .argument('[input...]', inputsHelp)
    .addOption(countOption('--from <count>', say({ en: 'the number of stores now', ja: '現在の保存先の数' })))
    .addOption(
      countOption('--to <count>', say({ en: 'the number after the change', ja: '変更後の保存先の数' })),
    )
    .option(
      '--id <id>',
      say({
        en: 'show where this id or alias goes; needs no input, and may be repeated',
        ja: 'この ID または別名の保存先を表示します（入力は省略可、複数可）',
      }),
      (id: string, earlier: string[] | undefined) => [...(earlier ?? []), id],
    )
    .action((inputs: string[]): Promise<void> => partitions(inputs, command.optsWithGlobals()));
}
