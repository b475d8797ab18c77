import { Refusal } from '../../model/refusal.ts';
import { inflate } from '../bytes/inflate.ts';
import { unpackLz4 } from '../bytes/lz4.ts';
import { run, type ByteWindow, type Chunks, type Parser } from '../bytes/window.ts';
import { unpackZstd } from '../bytes/zstd.ts';
import type { Archive, ArchiveHeader } from './archive.ts';

export const blockTypes = { data: 1, largeObjects: 3 };

/** What pg_dump calls gzip is a zlib stream here. */
const unpackers = { gzip: (stored: ByteWindow) => inflate(stored, 'zlib'), lz4: unpackLz4, zstd: unpackZstd };

/** pg_dump writes chunks of 4 KB, or of one row; joining them saves a trip to zlib for each. */
const BATCH_BYTES = 256 << 10;

export function* skipBlock(window: ByteWindow, archive: Archive, type: number): Parser<void> {
  if (type === blockTypes.data) yield* skipChunks(window, archive);
  else while ((yield* archive.int()) !== 0) yield* skipChunks(window, archive);
}

function* skipChunks(window: ByteWindow, archive: Archive): Parser<void> {
  for (let length; (length = yield* archive.count()) > 0;) yield* window.jump(length);
}

/** Lets `read` parse the text of the data block at the window, then moves past the block. */
export function* readBlock(
  window: ByteWindow,
  archive: Archive,
  compression: ArchiveHeader['compression'],
  read: (text: ByteWindow) => Parser<void>,
): Parser<void> {
  const stored = window.within(chunks(window, archive));
  const text = compression === 'none' ? stored : window.within(unpackers[compression](stored));
  yield* read(text);
  yield* text.finish();
  yield* stored.finish();
}

async function* chunks(window: ByteWindow, archive: Archive): Chunks {
  const batch: Buffer[] = [];
  let owed = 0;

  /** False at the end of the block. */
  function* gather(): Parser<boolean> {
    for (let size = 0; size < BATCH_BYTES;) {
      owed ||= yield* archive.count();
      if (owed === 0) return false;
      yield* window.need(1);
      const part = yield* window.take(Math.min(owed, window.left));
      batch.push(part);
      owed -= part.length;
      size += part.length;
    }
    return true;
  }

  try {
    while (await run(gather())) yield Buffer.concat(batch.splice(0));
    yield Buffer.concat(batch);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal && error.problem.place)) throw error;
    yield Buffer.concat(batch);
    return error;
  }
}
