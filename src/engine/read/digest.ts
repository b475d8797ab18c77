import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { Refusal } from '../model/refusal.ts';
import type { Input } from './inputs.ts';
import { withSource } from './source.ts';

async function isUnchanged({ path, size, modified }: Input): Promise<boolean> {
  const now = await stat(path).catch(() => undefined);
  return now?.size === size && now.mtimeMs === modified;
}

/** The SHA-256 of a file as stored. Null if it is gone, or is no longer the file that was read. */
export async function digestOf(input: Input, progress: (bytes: number) => void): Promise<string | null> {
  if (input.live ?? input.size === null) return input.sha256 ?? null;
  if (!(await isUnchanged(input))) return null;
  const hash = createHash('sha256');
  try {
    await withSource(input, async (source) => {
      let done = 0;
      for await (const chunk of source.stream()) {
        hash.update(chunk);
        progress((done += chunk.length));
      }
    });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
  return (await isUnchanged(input)) ? hash.digest('hex') : null;
}
