import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { excesses } from '../../../bench/fuzz/excesses.ts';
import { readLimits } from '../../../src/engine/read/limits.ts';
import { root } from '../../support/samples.ts';
import { readResult } from './results/rows.ts';

// The others need most of a gigabyte each, and are left to `bench/fuzz-limits.ts`.
test.each([
  'a quoted cell',
  'empty lines in an unquoted cell',
  'a cell of psql',
  'a vertical cell',
  'JSON nesting',
  'a reply of redis-cli',
  'a far cell of a workbook',
  'layers of compression',
  'archives in archives',
])(
  'refuses %s past its limit',
  async (name) => {
    const [code, make] = excesses[name];
    expect((await readResult(make())).problem.code).toBe(code);
  },
  120_000,
);

test('the manual gives each limit as the code has it', () => {
  const units = { MB: 1 << 20, GB: 1 << 30 };
  const rows = readFileSync(join(root, 'docs/limits.md'), 'utf8').match(/^\|.*`.*$/gm);
  const stated = rows.map((row) =>
    Array.from(
      row.split('|')[2].matchAll(/(\d[\d,]*)(?: ([MG]B))?/g),
      ([, digits, unit]) => Number(digits.replaceAll(',', '')) * (units[unit] ?? 1),
    ),
  );
  expect(stated).toEqual(
    Object.values(readLimits).map((limit) => (typeof limit === 'number' ? [limit] : Object.values(limit))),
  );
});

test('refuses a long reply that never closes its quote', async () => {
  const { problem } = await readResult(`> HGETALL @1\n1) "View"\n2) "{${'\nmore'.repeat(200_000)}`);
  expect(problem.code).toBe('unclear-reply');
}, 60_000);
