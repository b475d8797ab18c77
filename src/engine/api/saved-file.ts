import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { changedFile } from '../read/index.ts';
import type { CaseFile } from './open-case.ts';

function stampOf(path: string): string {
  const { ino, size, mtimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {};
  return [ino, size, mtimeMs].join();
}

/**
 * Jobs open a case again by its path, where another window may have saved a different case meanwhile. The path is
 * therefore given out only while it leads to the file that was opened.
 */
export function savedFile(name: string, path: string): CaseFile {
  const stamp = stampOf(path);
  return {
    name,
    temporary: false,
    get path() {
      if (stampOf(path) !== stamp) throw changedFile().inFile(basename(path));
      return path;
    },
  };
}
