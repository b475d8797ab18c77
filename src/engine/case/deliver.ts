import { open, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

const CHUNK_BYTES = 4 << 20;
/** By which SQLite, and so `isCaseFile`, knows a database. */
const HEADER_BYTES = 100;

/** The name under which a file waits beside its target. It tells which process is writing it. */
export const partOf = (path: string): string =>
  `${path}.${String(process.pid)}-${crypto.randomUUID().slice(0, 8)}.loupe-part`;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes what a killed process left of a case of this name. */
async function removeAbandoned(path: string): Promise<void> {
  for (const name of await readdir(dirname(path)).catch(() => [])) {
    const [, target, pid] = /^(.*)\.(\d+)-[\da-f]{8}\.loupe-part$/s.exec(name) ?? [];
    if (target === basename(path) && !isRunning(Number(pid)))
      await rm(join(dirname(path), name), { force: true });
  }
}

/** The header is written last, so that only a whole copy passes for a case. */
async function copyAcross(from: string, to: string, check: () => void): Promise<void> {
  const source = await open(from);
  try {
    const copy = await open(to, 'wx', 0o600);
    try {
      await copy.writeFile(Buffer.alloc(HEADER_BYTES));
      for await (const chunk of source.createReadStream({
        start: HEADER_BYTES,
        highWaterMark: CHUNK_BYTES,
        autoClose: false,
      })) {
        check();
        await copy.writeFile(chunk as Buffer);
      }
      await copy.sync();
      const { buffer } = await source.read(Buffer.alloc(HEADER_BYTES), 0, HEADER_BYTES, 0);
      await copy.write(buffer, 0, HEADER_BYTES, 0);
      await copy.sync();
    } finally {
      await copy.close();
    }
  } finally {
    await source.close();
  }
}

/** Brings a finished case from the private folder to `part`: on one volume in one step, else by copying. */
export async function deliver(
  from: string,
  { path, part }: { path: string; part: string },
  check: () => void,
): Promise<void> {
  await removeAbandoned(path);
  check();
  await rename(from, part).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    return copyAcross(from, part, check);
  });
}
