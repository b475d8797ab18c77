import { CR, DOUBLE_QUOTE, LF } from '../bytes/ascii.ts';
import { findEither } from '../bytes/words.ts';

/** A row whose cells lie in `bytes`, with their quotes undone. */
export interface MarkedRow {
  bytes: Buffer;
  starts: Int32Array;
  ends: Int32Array;
}

/**
 * Offers `take` the sound rows of CSV, with no string made for a cell. Stops at one that is in any way unusual or
 * is not taken, and returns the text from there on.
 */
export function takePlainRows(
  text: string,
  separator: number,
  width: number,
  take: (row: MarkedRow) => boolean,
): string {
  const bytes = Buffer.from(text, 'latin1');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [starts, ends] = [new Int32Array(width), new Int32Array(width)];

  /** Returns the position after the closing quote. */
  function markQuoted(cell: number, open: number): number {
    let at = findEither(view, (starts[cell] = open + 1), bytes.length, DOUBLE_QUOTE, DOUBLE_QUOTE);
    let to = at;
    while (bytes[at + 1] === DOUBLE_QUOTE) {
      bytes[to++] = DOUBLE_QUOTE;
      for (at += 2; at < bytes.length && bytes[at] !== DOUBLE_QUOTE;) bytes[to++] = bytes[at++] ?? 0;
    }
    ends[cell] = to;
    return at + 1;
  }

  /** Returns the start of the next row, or -1. */
  function markRow(at: number): number {
    for (let cell = 0; cell < width; cell++, at++) {
      const isLast = cell === width - 1;
      if (bytes[at] === DOUBLE_QUOTE) {
        at = markQuoted(cell, at);
        if (isLast && bytes[(ends[cell] ?? 0) - 1] === CR) return -1;
        if (isLast && bytes[at] === CR) at++;
      } else {
        const start = (starts[cell] = at);
        at = findEither(view, at, bytes.length, separator, LF);
        ends[cell] = isLast && at > start && bytes[at - 1] === CR ? at - 1 : at;
      }
      if (bytes[at] !== (isLast ? LF : separator)) return -1;
    }
    return at;
  }

  const row = { bytes, starts, ends };
  let at = 0;
  for (let next; at < bytes.length && (next = markRow(at)) >= 0 && take(row);) at = next;
  return text.slice(at);
}
