import { createGunzip, createInflate } from 'node:zlib';
import { errorCode } from '../file-errors.ts';
import { disposable } from './chunk-pool.ts';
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
  const state = { isBusy: false };
  const rest = () => {
    state.isBusy = false;
    wake?.();
  };
  engine.on('error', rest).on('end', rest);
  engine.on('data', (piece: Buffer) => {
    output.push(disposable(piece));
    wake?.();
  });
  const isOver = () => engine.errored !== null || engine.readableEnded || engine.destroyed;

  try {
    while (!isOver() || output.length > 0) {
      // The next slice is unpacked while the last one's text is parsed.
      if (!state.isBusy && !isOver()) await run(packed.fill(1));
      if (!state.isBusy && !isOver()) {
        const slice = packed.bytes.subarray(packed.at, (packed.at += Math.min(packed.left, SLICE_BYTES)));
        state.isBusy = true;
        if (slice.length === 0) engine.end();
        else engine.write(slice, rest);
      }
      if (output.length > 0) yield* output.splice(0);
      else if (!isOver()) await new Promise<void>((resolve) => (wake = resolve));
    }
    if (engine.errored) return errorCode(engine.errored) === 'Z_BUF_ERROR' ? packed.cut() : packed.damaged();
    return packed.failure;
  } finally {
    engine.destroy();
  }
}
