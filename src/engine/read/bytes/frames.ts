import type { XXHashAPI } from 'xxhash-wasm';
import { Refusal } from '../../model/refusal.ts';
import { run, type ByteWindow, type Chunks, type Parser } from './window.ts';

/** With any last four bits. */
const SKIPPABLE_MAGIC = 0x184d2a5;

let loading: Promise<XXHashAPI> | undefined;

export const hashers = (): Promise<XXHashAPI> =>
  (loading ??= import('xxhash-wasm').then(({ default: load }) => load()));

export function* word(packed: ByteWindow): Parser<number> {
  return (yield* packed.take(4)).readUInt32LE();
}

/** LZ4 and zstd streams are both a run of frames. `unpackFrame` starts after a frame's magic number. */
export async function* unpackFrames(
  packed: ByteWindow,
  magic: number,
  unpackFrame: () => AsyncIterable<Buffer>,
): Chunks {
  try {
    for (;;) {
      await run(packed.fill(1));
      if (packed.left === 0) return packed.failure;
      const found = await run(word(packed));
      if (found === magic) yield* unpackFrame();
      else if (found >>> 4 === SKIPPABLE_MAGIC) await run(packed.skip(await run(word(packed))));
      else return packed.damaged();
    }
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
