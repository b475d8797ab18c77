import { expect, test } from 'vitest';
import { fuzz } from '../../../bench/fuzz/fuzz.ts';
import { targets } from '../../../bench/fuzz/targets.ts';

test('a cut or changed input gives records or a refusal, in every parser', async () => {
  const faults = [];
  const rounds = 50 * Object.keys(targets).length;
  const counts = await fuzz({ seed: 1, from: 0, rounds, until: Number.MAX_SAFE_INTEGER }, (fault) =>
    faults.push(fault),
  );
  expect(faults).toEqual([]);
  // A family whose inputs were all turned away at the door would have tested nothing.
  expect(Object.keys(counts).filter((target) => counts[target].read > 0)).toEqual(Object.keys(targets));
  expect(counts.pg_dump.refused).toBeGreaterThan(0);
}, 300_000);
