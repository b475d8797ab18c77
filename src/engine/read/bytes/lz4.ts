import { hashers, unpackFrames, word } from './frames.ts';
import { run, type ByteWindow, type Chunks } from './window.ts';

const MAGIC = 0x184d2204;
/** How far back a match may reach, into earlier blocks too. */
const HISTORY_BYTES = 64 << 10;
const flags = { dictionary: 1, contentChecksum: 4, contentSize: 8, blockChecksum: 16 };
const MIN_MATCH = 4;

/** Unpacks a block into `out` from `to`, and returns where it ends; -1 if it is not a sound block. */
function unpackBlock(block: Buffer, out: Buffer, to: number): number {
  let at = 0;
  function lengthFrom(nibble: number): number {
    let length = nibble;
    if (nibble === 15) for (let byte = 255; byte === 255; length += byte) byte = block[at++] ?? 0;
    return length;
  }
  for (;;) {
    const token = block[at++] ?? 0;
    const literalsEnd = lengthFrom(token >> 4) + at;
    if (literalsEnd > block.length || to + literalsEnd - at > out.length) return -1;
    while (at < literalsEnd) out[to++] = block[at++] ?? 0;
    if (at === block.length) return to;
    let from = to - ((block[at++] ?? 0) | ((block[at++] ?? 0) << 8));
    const end = to + lengthFrom(token & 15) + MIN_MATCH;
    if (from < 0 || from === to || end > out.length) return -1;
    while (to < end) out[to++] = out[from++] ?? 0;
  }
}

export const unpackLz4 = (packed: ByteWindow): Chunks =>
  unpackFrames(packed, MAGIC, async function* () {
    const [has = 0, sizes = 0] = await run(packed.take(2));
    if (has >> 6 !== 1 || has & flags.dictionary) throw packed.damaged();
    await run(packed.skip(has & flags.contentSize ? 9 : 1));
    const xxhash = await hashers();
    const content = xxhash.create32();
    const out = Buffer.allocUnsafe(HISTORY_BYTES + (256 << (2 * ((sizes >> 4) & 7))));
    let kept = 0;
    for (let head; (head = await run(word(packed))) !== 0;) {
      const [isStored, size] = [head >>> 31 === 1, head & 0x7fffffff];
      if (size > out.length - HISTORY_BYTES) throw packed.damaged();
      const block = await run(packed.take(size));
      if (has & flags.blockChecksum && (await run(word(packed))) !== xxhash.h32Raw(block))
        throw packed.damaged();
      const end = isStored ? kept + block.copy(out, kept) : unpackBlock(block, out, kept);
      if (end < 0) throw packed.damaged();
      const chunk = Buffer.from(out.subarray(kept, end));
      if (has & flags.contentChecksum) content.update(chunk);
      kept = out.copy(out, 0, Math.max(0, end - HISTORY_BYTES), end);
      yield chunk;
    }
    if (has & flags.contentChecksum && (await run(word(packed))) !== content.digest()) throw packed.damaged();
  });
