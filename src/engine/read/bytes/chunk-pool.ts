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
