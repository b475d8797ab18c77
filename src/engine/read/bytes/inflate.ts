import { createGunzip, createInflate } from 'node:zlib';
import { errorCode } from '../file-errors.ts';
import { run, type ByteWindow, type Chunks } from './window.ts';

/** Deflate can expand a thousandfold, so the size of a slice bounds the memory used. */
const SLICE_BYTES = 64 << 10;
/** Enough for a slice of usual text, since zlib's thread stops for this one whenever its output is full. */
const OUTPUT_BYTES = 1 << 20;

/** Unpacks the rest of a window. A stream pipeline would discard its buffered output at a cut. */
export async function* inflate(packed: ByteWindow, wrapper: 'gzip' | 'zlib'): Chunks {
  const engine = (wrapper === 'gzip' ? createGunzip : createInflate)({ chunkSize: OUTPUT_BYTES });
  const output: Buffer[] = [];
  let wake: (() => void) | undefined;
  engine.on('data', (chunk: Buffer) => output.push(chunk));
  engine.on('error', () => wake?.()).on('end', () => wake?.());

  const feed = (slice: Buffer) =>
    new Promise<void>((resolve) => {
      wake = resolve;
      if (slice.length === 0) engine.end();
      else
        engine.write(slice, () => {
          resolve();
        });
    });

  try {
    for (let isOver = false; !isOver;) {
      const ready = output.splice(0);
      if (!engine.errored && !engine.readableEnded) await run(packed.fill(1));
      isOver = engine.errored !== null || engine.readableEnded || engine.destroyed;
      const length = isOver ? 0 : Math.min(packed.left, SLICE_BYTES);
      // The next slice is unpacked while the last one's text is parsed.
      const fed = isOver ? undefined : feed(packed.bytes.subarray(packed.at, (packed.at += length)));
      yield* isOver ? [...ready, ...output] : ready;
      await fed;
    }
    if (engine.errored) return errorCode(engine.errored) === 'Z_BUF_ERROR' ? packed.cut() : packed.damaged();
    return packed.failure;
  } finally {
    engine.destroy();
  }
}
