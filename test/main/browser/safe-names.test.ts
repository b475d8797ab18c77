import { expect, test } from 'vitest';
import { safePaths, underOneName } from '../../../src/main/browser/safe-names.ts';

const placed = (...names) => underOneName(safePaths(names));

test.each([
  ['/顧客/Parameters/Session.json', ['顧客', 'Parameters', 'Session.json']],
  ['../../a.sql', ['a.sql']],
  ['C:\\a\\..\\b.sql', ['C_', 'a', 'b.sql']],
  ['NUL.txt', ['_NUL.txt']],
  ['a\0b.', ['a_b_']],
  ['..', ['file']],
])('%j is stored as %j', (name, path) => {
  expect(safePaths([name])).toEqual([path]);
});

test('names that differ only in case are both kept', () => {
  expect(safePaths(['dump.rdb', 'Dump.rdb'])).toEqual([['dump.rdb'], ['2', 'Dump.rdb']]);
});

test('one file is opened itself, and several through one folder', () => {
  expect(placed('a.dump').top).toEqual(['a.dump']);
  expect(placed('sent/a.dump', 'sent/b.rdb').top).toEqual(['sent']);
  expect(placed('Parameters/Session.json', 'acme.dump')).toEqual({
    top: ['acme'],
    paths: [
      ['acme', 'Parameters', 'Session.json'],
      ['acme', 'acme.dump'],
    ],
  });
});
