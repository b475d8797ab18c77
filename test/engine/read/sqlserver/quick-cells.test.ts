import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { quickCellOf } from '../../../../src/engine/read/sqlserver/database/quick-cells.ts';

/** Undefined where it leaves the value to the general speller. */
function spelled(value) {
  const [page, out] = [new DataView(new ArrayBuffer(8)), Buffer.alloc(32)];
  page.setFloat64(0, value, true);
  const end = quickCellOf({ typeId: 62 })(page, 0, 8, new DataView(out.buffer, out.byteOffset), 0);
  return end < 0 ? undefined : out.toString('latin1', 0, end);
}

it('spells a duration as String does, and no other float wrongly', async () => {
  const durations = fc.integer({ min: 1, max: 2 ** 31 - 1 }).map((ticks) => ticks / 10_000);
  await fc.assert(
    fc.property(durations, (value) => spelled(value) === String(value)),
    { seed: 1 },
  );
  await fc.assert(
    fc.property(fc.double(), (value) => [undefined, String(value)].includes(spelled(value))),
    { seed: 1 },
  );
  expect([100, 0.0001, 12.5, 0, 429496.7297].map(spelled)).toEqual([
    '100',
    '0.0001',
    '12.5',
    undefined,
    undefined,
  ]);
});
