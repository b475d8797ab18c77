import manifest from '../../../package.json' with { type: 'json' };
import { runCommand } from './program.ts';
import { failWith, problemOf } from './refusal.ts';
import { relayLostOutput } from './terminal/relay.ts';

/** npm runs a script in the package's folder, but paths mean the folder in which they were typed. */
function returnToUsersFolder(): void {
  const { INIT_CWD: typedIn, npm_lifecycle_event: script, npm_package_name: owner } = process.env;
  if (typedIn && owner === manifest.name && (script === 'cli' || script === 'start')) process.chdir(typedIn);
}

process.on('uncaughtException', (error) => {
  failWith(problemOf(error));
  process.exit();
});

relayLostOutput();
returnToUsersFolder();
void runCommand();
