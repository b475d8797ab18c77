import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { fileRefusal } from '../file-errors.ts';
import type { ReadContext } from '../format.ts';

export interface StoredFile {
  size: number;
  /** Gives fewer bytes at the end of the file. */
  read(offset: number, length: number): Buffer;
}

const READS_PER_PROGRESS = 64;

/** Reads are synchronous: there is one for each page, and the job has its thread to itself. */
export async function withStoredFile(
  path: string,
  context: ReadContext,
  use: (file: StoredFile) => Promise<void>,
): Promise<void> {
  function attempt<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      throw fileRefusal(error, context.name);
    }
  }
  const descriptor = attempt(() => openSync(path, 'r'));
  try {
    const { size } = attempt(() => fstatSync(descriptor));
    let [reads, furthest] = [0, 0];
    const read = (offset: number, length: number) => {
      if (reads++ % READS_PER_PROGRESS === 0) context.progress(furthest);
      if (offset >= size) return Buffer.alloc(0);
      const bytes = Buffer.allocUnsafe(length);
      const count = attempt(() => readSync(descriptor, bytes, 0, length, offset));
      furthest = Math.max(furthest, offset + count);
      return bytes.subarray(0, count);
    };
    await use({ size, read });
  } finally {
    closeSync(descriptor);
  }
}
