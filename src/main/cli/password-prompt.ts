import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { inert } from './terminal/text.ts';

export const canPrompt = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** Reads a line without showing it. Empty if the user gives none. */
export function promptPassword(question: string): Promise<string> {
  const unseen = new Writable({
    write(_chunk, _encoding, done) {
      done();
    },
  });
  const terminal = createInterface({ input: process.stdin, output: unseen, terminal: true, historySize: 0 });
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
