import { open, rename } from 'node:fs/promises';

const CHUNK_BYTES = 4 << 20;
/** By which SQLite, and so `isCaseFile`, knows a database. */
const HEADER_BYTES = 100;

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
export async function deliver(from: string, part: string, check: () => void): Promise<void> {
  check();
  await rename(from, part).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    return copyAcross(from, part, check);
  });
}
