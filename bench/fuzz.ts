// node bench/fuzz.ts [--minutes 10] [--seed N] [--corpus FOLDER] [--round N [--keep FOLDER]]
import { parseArgs } from 'node:util';
import { fuzz } from './fuzz/fuzz.ts';

const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: { minutes: text, seed: text, corpus: text, round: text, keep: text },
});
const seed = Number(values.seed ?? Date.now() % 1_000_000);
const from = Number(values.round ?? 0);
const rounds = values.round === undefined ? Number.MAX_SAFE_INTEGER : from + 1;
const until = Date.now() + Number(values.minutes ?? 10) * 60_000;

console.log(`Seed ${seed}`);
const counts = await fuzz({ ...values, seed, from, rounds, until }, ({ target, round, details }) => {
  console.log(`\nFault in ${target}; run it again with --seed ${seed} --round ${round}\n${details}`);
  process.exitCode = 1;
});
console.table(counts);
