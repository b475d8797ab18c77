import { inert } from '../../../engine/report/formats/terminal.ts';
import { eraseProgress } from './progress.ts';

/** Whoever read standard output has gone, as `head` does. That is no fault. */
export class OutputClosed extends Error {}

// A failed write is reported to its caller.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

const closedCodes = ['EPIPE', 'EOF', 'ECONNRESET', 'ERR_STREAM_DESTROYED'];

/** Resolves once the lines have been taken, so that a slow reader holds the work back. */
export function print(lines: string[]): Promise<void> {
  if (lines.length === 0) return Promise.resolve();
  eraseProgress();
  return new Promise((resolve, reject) => {
    process.stdout.write(`${lines.join('\n')}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (error) reject(closedCodes.includes(error.code ?? '') ? new OutputClosed() : error);
      else resolve();
    });
  });
}

/** A sentence that is the result, on one line. */
export const tell = (text: string): Promise<void> => print([inert(text)]);

/** A remark for the person, kept out of the results. */
export function remark(text: string): void {
  eraseProgress();
  process.stderr.write(`${inert(text)}\n`);
}
