import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { commands } from './commands/index.ts';
import { prepareConnections } from './connections.ts';
import { say } from './language.ts';
import { commonOptions } from './options.ts';
import { failWith, problemOf } from './refusal.ts';
import { OutputClosed } from './terminal/output.ts';
import { localiseUsage, usageProblem } from './usage.ts';
import { expandWildcards } from './wildcards.ts';

function makeProgram(): Command {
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
  program.hook('preAction', expandWildcards).hook('preAction', prepareConnections);
  for (const option of commonOptions()) program.addOption(option);
  program.version(
    manifest.version,
    '--version',
    say({ en: 'show the version', ja: 'バージョンを表示します' }),
  );
  for (const add of commands) add(program);
  return program;
}

/** Runs the command that `process.argv` names, and tells any refusal. */
export function runCommand(): Promise<unknown> {
  const program = makeProgram();
  // Left to find the arguments itself, Commander miscounts them when the installed app runs as Node.
  return program.parseAsync(process.argv).catch((error: unknown) => {
    if (error instanceof CommanderError) {
      if (error.exitCode !== 0) failWith(usageProblem(error, program));
    } else if (!(error instanceof OutputClosed)) {
      failWith(problemOf(error));
    }
  });
}
