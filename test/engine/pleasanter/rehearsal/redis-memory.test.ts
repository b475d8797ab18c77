import { expect, it, onTestFinished } from 'vitest';
import { hashMemory } from '../../../../src/engine/pleasanter/rehearsal/redis-memory.ts';
import { available } from '../../../support/available.ts';
import { installed, startRedis } from '../../../support/servers.ts';

const times = [
  [9, 19],
  [14, 19],
];
const views = (count, size) => Array.from({ length: count }, () => [13, size]);
const hashes = [times, [[20, 188]], [...times, [8, 27], ...views(3, 130)], views(40, 400), [[12, 40_000]]];

it.runIf(available('Redis', installed.redis, 'the memory of hashes'))(
  'puts a hash within a quarter of what a real Redis counts',
  async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    for (const [number, fields] of hashes.entries()) {
      const name = String(number).padStart(32, 'A');
      const pairs = fields.flatMap(([key, value], at) => [String(at).padStart(key, 'k'), 'v'.repeat(value)]);
      redis.client('redis-cli', ['HSET', name, ...pairs]);
      const real = Number(redis.client('redis-cli', ['MEMORY', 'USAGE', name, 'SAMPLES', '0']));
      expect(
        Math.abs(hashMemory(32, fields) / real - 1),
        `${hashMemory(32, fields)} for ${real}`,
      ).toBeLessThan(0.25);
    }
  },
);
