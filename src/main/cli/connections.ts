import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { CommonOptions } from './options.ts';

/** The engine decides; this only spares a command on files the time of asking it. */
const mayBeConnection = (input: unknown) =>
  typeof input === 'string' && /:\/\/|:\d|:.*@|=/.test(input) && !existsSync(input);

/** Logs in ahead of any command, and hands it each connection as a URL that is known to work. */
export async function prepareConnections(program: Command, command: Command): Promise<void> {
  const options = command.optsWithGlobals<CommonOptions>();
  const args = command.processedArgs as (string | string[] | undefined)[];
  if (command.name() === 'keys' || (!options.connect && !args.flat().some(mayBeConnection))) return;
  const { logInToAll } = await import('./log-in.ts');
  const logins = await logInToAll(
    args.flat().map((input) => input ?? '-'),
    options,
  );

  // The default command takes an argument that is no file for a mistyped command, so it gets none of them.
  const isApart = ({ input }: { input: number | null }) => input === null || command.name() === 'window';
  program.setOptionValue(
    'connections',
    logins.filter(isApart).map(({ address }) => address),
  );
  let position = -1;
  const replaced = (input: string | undefined) => {
    position++;
    const login = logins.find((each) => each.input === position);
    return login ? (isApart(login) ? [] : [login.address]) : [input];
  };
  command.processedArgs = args.map((arg) => (Array.isArray(arg) ? arg.flatMap(replaced) : replaced(arg)[0]));
}
