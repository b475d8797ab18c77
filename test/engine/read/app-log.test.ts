import { expect, it } from 'vitest';
import { looksLikeLog } from '../../../src/engine/read/app-log/line.ts';

const trace = 'at Microsoft.AspNetCore.Mvc.Invoker.Next()';

it.each([
  'warn: Microsoft.AspNetCore.Session.SessionMiddleware[7]\n      Error',
  '2027-01-05 09:00:00,123 [7] INFO Microsoft.Hosting.Lifetime - Now listening on: http://a',
  '{"@t":"2027-01-05T09:00:00Z","@mt":"a, b, c"}',
])('takes %j for an application’s log', (head) => {
  expect(looksLikeLog(head)).toBe(true);
});

it.each([
  `作成日時,種別,エラー\n2027/01/05 09:00:00,ERROR,${trace}`,
  `12,2027/01/05 09:00:00,Info,${trace}`,
  ` Time | Type | Message\n2027-01-05 09:00:00 | ERROR | ${trace}`,
])('leaves the table %j to the readers of query results', (head) => {
  expect(looksLikeLog(head)).toBe(false);
});
