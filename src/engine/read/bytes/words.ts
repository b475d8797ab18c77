// Loops over every byte of a dump take four bytes at a step.

/** Keeps the view on the buffer that was last asked for, since making one costs more than reading a row. */
export class LastView {
  #bytes: Buffer | undefined;
  #view: DataView = new DataView(new ArrayBuffer(0));

  of(bytes: Buffer): DataView {
    if (bytes !== this.#bytes) {
      this.#bytes = bytes;
      this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    }
    return this.#view;
  }
}

const ONES = 0x01010101;
export const HIGH_BITS = 0x80808080 | 0;

/**
 * Copies up to the first of two bytes, and returns its position, or `end`. It may write three bytes further, but
 * never more than `end - at` in all.
 */
export function copyUntil(
  from: DataView,
  at: number,
  end: number,
  out: DataView,
  to: number,
  stop: number,
  otherStop: number,
): number {
  const stops = Math.imul(stop, ONES);
  const otherStops = Math.imul(otherStop, ONES);
  for (; at + 4 <= end; at += 4, to += 4) {
    const word = from.getInt32(at, true);
    out.setInt32(to, word, true);
    const first = word ^ stops;
    const second = word ^ otherStops;
    // The lowest bit that is set marks the first byte that became zero.
    const found = (((first - ONES) & ~first) | ((second - ONES) & ~second)) & HIGH_BITS;
    if (found !== 0) return at + ((31 - Math.clz32(found & -found)) >> 3);
  }
  for (; at < end; at++) {
    const byte = from.getUint8(at);
    if (byte === stop || byte === otherStop) break;
    out.setUint8(to++, byte);
  }
  return at;
}
