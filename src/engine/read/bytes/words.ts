// Loops over every byte of a dump take four bytes at a step.

const ONES = 0x01010101;
export const HIGH_BITS = 0x80808080 | 0;

/** In the first byte of a word that is 0, the high bit is the lowest that is set. */
const zerosIn = (word: number) => ((word - ONES) | 0) & ~word;
const firstMarked = (marks: number) => (31 - Math.clz32(marks & -marks)) >> 3;

/** The position of the first of two bytes, or `end`. */
export function findEither(from: DataView, at: number, end: number, stop: number, otherStop: number): number {
  const stops = Math.imul(stop, ONES);
  const otherStops = Math.imul(otherStop, ONES);
  for (; at + 4 <= end; at += 4) {
    const word = from.getInt32(at, true);
    const found = (zerosIn(word ^ stops) | zerosIn(word ^ otherStops)) & HIGH_BITS;
    if (found !== 0) return at + firstMarked(found);
  }
  for (let byte; at < end && (byte = from.getUint8(at)) !== stop && byte !== otherStop;) at++;
  return at;
}

/** As `findEither`, and copies what it passes. It may write three bytes further, but never more than `end - at` in all. */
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
    const found = (zerosIn(word ^ stops) | zerosIn(word ^ otherStops)) & HIGH_BITS;
    if (found !== 0) return at + firstMarked(found);
  }
  for (; at < end; at++) {
    const byte = from.getUint8(at);
    if (byte === stop || byte === otherStop) break;
    out.setUint8(to++, byte);
  }
  return at;
}
