import { describe, expect, it } from 'vitest';
import {
  geometryOf,
  rowHeight,
  scrollTopShowing,
} from '../../src/renderer/screens/entries/scroll-geometry.ts';

describe('the geometry of a long list', () => {
  const view = 600;

  it.each([100, 1_000_000, 5_000_000])(
    'brings any of %i rows into view within a height that browsers allow',
    (rows) => {
      const { height, scale } = geometryOf(rows, view);
      expect(height).toBeLessThan(8_000_000);
      for (const index of [0, 1, rows / 2, rows - 1]) {
        for (const from of [0, height - view]) {
          const top = Math.min(height - view, scrollTopShowing(index, from, view, scale)) * scale;
          expect(Math.round(index * rowHeight - top)).toBeGreaterThanOrEqual(0);
          expect(Math.round((index + 1) * rowHeight - top)).toBeLessThanOrEqual(view);
        }
      }
    },
  );
});
