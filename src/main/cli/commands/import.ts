import { existsSync } from 'node:fs';
import { paragraph } from '../../../engine/report/outline/blocks.ts';
import { summaryJson, summaryParts } from '../case-summary.ts';
import { defineCommand, option } from '../command.ts';
import { withCase } from '../engine.ts';
import { say } from '../language.ts';
import { inputsArgument, type CommonOptions } from '../options.ts';
import { Refused } from '../refusal.ts';
import { print } from '../terminal/output.ts';
import { show } from '../terminal/show.ts';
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
    const saved = say({
      en: `Saved to ${out}. It holds secrets as stored, so keep it as safe as the backup.`,
      ja: `${out} に保存しました。秘密情報をそのまま含むため、バックアップと同様に管理してください。`,
    });
    return show(...summaryParts(summary), paragraph(saved));
  });
}

export const addImport = defineCommand(
  'import',
  { en: 'save the inputs as a case', ja: '入力をケースとして保存します' },
  [
    inputsArgument(),
    option(
      '--out <case>',
      'the file to write, such as NAME.loupe',
      '保存先（例: NAME.loupe）',
    ).makeOptionMandatory(),
    option('--force', 'replace an existing case', '既存のケースを上書きします'),
  ],
  importCase,
);
