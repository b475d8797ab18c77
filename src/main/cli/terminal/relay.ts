import { appendFileSync, fstatSync, writeSync } from 'node:fs';
import { Writable } from 'node:stream';

/** The start of the names of the files that the installed app's batch file prints when the command has ended. */
export const relayPrefix = process.env.LOUPE_RELAY;

function takesWrites(fd: number): boolean {
  try {
    return writeSync(fd, '') === 0;
  } catch {
    return false;
  }
}

/** Node puts the null device in the place of an output that it was not given. */
function leadsNowhere({ isTTY, fd }: NodeJS.WriteStream & { fd: number }): boolean {
  try {
    return !isTTY && fstatSync(fd).isCharacterDevice();
  } catch {
    // A file that was opened for writing alone may not be asked about.
    return !takesWrites(fd);
  }
}

/** UTF-16 with its mark is what `type` shows rightly in any code page. */
function fileForType(path: string): Writable {
  let mark = '\ufeff';
  return new Writable({
    decodeStrings: false,
    write(chunk: string | Buffer, _encoding, done) {
      try {
        appendFileSync(path, mark + chunk.toString().replace(/\r?\n/g, '\r\n'), 'utf16le');
        mark = '';
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
}

/**
 * The installed app is a windowed program, which has no console of its own. Chromium's RouteStdioToConsole joins
 * the caller's only if neither output is redirected, so with `> file` a refusal would be lost.
 */
export function relayLostOutput(): void {
  if (!relayPrefix) return;
  for (const name of ['stdout', 'stderr'] as const) {
    if (!leadsNowhere(process[name])) continue;
    const value = fileForType(`${relayPrefix}.${name}`).on('error', () => undefined);
    Object.defineProperty(process, name, { value });
  }
}
