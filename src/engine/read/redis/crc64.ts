/** CRC-64/Jones, reflected, in two 32-bit halves. */
const POLYNOMIAL = { high: 0x95ac9329, low: 0xac4bc9b5 };

/** Eight tables of 256 entries, so that eight bytes take one step. */
const highs = new Int32Array(8 * 256);
const lows = new Int32Array(8 * 256);

for (let byte = 0; byte < 256; byte++) {
  let high = 0;
  let low = byte;
  for (let bit = 1; bit <= 64; bit++) {
    const mask = -(low & 1);
    low = ((low >>> 1) | (high << 31)) ^ (POLYNOMIAL.low & mask);
    high = (high >>> 1) ^ (POLYNOMIAL.high & mask);
    if (bit % 8 === 0) {
      highs[(bit - 8) * 32 + byte] = high;
      lows[(bit - 8) * 32 + byte] = low;
    }
  }
}

function fold(table: Int32Array, first: number, second: number): number {
  return (
    (table[1792 + (first & 255)] ?? 0) ^
    (table[1536 + ((first >>> 8) & 255)] ?? 0) ^
    (table[1280 + ((first >>> 16) & 255)] ?? 0) ^
    (table[1024 + (first >>> 24)] ?? 0) ^
    (table[768 + (second & 255)] ?? 0) ^
    (table[512 + ((second >>> 8) & 255)] ?? 0) ^
    (table[256 + ((second >>> 16) & 255)] ?? 0) ^
    (table[second >>> 24] ?? 0)
  );
}

export class Crc64 {
  #high = 0;
  #low = 0;

  update(bytes: Buffer): void {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let high = this.#high;
    let low = this.#low;
    let at = 0;
    for (; at + 8 <= bytes.length; at += 8) {
      const first = low ^ view.getInt32(at, true);
      const second = high ^ view.getInt32(at + 4, true);
      low = fold(lows, first, second);
      high = fold(highs, first, second);
    }
    for (; at < bytes.length; at++) {
      const index = (low ^ view.getUint8(at)) & 255;
      low = ((low >>> 8) | (high << 24)) ^ (lows[index] ?? 0);
      high = (high >>> 8) ^ (highs[index] ?? 0);
    }
    this.#high = high;
    this.#low = low;
  }

  get value(): bigint {
    return (BigInt(this.#high >>> 0) << 32n) | BigInt(this.#low >>> 0);
  }
}
