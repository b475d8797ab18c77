import { unsupported } from '../unsupported.ts';
import { hashers, unpackFrames, word } from './frames.ts';
import { inTime } from './time-limit.ts';
import { run, type ByteWindow, type Chunks, type Parser } from './window.ts';
import { readLimits } from '../limits.ts';

const MAGIC = 0xfd2fb528;
const MAX_BLOCK_BYTES = 128 << 10;
/** What the zstd program itself accepts unless it is told otherwise. */
const MAX_WINDOW_BYTES = readLimits.zstdWindowBytes;
const flags = { dictionary: 3, checksum: 4, singleSegment: 32 };
const REPEATED_BYTE_BLOCK = 1;

/** The frame's header as the decoder is to see it: without the checksum, which it would pass over unchecked. */
function* takeHeader(packed: ByteWindow): Parser<{ header: Buffer; hasChecksum: boolean }> {
  const [has = 0] = yield* packed.take(1);
  const isSingle = (has & flags.singleSegment) !== 0;
  const sizeBytes = has >> 6 === 0 ? Number(isSingle) : 1 << (has >> 6);
  const rest = yield* packed.take(Number(!isSingle) + sizeBytes);
  const windowBytes = isSingle
    ? rest.reduceRight((size, byte) => size * 256 + byte, 0)
    : 2 ** (10 + ((rest[0] ?? 0) >> 3));
  if (has & flags.dictionary || windowBytes > MAX_WINDOW_BYTES) throw unsupported('zstdOptions', 'unpack');
  const header = Buffer.concat([Buffer.alloc(4), Buffer.of(has & ~flags.checksum), rest]);
  header.writeUInt32LE(MAGIC);
  return { header, hasChecksum: (has & flags.checksum) !== 0 };
}

/** The decoder is fed a block at a time, which bounds what one step can unpack. */
export const unpackZstd = (packed: ByteWindow): Chunks =>
  unpackFrames(packed, MAGIC, async function* () {
    const [{ Decompress }, xxhash] = await Promise.all([import('fzstd'), hashers()]);
    const { header, hasChecksum } = await run(takeHeader(packed));
    const output: Buffer[] = [];
    const decoder = new Decompress((chunk) => output.push(Buffer.from(chunk)));
    const content = xxhash.create64();
    for (let [before, isLast] = [header, false]; !isLast; before = Buffer.alloc(0)) {
      const head = await run(packed.take(3));
      const bits = head.readUIntLE(0, 3);
      isLast = (bits & 1) === 1;
      if (bits >> 3 > MAX_BLOCK_BYTES) throw packed.damaged();
      const body = await run(packed.take(((bits >> 1) & 3) === REPEATED_BYTE_BLOCK ? 1 : bits >> 3));
      try {
        inTime(() => {
          decoder.push(Buffer.concat([before, head, body]), isLast);
        });
      } catch {
        throw packed.damaged();
      }
      for (const chunk of output.splice(0)) {
        if (hasChecksum) content.update(chunk);
        yield chunk;
      }
    }
    if (hasChecksum && (await run(word(packed))) !== Number(BigInt.asUintN(32, content.digest())))
      throw packed.damaged();
  });
