import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { fileRefusal } from '../file-errors.ts';
import type { ReadContext } from '../format.ts';

export interface StoredFile {
  size: number;
  /** Gives fewer bytes at the end of the file. */
  read(offset: number, length: number): Buffer;
}

const READS_PER_PROGRESS = 64;
/** A table's pages mostly follow each other. */
const AHEAD_BYTES = 64 << 10;

/** Reads are synchronous: there are very many, and the job has its thread to itself. */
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
    /** What follows the last read, of which no byte is given twice, since the caller may change them. */
    let ahead = { offset: -1, bytes: Buffer.alloc(0) };
    const read = (offset: number, length: number) => {
      if (reads++ % READS_PER_PROGRESS === 0) context.progress(furthest);
      if (offset >= size) return Buffer.alloc(0);
      let { bytes } = ahead;
      if (offset !== ahead.offset || bytes.length < length) {
        const room = Buffer.allocUnsafe(offset === ahead.offset ? Math.max(length, AHEAD_BYTES) : length);
        bytes = room.subarray(
          0,
          attempt(() => readSync(descriptor, room, 0, room.length, offset)),
        );
      }
      ahead = { offset: offset + length, bytes: bytes.subarray(length) };
      furthest = Math.max(furthest, Math.min(size, offset + length));
      return bytes.subarray(0, length);
    };
    await use({ size, read });
  } finally {
    closeSync(descriptor);
  }
}
