import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PrimaryKeys } from '../../../../src/engine/case/load/primary-keys.ts';

test('knows a repeated primary key, as a Set would', async () => {
  const [keys, known] = [new PrimaryKeys(), new Set()];
  const id = fc.oneof(fc.nat(20), fc.constantFrom(2 ** 15 - 1, 2 ** 15, 2 ** 16, 2 ** 17));
  const row = fc.tuple(fc.oneof(fc.nat(3), fc.nat(5000)), id, id);
  const rows = await fc.sample(row, { seed: 11, numRuns: 20_000 });
  const expected = rows.map((row) => known.size < known.add(row.join()).size);
  expect(expected).toContain(false);
  expect(rows.map((row) => keys.add(...row))).toEqual(expected);
});
