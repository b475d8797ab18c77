import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLOCK_BYTES } from '../../../../src/engine/read/results/text.ts';
import { csvOf, readResult, sessions } from './rows.ts';

// The first block of a text is always read cell by cell, and so is the measure for the later ones.

const usual = sessions[0];
const odd = [
  '',
  ' ',
  'NULL',
  '(null)',
  'null ',
  '1.2E+15',
  '#NAME?',
  '\0',
  ' a',
  'a  ',
  'a,b',
  '"',
  'a""b"',
  '見積',
];
const either = (column, others) =>
  fc.oneof({ weight: 6, arbitrary: fc.constant(usual[column]) }, fc.constantFrom(...others));
const row = fc.record({
  ...Object.fromEntries(Object.entries(usual).map(([column, cell]) => [column, fc.constant(cell)])),
  Page: either('Page', odd),
  Value: either('Value', [...odd, 'two\nlines', 'two\r\nlines', '{"a":"見積"}', '長'.repeat(300)]),
  Creator: either('Creator', odd),
  UpdatedTime: either('UpdatedTime', ['', '2026/10/6 9:00', '2026-10-06 09:00:00+09']),
});
const filler = Array.from({ length: BLOCK_BYTES / 200 }, () => ({
  ...usual,
  Value: `{"a":"${'x'.repeat(200)}"}`,
}));

test.each([{}, { record_delimiter: 'windows', quoted_match: /\n/ }, { quoted: true, delimiter: ';' }])(
  'a row of CSV reads the same wherever it lies: %j',
  async (options) => {
    await fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 6 }), async (rows) => {
        const early = await readResult(
          csvOf([...filler.slice(0, 20), ...rows, ...filler.slice(20)], options),
        );
        const late = await readResult(csvOf([...filler, ...rows], options));
        const kept = early.rows.length - filler.length;
        expect([late.rows.slice(filler.length), late.rejected, late.notices]).toEqual([
          early.rows.slice(20, 20 + kept),
          early.rejected,
          early.notices,
        ]);
      }),
      { seed: 5, numRuns: 25 },
    );
  },
);
