import { expect, it } from 'vitest';
import { looksSensitive } from '../../../src/engine/aspnet/load/sensitive.ts';

const table = (column, rows) => ({ $table: 'Users', $columns: [[column, 'System.String']], $rows: rows });

it.each([
  ['a Visa number', 'a', '4111 1111 1111 1111', true],
  ['a JCB number', 'a', '3530111333300000', true],
  ['an American Express number', 'a', '378282246310005', true],
  ['a Diners number', 'a', '30569309025904', true],
  ['an abbreviated name', 'USER_PWD', 'x', true],
  ['a column of a DataTable', 'a', table('PASSWORD', [['x']]), true],
  ['an empty DataTable', 'a', table('PASSWORD', []), false],
  ['another column', 'a', table('NAME', [['x']]), false],
])('judges %s', (_, name, value, expected) => {
  expect(looksSensitive(name, JSON.stringify(value))).toBe(expected);
});

it.each(['2026091503000', '490123456789', '202609150000001'])(
  'takes no timestamp, JAN code or slip number %s… for a card, whatever its last digit',
  (start) => {
    expect([...'0123456789'].filter((last) => looksSensitive('a', `"${start}${last}"`))).toEqual([]);
  },
);
