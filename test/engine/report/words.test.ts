import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Words } from '../../../src/engine/pleasanter/sharing/words.ts';
import { fold } from '../../../src/engine/pleasanter/store/collation.ts';

test('stand-ins collide on each DBMS exactly when the names that they replace do', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'aAａáéeEアｱあ😀😁'), minLength: 1, maxLength: 2 });
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 12 }), (names) => {
      const words = new Words();
      const standIns = names.map((name) => words.standIn(name));
      for (const dbms of ['PostgreSQL', 'MySQL', 'SQLServer']) {
        const groups = (all) =>
          all.map((one) => all.findIndex((other) => fold(dbms, one) === fold(dbms, other)));
        expect(groups(standIns), dbms).toEqual(groups(names));
      }
    }),
    { seed: 6, numRuns: 500 },
  );
});
