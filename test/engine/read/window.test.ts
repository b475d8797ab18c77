import { expect, test } from 'vitest';
import { ByteWindow, run } from '../../../src/engine/read/bytes/window.ts';

const letters = 'abcdefghijklmnopqrstuvwxyz'.repeat(4);

async function* inFives() {
  for (let at = 0; at < letters.length; at += 5) yield Buffer.from(letters.slice(at, at + 5));
}

test('what a parser took stays whole until it recycles', async () => {
  const window = new ByteWindow(inFives());
  const records = [];
  while (window.offset < 96) {
    window.recycle();
    const parts = [];
    for (const length of [3, 7, 6]) parts.push(await run(window.take(length)));
    records.push(parts.join(''));
  }
  expect(records.join('')).toBe(letters.slice(0, 96));
});

test('recycled memory is used again', async () => {
  async function* megabytes() {
    for (let count = 0; count < 12; count++) yield Buffer.alloc(1 << 20, count);
  }
  const [window, used] = [new ByteWindow(megabytes()), new Set()];
  for (let count = 0; count < 11_000; count++) {
    window.recycle();
    used.add((await run(window.take(1001))).buffer);
  }
  // The first chunk, and two that are used in turn.
  expect(used.size).toBe(3);
});
