import { inflate } from './inflate.ts';
import { unpackLz4 } from './lz4.ts';
import { run, type ByteWindow, type Chunks } from './window.ts';
import { unpackZstd } from './zstd.ts';

export interface Packing {
  name: 'gzip' | 'lz4' | 'zstd';
  /** How it may begin, as Latin-1. */
  magics: string[];
  unpack(packed: ByteWindow): Chunks;
}

const packings: Packing[] = [
  { name: 'gzip', magics: ['\x1f\x8b'], unpack: (packed) => inflate(packed, 'gzip') },
  { name: 'lz4', magics: ['\x04\x22\x4d\x18'], unpack: unpackLz4 },
  // pzstd begins with a frame that is to be skipped.
  { name: 'zstd', magics: ['\x28\xb5\x2f\xfd', '\x50\x2a\x4d\x18'], unpack: unpackZstd },
];

/** The compression with which the rest of the window begins, if any. */
export async function packingOf(window: ByteWindow): Promise<Packing | undefined> {
  await run(window.fill(4));
  return packings.find(({ magics }) => magics.some((magic) => window.peek(magic.length) === magic));
}

/** Tells `onChunk` of each chunk's size before it is passed on. */
export async function* watched(chunks: Chunks, onChunk: (size: number) => void): Chunks {
  for (;;) {
    const next = await chunks.next();
    if (next.done) return next.value;
    onChunk(next.value.length);
    yield next.value;
  }
}
