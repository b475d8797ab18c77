import { describe, expect, it } from 'vitest';
import { keysIn, urlIn } from '../../src/renderer/screens/investigate/pasted.ts';

describe('a pasted complaint', () => {
  it.each([
    ['フィルタが消えます（https://example.test/items/5/index）。', 'https://example.test/items/5/index'],
    ['See https://example.test/base/Items/12/Edit?back=1.', 'https://example.test/base/Items/12/Edit?back=1'],
    ['Our site is https://example.test/about', undefined],
  ])('gives the screen in “%s”', (words, url) => {
    expect(urlIn(words)).toBe(url);
  });

  it.each([
    ['cart', ['cart']],
    ['User_買い物かご', ['User_買い物かご']],
    ['User_cart が 404 になります', ['User_cart']],
    ['my filter is gone', []],
  ])('gives the keys in “%s”', (words, keys) => {
    expect(keysIn(words)).toEqual(keys);
  });
});
