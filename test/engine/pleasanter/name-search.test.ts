import { expect, it } from 'vitest';
import { closest } from '../../../src/engine/pleasanter/context/name-search.ts';

const names = ['髙橋 陽子', '𠮷田 健', '渡邉 葵', '齋藤 涼', '斉藤 涼'];
const search = (text: string) => closest(names, (name) => [name], text, 10);

it.each([
  ['高橋', '髙橋 陽子'],
  ['吉田健', '𠮷田 健'],
  ['渡邊', '渡邉 葵'],
])('takes %s for %s', (typed, found) => {
  expect(search(typed)).toEqual([{ found, exact: false }]);
});

it('tells apart two people whose names differ only by a variant', () => {
  expect(search('斉藤涼')).toEqual([
    { found: '斉藤 涼', exact: true },
    { found: '齋藤 涼', exact: false },
  ]);
});
