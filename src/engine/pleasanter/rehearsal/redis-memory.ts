// What `MEMORY USAGE` counts for a hash, in a 64-bit Redis 7 with jemalloc and the default configuration.

const [object, dictionary, dictionaryEntry, slot] = [16, 56, 24, 8];
/** hash-max-listpack-entries and hash-max-listpack-value. */
const [mostPacked, longestPacked] = [512, 64];

/** jemalloc's size classes: steps of 8 up to 64 as Redis builds it, then four to each doubling. */
function allocated(size: number): number {
  const step = size <= 64 ? 8 : 2 ** (Math.ceil(Math.log2(size)) - 3);
  return Math.ceil(size / step) * step;
}

/** A string with its header and terminator. */
const text = (length: number) =>
  allocated(length + (length < 32 ? 1 : length < 256 ? 3 : length < 65_536 ? 5 : 9) + 1);

const packed = (length: number) => length + (length < 64 ? 2 : 3);

/** `fields` are the lengths of each name and value, in bytes. */
export function hashMemory(nameLength: number, fields: [name: number, value: number][]): number {
  const sum = (sizeOf: (length: number) => number) =>
    fields.reduce((total, [name, value]) => total + sizeOf(name) + sizeOf(value), 0);
  const isPacked = fields.length <= mostPacked && fields.flat().every((length) => length <= longestPacked);
  const slots = Math.max(4, 2 ** Math.ceil(Math.log2(fields.length)));
  const content = isPacked
    ? allocated(7 + sum(packed))
    : dictionary + slots * slot + fields.length * dictionaryEntry + sum(text);
  return dictionaryEntry + text(nameLength) + object + content;
}
