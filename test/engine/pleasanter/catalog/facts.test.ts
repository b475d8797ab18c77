import { expect, test } from 'vitest';
import { marks } from '../../../../src/engine/pleasanter/facts.ts';
import { factsOf, ticket, view } from './examples.ts';

test("reads a ticket's login, issue and expiry", () => {
  expect(factsOf('AuthenticationTicket', ticket)).toEqual({
    marks: 0,
    moment: Date.UTC(2026, 3, 15),
    details: { login: 'taro', issued: Date.UTC(2026, 3, 14) },
  });
});

test('marks a ticket cut anywhere as unreadable', () => {
  const bytes = Buffer.from(ticket, 'base64');
  for (let end = 0; end < bytes.length; end++)
    expect(factsOf('AuthenticationTicket', bytes.toString('base64', 0, end)).marks).toBe(marks.unreadable);
});

test.each([
  '2026/04/14 21:05:03',
  '04/14/2026 21:05:03',
  '4/14/2026 9:05:03 PM',
  '4/14/2026 9:05:03\u202fPM',
  '14.04.2026 21:05:03',
  '14/04/2026 21:05:03',
  '2026. 4. 14. 오후 9:05:03',
  '14/4/2026 9:05:03 p. m.',
])('reads the date %s', (text) =>
  expect(factsOf('StartTime', text)).toMatchObject({ marks: 0, moment: Date.UTC(2026, 3, 14, 21, 5, 3) }),
);

test.each([
  ['StartTime', '04/05/2026 09:05:03', marks.ambiguousDate],
  ['StartTime', '04.05.2026 09:05:03', 0],
  ['StartTime', '2026/02/30 9:05:03', marks.unreadable],
  ['StartTime', '2026/02/03 9:05', marks.unreadable],
  ['View', view, marks.filters | marks.sorts],
  ['View', '{"Id":0,"Own":true}', marks.filters],
  ['View', '{"ColumnFilterHash":{}}', 0],
  ['View', '{"ColumnFilterHash":{"Status":"[]","Title":""},"ColumnSorterHash":{"Title":"release"}}', 0],
  ['View', '{"Id":0', marks.unreadable],
])('marks %s %s as %i', (key, value, expected) => expect(factsOf(key, value).marks).toBe(expected));
