import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const isWindows = process.platform === 'win32';

/** The path of a program on PATH or in one of `folders`. */
export function findProgram(name, folders = []) {
  const names = isWindows ? [`${name}.exe`] : [name];
  return [...folders, ...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
    .flatMap((folder) => names.map((file) => join(folder, file)))
    .find((path) => existsSync(path));
}

/** For `describe.runIf`: names what is skipped for want of `what`. In CI on Linux, which installs everything, nothing may be missing. */
export function available(what, found, skipped) {
  if (found) return true;
  if (process.env.CI && process.platform === 'linux')
    throw new Error(`${what} is missing, and CI skips nothing`);
  process.stderr.write(`Skipped: ${skipped} (needs ${what})\n`);
  return false;
}
