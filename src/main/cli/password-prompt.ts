import { openSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { ReadStream } from 'node:tty';
import { inert } from '../../engine/report/formats/terminal.ts';
import { relayPrefix } from './terminal/relay.ts';

let ownKeyboard: ReadStream | undefined;

/** The installed app on Windows joins the console for its output alone, and must open the keyboard itself. */
function keyboard(): ReadStream | undefined {
  if (process.stdin.isTTY) return process.stdin;
  if (!relayPrefix) return undefined;
  try {
    return (ownKeyboard ??= new ReadStream(openSync(String.raw`\\.\CONIN$`, 'r+')));
  } catch {
    return undefined;
  }
}

export const canPrompt = (): boolean => process.stderr.isTTY && keyboard() !== undefined;

/** Reads a line without showing it. Empty if the user gives none. */
export function promptPassword(question: string): Promise<string> {
  const unseen = new Writable({
    write(_chunk, _encoding, done) {
      done();
    },
  });
  const input = keyboard() ?? process.stdin;
  const terminal = createInterface({ input, output: unseen, terminal: true, historySize: 0 });
  process.stderr.write(`${inert(question)}: `);
  return new Promise((resolve) => {
    let typed = '';
    terminal.once('line', (line) => {
      typed = line;
      terminal.close();
    });
    terminal.once('close', () => {
      process.stderr.write('\n');
      resolve(typed);
    });
    // In raw mode Ctrl+C is only a key.
    terminal.once('SIGINT', () => {
      terminal.close();
      process.emit('SIGINT', 'SIGINT');
    });
  });
}
