import { Refusal } from '../model/refusal.ts';
import { Nesting } from './archives/nesting.ts';
import { packingOf, watched } from './bytes/packings.ts';
import { ByteWindow, type Chunks } from './bytes/window.ts';
import type { Source } from './source.ts';
import { unsupported } from './unsupported.ts';
import { readLimits } from './limits.ts';

export interface Unwrapped {
  window: ByteWindow;
  /** The outermost, if it was compressed. */
  compression: string | undefined;
  nesting: Nesting;
  /** How much of the file as stored has been read. */
  position: () => number;
}

/** A window on what a file holds, under any layers of compression. */
export async function unwrap(source: Source, progress: (bytesRead: number) => void): Promise<Unwrapped> {
  let position = 0;
  async function* stored(start: number): Chunks {
    position = start;
    try {
      for await (const chunk of source.stream(start)) {
        progress((position += chunk.length));
        yield chunk;
      }
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
    return undefined;
  }

  const nesting = source.nesting ?? new Nesting(() => source.size ?? position);
  let window = new ByteWindow(stored(0));
  if (source.size !== null) window.seekable = { size: source.size, from: stored };
  let compression: string | undefined;
  for (let layers = 0, packing; (packing = await packingOf(window)); layers++) {
    if (layers === readLimits.compressionLayers) throw unsupported('nested', 'unpack');
    compression ??= packing.name;
    // One stored chunk can unpack to a gigabyte, and the work must stay cancellable meanwhile.
    window = new ByteWindow(
      watched(packing.unpack(window), (size) => {
        nesting.countBytes(size);
        progress(position);
      }),
    );
  }
  return { window, compression, nesting, position: () => position };
}
