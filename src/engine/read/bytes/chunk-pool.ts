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

/** For a buffer of which nothing is in use. One that `takeChunk` did not give, such as a slice, is left alone. */
export function returnChunk(chunk: Buffer): void {
  if (issued.delete(chunk) && spare.length < MOST_KEPT) spare.push(chunk);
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
