// A new buffer for each chunk of a large file costs more, in page faults and collections, than reading it does.

export const CHUNK_BYTES = 1 << 20;
const MOST_KEPT = 4;

const issued = new WeakSet<Buffer>();
const spare: Buffer[] = [];

export function takeChunk(): Buffer {
  const chunk = spare.pop() ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
  issued.add(chunk);
  return chunk;
}

/** zlib takes no buffer to write into. Left to the collector, its own pile up by the dozen and make it run. */
const pieces = new WeakSet<Buffer>();
const returnedBytes = new WeakMap<ArrayBufferLike, number>();

/** Marks a piece of a buffer that is to be freed as soon as all of it was returned. */
export function disposable(piece: Buffer): Buffer {
  pieces.add(piece);
  return piece;
}

/** For a buffer of which nothing is in use. One that was neither taken nor marked here is left alone. */
export function returnChunk(chunk: Buffer): void {
  if (issued.delete(chunk) && spare.length < MOST_KEPT) spare.push(chunk);
  if (!pieces.delete(chunk)) return;
  // Node 20 has no `transfer`.
  const whole: ArrayBufferLike & { transfer?(length: number): unknown } = chunk.buffer;
  const returned = (returnedBytes.get(whole) ?? 0) + chunk.length;
  returnedBytes.set(whole, returned);
  if (returned === whole.byteLength) whole.transfer?.(0);
}

/** A chunk and the end of the one before it. */
const JOINED_BYTES = CHUNK_BYTES * 1.25;

/** Joins chunks. A buffer outlives several collections of new objects, so used ones would pile up by the dozen. */
export class Joiner {
  #latest: Buffer | undefined;
  #former: Buffer | undefined;
  #free: Buffer | undefined;

  join(parts: Buffer[]): Buffer {
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    if (length > JOINED_BYTES) return Buffer.concat(parts);
    const room =
      this.#free && this.#free.length >= length
        ? this.#free
        : Buffer.allocUnsafe(Math.min(2 * length, JOINED_BYTES));
    [this.#former, this.#latest, this.#free] = [this.#latest, room, undefined];
    let at = 0;
    for (const part of parts) at += part.copy(room, at);
    return room.subarray(0, length);
  }

  /** Says that no result but the latest is in use. */
  recycle(): void {
    this.#free = this.#former;
  }
}
