import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { headerOf } from '../case/file.ts';
import { changedFile } from '../read/index.ts';
import type { CaseFile } from './case-file.ts';

export interface SavedFile extends CaseFile {
  /** Differs for any other file, and for this one once it is touched. A copy brings its dates along, but not this. */
  seal: string;
}

function sealOf(path: string): string {
  // SQLite reads a log that lies beside the file as a part of it.
  const stamps = [path, `${path}-wal`].flatMap((each) => {
    const found = statSync(each, { throwIfNoEntry: false, bigint: true });
    return found ? [found.dev, found.ino, found.size, found.mtimeNs, found.ctimeNs] : [];
  });
  return [...stamps, headerOf(path).toString('hex')].join();
}

function stampOf(path: string): string {
  const { ino, size, mtimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {};
  return [ino, size, mtimeMs].join();
}

/**
 * Jobs open a case again by its path, where another window may have saved a different case meanwhile. The path is
 * therefore given out only while it leads to the file that was opened.
 */
export function savedFile(name: string, path: string): SavedFile {
  const stamp = stampOf(path);
  return {
    name,
    temporary: false,
    seal: sealOf(path),
    get path() {
      if (stampOf(path) !== stamp) throw changedFile().inFile(basename(path));
      return path;
    },
  };
}
