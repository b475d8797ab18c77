// The LZ77+Huffman form of XPRESS, as [MS-XCA] defines it.

const SYMBOLS = 512;
const LENGTHS_BYTES = SYMBOLS / 2;
const MAX_CODE_BITS = 15;
const MIN_MATCH = 3;

/** For each 15 bits of input, the symbol that they begin with and, in the low four bits, its length. */
const table = new Uint16Array(1 << MAX_CODE_BITS);
const starts = new Int32Array(MAX_CODE_BITS + 1);

const codeLength = (input: Buffer, symbol: number) => ((input[symbol >> 1] ?? 0) >> (4 * (symbol & 1))) & 15;

/** Shorter codes come first, then lower symbols. False unless the codes fill the table exactly. */
function fillTable(input: Buffer): boolean {
  const counts = new Int32Array(MAX_CODE_BITS + 1);
  for (let symbol = 0; symbol < SYMBOLS; symbol++) {
    const length = codeLength(input, symbol);
    counts[length] = (counts[length] ?? 0) + 1;
  }
  let total = 0;
  for (let length = 1; length <= MAX_CODE_BITS; length++) {
    starts[length] = total;
    total += (counts[length] ?? 0) << (MAX_CODE_BITS - length);
  }
  if (total !== table.length) return false;
  for (let symbol = 0; symbol < SYMBOLS; symbol++) {
    const length = codeLength(input, symbol);
    if (length === 0) continue;
    const start = starts[length] ?? 0;
    table.fill((symbol << 4) | length, start, (starts[length] = start + (1 << (MAX_CODE_BITS - length))));
  }
  return true;
}

/** The first `length` bytes that `input` stands for, or undefined if it is damaged. */
export function unpackXpress(input: Buffer, length: number): Buffer | undefined {
  if (!fillTable(input)) return undefined;
  const out = Buffer.allocUnsafe(length);
  const word = (at: number) => (input[at] ?? 0) | ((input[at + 1] ?? 0) << 8);
  let bits = (word(LENGTHS_BYTES) << 16) | word(LENGTHS_BYTES + 2);
  let at = LENGTHS_BYTES + 4;
  let spare = 16;
  for (let to = 0; to < length;) {
    const entry = table[bits >>> (32 - MAX_CODE_BITS)] ?? 0;
    const symbol = entry >> 4;
    bits <<= entry & 15;
    spare -= entry & 15;
    if (spare < 0) {
      bits |= word(at) << -spare;
      at += 2;
      spare += 16;
    }
    if (symbol < 256) {
      out[to++] = symbol;
      continue;
    }

    // A long match's length is in whole bytes, which lie between the words of the bit stream.
    let match = symbol & 15;
    if (match === 15) match += input[at++] ?? 0;
    if (match === 15 + 255) {
      match = word(at);
      at += 2;
    }
    const distanceBits = (symbol >> 4) & 15;
    const distance = (1 << distanceBits) + (distanceBits === 0 ? 0 : bits >>> (32 - distanceBits));
    bits <<= distanceBits;
    spare -= distanceBits;
    if (spare < 0) {
      bits |= word(at) << -spare;
      at += 2;
      spare += 16;
    }
    if (distance > to) return undefined;
    const end = Math.min(length, to + match + MIN_MATCH);
    for (; to < end; to++) out[to] = out[to - distance] ?? 0;
  }
  return out;
}
