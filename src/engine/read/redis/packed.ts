import { decimal, type Values } from './values.ts';

const END = 0xff;
const LONG_LENGTH = 0xfe;

/** Each takes a reader of the whole packed string, and returns its items. */
export type Unpack = (packed: Values) => Buffer[];

const listpackIntSizes: Record<number, number> = { 0xf1: 2, 0xf2: 3, 0xf3: 4, 0xf4: 8 };
const backLengthLimits = [128, 16_383, 2_097_151, 268_435_455, Infinity];

export const listpack: Unpack = (packed) => {
  const { window } = packed;
  const items: Buffer[] = [];
  packed.advance(6);
  for (let first; (first = packed.byte()) !== END;) {
    const start = window.at - 1;
    items.push(listpackItem(packed, first));
    const size = window.at - start;
    packed.advance(size < 128 ? 1 : 1 + backLengthLimits.findIndex((limit) => size < limit));
  }
  return items;
};

function listpackItem(packed: Values, first: number): Buffer {
  if (first < 0x80) return decimal(first);
  if (first < 0xc0) return packed.bytes(first & 0x3f);
  if (first < 0xe0) return decimal(((((first & 0x1f) << 8) | packed.byte()) << 19) >> 19);
  if (first < 0xf0) return packed.bytes(((first & 0x0f) << 8) | packed.byte());
  if (first === 0xf0) return packed.bytes(packed.uint32('LE'));
  return sizedInt(packed, listpackIntSizes[first]);
}

const ziplistIntSizes: Record<number, number> = { 0xfe: 1, 0xc0: 2, 0xf0: 3, 0xd0: 4, 0xe0: 8 };

export const ziplist: Unpack = (packed) => {
  const items: Buffer[] = [];
  packed.advance(10);
  for (let previous; (previous = packed.byte()) !== END;) {
    if (previous === LONG_LENGTH) packed.advance(4);
    const first = packed.byte();
    if (first <= 0x80) items.push(packed.bytes(packed.length(first)));
    else if (first >= 0xf1 && first <= 0xfd) items.push(decimal(first - 0xf1));
    else items.push(sizedInt(packed, ziplistIntSizes[first]));
  }
  return items;
};

export const zipmap: Unpack = (packed) => {
  const length = (first: number) => (first === LONG_LENGTH ? packed.uint32('LE') : first);
  const items: Buffer[] = [];
  packed.advance(1);
  for (let first; (first = packed.byte()) !== END;) {
    items.push(packed.bytes(length(first)));
    const size = length(packed.byte());
    const spare = packed.byte();
    items.push(packed.bytes(size));
    packed.advance(spare);
  }
  return items;
};

function sizedInt(packed: Values, size: number | undefined): Buffer {
  if (!size) throw packed.window.damaged();
  return decimal(packed.int(size));
}
