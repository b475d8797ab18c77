import { BACKSLASH, DOUBLE_QUOTE, SPACE } from '../bytes/ascii.ts';

const X = 0x78;
const escapes = new Map(
  Object.entries({ n: '\n', r: '\r', t: '\t', a: '\x07', b: '\b' }).map(([letter, meant]) => [
    letter.charCodeAt(0),
    meant.charCodeAt(0),
  ]),
);

/** Splits a line into words, bare or quoted as Redis quotes them. Undefined if the quoting is broken. */
export function wordsIn(line: Buffer): Buffer[] | undefined {
  const words: Buffer[] = [];
  const out = Buffer.allocUnsafe(line.length);
  let to = 0;
  for (let at = 0; at < line.length; at++) {
    if (line[at] === SPACE) continue;
    const start = to;
    if (line[at] === DOUBLE_QUOTE) {
      for (at++; line[at] !== DOUBLE_QUOTE; at++) {
        let byte = line[at];
        if (byte === BACKSLASH && line[++at] === X) {
          const digits = line.toString('latin1', at + 1, at + 3);
          byte = /^[\da-f]{2}$/i.test(digits) ? parseInt(digits, 16) : undefined;
          at += 2;
        } else if (byte === BACKSLASH) {
          byte = escapes.get(line[at] ?? 0) ?? line[at];
        }
        if (byte === undefined) return undefined;
        out[to++] = byte;
      }
      if (++at < line.length && line[at] !== SPACE) return undefined;
    } else {
      for (; at < line.length && line[at] !== SPACE; at++) out[to++] = line[at] ?? 0;
    }
    words.push(out.subarray(start, to));
  }
  return words;
}
