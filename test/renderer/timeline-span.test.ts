import { expect, it } from 'vitest';
import { around, holds, ticks, within, zoomed } from '../../src/renderer/screens/timeline/span.ts';

const time = (text) => Date.parse(`2026-10-${text}Z`);

it('dates the first tick and each midnight', () => {
  const labels = ticks({ from: time('05T21:30'), to: time('06T01:10') }, 5).map(({ label }) => label);
  expect(labels).toEqual(['10-05 22:00', '23:00', '10-06 00:00', '01:00']);
});

it('gives few ticks however wide the span is', () => {
  expect(ticks({ from: 0, to: time('05T00:00') }, 9).length).toBeLessThanOrEqual(10);
});

it('opens on what led to a moment and what followed, however far off', () => {
  const [set, cleaned, noticed] = [time('05T09:30'), time('07T08:30'), time('07T08:51')];
  const span = around(cleaned, [set, cleaned, noticed]);
  expect([set, noticed].map((each) => holds(span, each))).toEqual([true, true]);
});

it('opens on half an hour of a busy day', () => {
  const minutes = Array.from({ length: 600 }, (_, index) => time('05T09:00') + index * 60_000);
  const span = around(time('05T12:00'), minutes);
  expect(minutes.filter((each) => holds(span, each))).toHaveLength(31);
});

it('zooms about its anchor, and stays within its limits', () => {
  expect(zoomed({ from: 0, to: 100_000 }, 0.5, 20_000)).toEqual({ from: 10_000, to: 60_000 });
  const limits = { from: 0, to: 100_000 };
  expect(within({ from: 90_000, to: 120_000 }, limits)).toEqual({ from: 70_000, to: 100_000 });
  expect(within({ from: 5000, to: 0 }, limits)).toEqual({ from: 5000, to: 7000 });
});
