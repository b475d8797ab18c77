import { realpathSync, statSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';

/** The system cannot give the real path of a file on some virtual drives and RAM disks, though it can read it. */
export async function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(() => withoutLinks(path));
}

/** Node's own walk, which keeps the letter case as typed. */
function withoutLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

/** Whether two names lead to one file, whatever their links and letter case. */
export function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  if (!a || !b || a.size !== b.size || a.mtimeNs !== b.mtimeNs) return false;
  if (a.ino !== 0n) return a.dev === b.dev && a.ino === b.ino;
  // Some shares and virtual drives do not number their files.
  return withoutLinks(first).toLowerCase() === withoutLinks(second).toLowerCase();
}
