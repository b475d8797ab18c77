import { expect, test } from 'vitest';
import { midnightOf } from '../../../src/engine/model/wall-time.ts';

test("counts days as the platform's calendar does, and knows no date that it lacks", () => {
  for (const year of [1, 4, 100, 1600, 1900, 1969, 1970, 2000, 2026, 2028, 2100, 9999])
    for (let month = 0; month <= 13; month++)
      for (const date of [0, 1, 28, 29, 30, 31, 32]) {
        const calendar = new Date(0);
        const time = calendar.setUTCFullYear(year, month - 1, date);
        expect(midnightOf(year, month, date)).toBe(calendar.getUTCMonth() === month - 1 ? time : NaN);
      }
});
