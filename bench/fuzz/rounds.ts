// The process in which the parsers run, so that a hang or a lack of memory can be survived and named.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../src/engine/model/refusal.ts';
import { disclose } from '../../src/engine/report/disclose.ts';
import { caps, type Order, type Report } from './fuzz.ts';
import { mutate, pick, randomFrom } from './mutate.ts';
import { seedsIn, targets, type Seed } from './targets.ts';

const order = JSON.parse(process.argv[2]) as Order;
const send = (report: Report) => new Promise((sent) => process.send?.(report, sent));
const inWords = (result: unknown) =>
  disclose(result, { language: 'ja', audience: 'outside', form: 'text' }, '');

const families: [string, Seed[]][] = order.corpus ? [['corpus', seedsIn(order.corpus)]] : [];
for (const [name, seeds] of Object.entries(targets)) families.push([name, await seeds()]);

// On Linux a process starts with its parent's peak, so only a peak above that is its own.
const inherited = process.resourceUsage().maxRSS;
function peakMegabytes(): number {
  const { maxRSS } = process.resourceUsage();
  return maxRSS > inherited ? maxRSS >> 10 : process.memoryUsage.rss() >> 20;
}

async function outcomeOf(work: () => unknown): Promise<'read' | 'refused'> {
  try {
    inWords(await work());
    return 'read';
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    inWords(error.problem);
    return 'refused';
  }
}

for (let round = order.from; round < order.rounds && Date.now() < order.until; round++) {
  const [target, seeds] = families[round % families.length];
  const random = randomFrom(order.seed, round);
  const { bytes, parse, pack = (changed) => changed } = pick(seeds, random);
  const input = pack(mutate(bytes, random));
  if (order.keep) {
    mkdirSync(order.keep, { recursive: true });
    writeFileSync(join(order.keep, `${order.seed}-${round}`), input);
  }
  await send({ round, target });
  const before = process.cpuUsage();
  const outcome = await outcomeOf(() => parse(input, random));
  const { user, system } = process.cpuUsage(before);
  if (user + system > caps.cpuSeconds * 1e6) throw new Error(`Took ${(user + system) / 1e6} s of CPU`);
  const megabytes = peakMegabytes();
  if (megabytes > caps.megabytes) throw new Error(`Took ${megabytes} MB`);
  await send({ round, target, outcome });
}
process.disconnect?.();
