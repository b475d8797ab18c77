import { tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import type { RecentCase } from '../renderer/bridge/channels.ts';
import { readPreference, writePreference } from './user-files.ts';

const file = 'recent-cases.json';
const limit = 8;

const paths = () => readPreference(file, z.array(z.string())) ?? [];

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  // To another drive or share, the way is the whole path.
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The files are not looked for: a share that is out of reach takes Windows many seconds to give up on. */
export const recentCases = (): RecentCase[] =>
  paths().map((path) => ({ path, name: basename(path, '.loupe'), folder: dirname(path) }));

/** Takes the path of a saved case. One in the temporary folder, as an upload is, will not be there next time. */
export function addRecentCase(savedCase: string): void {
  const path = resolve(savedCase);
  if (isWithin(tmpdir(), path)) return;
  const others = paths().filter((other) => relative(other, path) !== '');
  writePreference(file, [path, ...others].slice(0, limit));
}

export function forgetRecentCases(): void {
  writePreference(file, []);
}
