import type { ByteWindow } from '../bytes/window.ts';
import { unpackLzf } from './lzf.ts';

/** The most that a length, a time, or the head of a string can take. */
export const MAX_HEAD_BYTES = 19;

const INT8 = 0xc0;
const INT32 = 0xc2;
const LZF = 0xc3;

export const decimal = (value: number | bigint): Buffer => Buffer.from(String(value), 'latin1');

/** Reads RDB's primitives from bytes that are already in memory. Running out of them is a fault. */
export class Values {
  readonly window: ByteWindow;
  /** Bytes unpacked from a whole value cannot be cut, only damaged. */
  readonly #isWhole: boolean;

  constructor(window: ByteWindow, isWhole = false) {
    this.window = window;
    this.#isWhole = isWhole;
  }

  within(bytes: Buffer): Values {
    return new Values(this.window.within(bytes), true);
  }

  /** Moves on, and returns where the bytes began. */
  advance(length: number): number {
    const { window } = this;
    if (length > window.left) throw this.#isWhole ? window.damaged() : window.cut();
    window.at += length;
    return window.at - length;
  }

  byte(): number {
    return this.window.bytes[this.advance(1)] ?? 0;
  }

  bytes(length: number): Buffer {
    return this.window.bytes.subarray(this.advance(length), this.window.at);
  }

  /** Signed and little-endian. */
  int(size: number): number | bigint {
    const { bytes } = this.window;
    return size === 8 ? bytes.readBigInt64LE(this.advance(8)) : bytes.readIntLE(this.advance(size), size);
  }

  uint32(order: 'BE' | 'LE'): number {
    return this.window.bytes[`readUInt32${order}`](this.advance(4));
  }

  milliseconds(): number {
    return Number(this.int(8));
  }

  length(first = this.byte()): number {
    if (first < 0x40) return first;
    if (first < 0x80) return ((first & 0x3f) << 8) | this.byte();
    if (first === 0x80) return this.uint32('BE');
    if (first === 0x81) return this.uint32('BE') * 2 ** 32 + this.uint32('BE');
    throw this.window.damaged();
  }

  /** Reads the head of a string, and returns how many bytes of it follow. */
  stringSize(): number {
    const first = this.byte();
    if (first >= INT8 && first <= INT32) return 1 << (first - INT8);
    if (first !== LZF) return this.length(first);
    const size = this.length();
    this.length();
    return size;
  }

  string(): Buffer {
    const first = this.byte();
    if (first >= INT8 && first <= INT32) return decimal(this.int(1 << (first - INT8)));
    if (first !== LZF) return this.bytes(this.length(first));
    const size = this.length();
    const length = this.length();
    const unpacked = unpackLzf(this.bytes(size), length);
    if (!unpacked) throw this.window.damaged();
    return unpacked;
  }
}
