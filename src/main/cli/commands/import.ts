import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { withCase } from '../engine.ts';
import { say } from '../language.ts';
import { inputsHelp, type CommonOptions } from '../options.ts';
import { Refused } from '../refusal.ts';
import { summaryJson } from '../summary-json.ts';
import { print } from '../terminal/output.ts';
import { jsonLines } from '../terminal/text.ts';

interface ImportOptions extends CommonOptions {
  out: string;
  force?: boolean;
}

function importCase(inputs: string[], options: ImportOptions): Promise<void> {
  const { out, force } = options;
  // The engine would refuse this too, but only after all the reading.
  if (!force && existsSync(out)) {
    throw new Refused({
      code: 'file-exists',
      file: out,
      cause: say({ en: 'The file already exists.', ja: '同じ名前のファイルがすでにあります。' }),
      wayOut: say({
        en: 'Choose another name, or add --force to replace a case.',
        ja: '別の名前を指定してください。ケースを上書きする場合は --force を付けてください。',
      }),
    });
  }
  return withCase(inputs, options, async (ask) => {
    const summary = await ask('save', { path: out, replace: force });
    if (options.json) return print(jsonLines({ out, ...summaryJson(summary) }));
    await print((await import('../views/summary.ts')).savedView(summary, out));
  });
}

export function addImport(program: Command): void {
  const command = program
    .command('import')
    .description(say({ en: 'save the inputs as a case', ja: '入力をケースとして保存します' }))
    .argument('<input...>', inputsHelp)
    .requiredOption(
      '--out <case>',
      say({ en: 'the file to write, such as NAME.loupe', ja: '保存先（例: NAME.loupe）' }),
    )
    .option('--force', say({ en: 'replace an existing case', ja: '既存のケースを上書きします' }))
    .action((inputs: string[]): Promise<void> => importCase(inputs, command.optsWithGlobals()));
}
