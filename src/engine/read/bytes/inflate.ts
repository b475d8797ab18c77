import { createGunzip, createInflate } from 'node:zlib';
import { errorCode } from '../file-errors.ts';
import { run, type ByteWindow, type Chunks } from './window.ts';

/** Deflate can expand a thousandfold, so the size of a slice bounds the memory used. */
const SLICE_BYTES = 32 << 10;
const OUTPUT_BYTES = 128 << 10;

/** Unpacks the rest of a window. A stream pipeline would discard its buffered output at a cut. */
export async function* inflate(packed: ByteWindow, wrapper: 'gzip' | 'zlib', onOutput?: () => void): Chunks {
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
    while (!engine.errored && !engine.readableEnded) {
      await run(packed.fill(1));
      if (engine.destroyed) break;
      const length = Math.min(packed.left, SLICE_BYTES);
      await feed(packed.bytes.subarray(packed.at, (packed.at += length)));
      for (const chunk of output.splice(0)) {
        onOutput?.();
        yield chunk;
      }
    }
    if (engine.errored) return errorCode(engine.errored) === 'Z_BUF_ERROR' ? packed.cut() : packed.damaged();
    return packed.failure;
  } finally {
    engine.destroy();
  }
}
