import { endianness } from 'node:os';

type Bound = (id: number) => number;

const [low, high] = endianness() === 'LE' ? [0, 1] : [1, 0];

/** The ids below `count`, in the order of the bytes that each spans. */
export function byteOrder(bytes: Buffer, count: number, startOf: Bound, endOf: Bound): Uint32Array {
  // A native sort of each name's first bytes, packed with its id, settles most of the order.
  const packed = new BigUint64Array(count);
  const halves = new Uint32Array(packed.buffer);
  const idMask = 2 ** Math.min(32, Math.ceil(Math.log2(count + 1))) - 1;
  for (let id = 0; id < count; id++) {
    const start = startOf(id);
    const end = endOf(id);
    let first = 0;
    let second = 0;
    for (let at = start; at < start + 4; at++) {
      first = (first << 8) | (at < end ? (bytes[at] ?? 0) : 0);
      second = (second << 8) | (at + 4 < end ? (bytes[at + 4] ?? 0) : 0);
    }
    halves[2 * id + high] = first;
    halves[2 * id + low] = (second & ~idMask) | id;
  }
  packed.sort();

  function compare(a: number, b: number): number {
    const leftEnd = endOf(a);
    const rightEnd = endOf(b);
    let left = startOf(a);
    let right = startOf(b);
    for (; left < leftEnd && right < rightEnd; left++, right++) {
      const order = (bytes[left] ?? 0) - (bytes[right] ?? 0);
      if (order !== 0) return order;
    }
    return leftEnd - left - (rightEnd - right);
  }
  const ids = new Uint32Array(count).map((_, at) => (halves[2 * at + low] ?? 0) & idMask);
  const isTied = (a: number, b: number) =>
    halves[2 * a + high] === halves[2 * b + high] &&
    (((halves[2 * a + low] ?? 0) ^ (halves[2 * b + low] ?? 0)) & ~idMask) === 0;
  for (let from = 0, to = 1; from < count; from = to++) {
    while (to < count && isTied(from, to)) to++;
    if (to - from > 1) ids.subarray(from, to).sort(compare);
  }
  return ids;
}
