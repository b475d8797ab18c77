import { randomUUID } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';

// A file is written beside its target, as a part, and renamed when it is whole. A part may hold stored values, so
// each is listed in the scratch folder, and whoever removes that folder removes the parts too.

const partName = /^(.*)\.(\d+)-[\da-f]{8}\.loupe-part$/s;
const listIn = (scratch: string) => join(scratch, 'parts');

export function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** For the parts whose list is gone, as it is when a restart empties the temporary folder. */
async function removeEarlierParts(path: string): Promise<void> {
  const names = await readdir(dirname(path)).catch(() => []);
  const abandoned = names.filter((name) => {
    const [, target, pid] = partName.exec(name) ?? [];
    return target === basename(path) && hasEnded(Number(pid));
  });
  await Promise.allSettled(abandoned.map((name) => rm(join(dirname(path), name))));
}

/** A new name for a part of `path`. */
export async function reservePart(scratch: string, path: string): Promise<string> {
  await removeEarlierParts(path);
  const part = `${resolve(path)}.${String(process.pid)}-${randomUUID().slice(0, 8)}.loupe-part`;
  appendFileSync(listIn(scratch), `${part}\0`);
  return part;
}

/** Most of them have long been renamed. */
export function partsListedIn(scratch: string): string[] {
  try {
    return readFileSync(listIn(scratch), 'utf8')
      .split('\0')
      .filter((path) => partName.test(path));
  } catch {
    return [];
  }
}
