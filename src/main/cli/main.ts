import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addCheck } from './commands/check.ts';
import { addEntries } from './commands/entries.ts';
import { addImport } from './commands/import.ts';
import { addKeys } from './commands/keys.ts';
import { addPeek } from './commands/peek.ts';
import { addReplay } from './commands/replay.ts';
import { addServe } from './commands/serve.ts';
import { addWindow } from './commands/window.ts';
import { say } from './language.ts';
import { addCommonOptions } from './options.ts';
import { failWith, problemOf } from './refusal.ts';
import { OutputClosed } from './terminal/output.ts';
import { localiseUsage, usageProblem } from './usage.ts';

/** npm runs a script in the package's folder, but paths mean the folder in which they were typed. */
function returnToUsersFolder(): void {
  const { INIT_CWD: typedIn, npm_lifecycle_event: script, npm_package_name: owner } = process.env;
  if (typedIn && owner === manifest.name && (script === 'cli' || script === 'start')) process.chdir(typedIn);
}

const program = new Command(manifest.name)
  .usage('[command] [options] [input...]')
  .description(
    say({
      en: "Tells what Pleasanter's session store holds and what is wrong with it, offline.\nWith no command, opens the window.",
      ja: 'プリザンターのセッションに何が保存され、どこに問題があるかをオフラインで調べます。\nコマンドを省略すると、ウィンドウを開きます。',
    }),
  )
  .addHelpText(
    'after',
    say({
      en: '\nExample:\n  session-loupe check pleasanter.dump Parameters\n\nExit status: 0 done, 1 --fail-on reached, 2 refused.',
      ja: '\n例:\n  session-loupe check pleasanter.dump Parameters\n\n終了コード: 0 正常、1 --fail-on に該当、2 エラー',
    }),
  );
localiseUsage(program);
addCommonOptions(program);
program.version(manifest.version, '--version', say({ en: 'show the version', ja: 'バージョンを表示します' }));
for (const add of [addCheck, addEntries, addReplay, addKeys, addImport, addPeek, addServe, addWindow])
  add(program);

process.on('uncaughtException', (error) => {
  failWith(problemOf(error));
  process.exit();
});

returnToUsersFolder();
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) failWith(usageProblem(error, program));
  } else if (!(error instanceof OutputClosed)) {
    failWith(problemOf(error));
  }
});
