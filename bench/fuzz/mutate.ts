import { createHash } from 'node:crypto';

/** A whole number below `limit`. */
export type Random = (limit: number) => number;

/** The same `words` always give the same numbers, so a round can be run again by itself. */
export function randomFrom(...words: (string | number)[]): Random {
  const digest = createHash('sha256').update(words.join()).digest();
  let state = (digest.readUInt32BE() % 2_147_483_646) + 1;
  return (limit) => (state = (state * 48_271) % 2_147_483_647) % Math.max(1, limit);
}

export const pick = <Item>(items: readonly Item[], random: Random): Item => items[random(items.length)];

/** Lengths and counts at their extremes, in either byte order, and the signs that give text its structure. */
const extremes = [
  '00000000',
  'ffffffff',
  'ffffff7f',
  '7fffffff',
  '00000080',
  'ffffffffffffff7f',
  'ff',
  '80',
  '01',
];
const signs = [...'"\'`\\,;|\t\n\r()[]{}<>&*$-+ 0', '\r\n', '\\\\', '""', '/*', '--', '\\.\n', '\0', '表'];
const words = ['', '0', '-1', '1e999', '4294967296', '9'.repeat(20), 'null', 'true', '[]', '{}', '__proto__'];

const spliced = (bytes: Buffer, at: number, length: number, added: Buffer | string) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + length)]);

function overwritten(bytes: Buffer, at: number, written: Buffer): Buffer {
  const copy = Buffer.from(bytes);
  written.copy(copy, at);
  return copy;
}

const changes: ((bytes: Buffer, at: number, random: Random) => Buffer)[] = [
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, random) => overwritten(bytes, at, Buffer.of(random(256))),
  (bytes, at, random) => overwritten(bytes, at, Buffer.of(bytes[at] ^ (1 << random(8)))),
  (bytes, at, random) => overwritten(bytes, at, Buffer.from(pick(extremes, random), 'hex')),
  (bytes, at, random) =>
    overwritten(bytes, at, bytes.subarray(random(bytes.length)).subarray(0, 1 + random(64))),
  (bytes, at, random) => spliced(bytes, at, 1 + random(200), ''),
  (bytes, at, random) => spliced(bytes, at, random(2), pick(signs, random)),
  (bytes, at, random) => {
    const found = /[\w.-]+/.exec(bytes.toString('latin1', at, at + 80));
    return spliced(bytes, at + (found?.index ?? 0), found?.[0].length ?? 0, pick(words, random));
  },
  // A long run shows work that grows faster than the input, and nesting that has no limit.
  (bytes, at, random) => {
    const unit = random(2) ? Buffer.from(pick(signs, random)) : bytes.subarray(at, at + 1 + random(40));
    return spliced(bytes, at, 0, unit.length > 0 ? Buffer.alloc(unit.length << random(17), unit) : '');
  },
];

/** Headers decide much, and a data file is mostly zeros, in which a change would test nothing. */
function placeIn(bytes: Buffer, random: Random): number {
  const limit = random(4) === 0 ? Math.min(bytes.length, 600) : bytes.length;
  let at = random(limit);
  for (let tries = 0; tries < 200 && bytes[at] === 0; tries++) at = random(limit);
  return at;
}

export function mutate(seed: Buffer, random: Random): Buffer {
  let bytes = seed;
  for (let left = 1 + random(1 + random(5)); left > 0; left--)
    bytes = pick(changes, random)(bytes, placeIn(bytes, random), random);
  return bytes;
}
