import type { Parser } from '../bytes/window.ts';
import { MAX_HEAD_BYTES, type Values } from './values.ts';

/** A number is that many bytes. A nested list is a count, and then its parts that many times. */
type Part = number | 'length' | 'string' | 'score' | 'module' | Layout;
export type Layout = readonly Part[];

/** By the opcode before each value of a module's data; 0 ends it. */
const moduleValues: Record<number, Layout> = { 1: ['length'], 2: ['length'], 3: [4], 4: [8], 5: ['string'] };
/** Lengths from here up stand for NaN and the infinities. */
const SPECIAL_SCORES = 253;

/** Moves past a record without decoding it, and without keeping it in memory. */
export function* skipLayout(values: Values, layout: Layout, times = 1): Parser<void> {
  const { window } = values;
  for (let round = 0; round < times; round++) {
    for (const part of layout) {
      if (window.left < MAX_HEAD_BYTES) yield* window.fill(MAX_HEAD_BYTES);
      if (typeof part === 'object') {
        yield* skipLayout(values, part, values.length());
      } else if (part === 'module') {
        yield* skipModule(values);
      } else if (part === 'length') {
        values.length();
      } else {
        const size = part === 'string' ? values.stringSize() : part === 'score' ? scoreSize(values) : part;
        if (size <= window.left) window.at += size;
        else yield* window.skip(size);
      }
    }
  }
}

/** Brings a whole record into memory and leaves the window at its start, so that decoding it cannot be cut short. */
export function* loadLayout(values: Values, layout: Layout): Parser<void> {
  const { window } = values;
  window.hold();
  yield* skipLayout(values, layout);
  window.rewind();
}

function scoreSize(values: Values): number {
  const size = values.byte();
  return size < SPECIAL_SCORES ? size : 0;
}

function* skipModule(values: Values): Parser<void> {
  for (;;) {
    yield* values.window.fill(MAX_HEAD_BYTES);
    const opcode = values.length();
    if (opcode === 0) return;
    const layout = moduleValues[opcode];
    if (!layout) throw values.window.damaged();
    yield* skipLayout(values, layout);
  }
}
