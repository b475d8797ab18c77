import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { lstat, readdir, rm } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Text } from '../model/message.ts';
import { hasEnded, partsListedIn } from './parts.ts';

/** A process id means nothing on another computer or container that shares the temporary folder. */
const prefix = `session-loupe-${createHash('sha256').update(hostname()).digest('hex').slice(0, 8)}-`;
const wholly = { recursive: true, force: true, maxRetries: 5 };

/** Thrown before the engine runs, and so before anything could word a refusal. */
export class NoScratch extends Error {
  readonly code = 'no-temporary-folder';
  readonly texts: Record<'cause' | 'wayOut', Text>;

  constructor({ code = 'UNKNOWN' }: NodeJS.ErrnoException) {
    super(code);
    const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
    this.texts = {
      cause: {
        en: `The temporary folder cannot be written to (${code}).`,
        ja: `一時フォルダに書き込めません（${code}）。`,
      },
      wayOut: {
        en: `Set the environment variable ${variable} to a folder that exists, has free space and lets you write.`,
        ja: `環境変数 ${variable} に、空き容量と書き込み権限のある既存のフォルダを指定してください。`,
      },
    };
  }
}

/** A folder that only this user can read, named after the process that must remove it. */
export function makeScratch(): string {
  try {
    return mkdtempSync(join(tmpdir(), `${prefix}${String(process.pid)}-`));
  } catch (error) {
    throw new NoScratch(error as NodeJS.ErrnoException);
  }
}

/** On Windows, `rmSync` of Node 23 to 24.13.0 skips or crashes on a Japanese path, and `rm` does not. */
export async function removeScratch(folder: string): Promise<void> {
  await Promise.allSettled(partsListedIn(folder).map((part) => rm(part)));
  await rm(folder, wholly).catch(() => undefined);
}

/** For an exit that did not stop the engine, and cannot wait. */
export function removeScratchNow(folder: string): void {
  try {
    for (const part of partsListedIn(folder)) rmSync(part, { force: true });
    rmSync(folder, wholly);
  } catch {
    // Windows keeps a file that a virus scanner holds open. The next start removes it.
  }
}

async function removeIfAbandoned(name: string): Promise<void> {
  const pid = /^(\d+)-\w{6}$/.exec(name.slice(prefix.length))?.[1];
  if (pid === undefined || !hasEnded(Number(pid))) return;
  const path = join(tmpdir(), name);
  const found = await lstat(path);
  // Windows has no user ids, and a temporary folder for each user.
  if (found.isDirectory() && found.uid === (process.getuid?.() ?? found.uid)) await removeScratch(path);
}

/** Removes what this user's crashed runs have left. Never rejects. */
export async function removeAbandonedScratch(): Promise<void> {
  const names = await readdir(tmpdir()).catch(() => []);
  await Promise.allSettled(names.filter((name) => name.startsWith(prefix)).map(removeIfAbandoned));
}
