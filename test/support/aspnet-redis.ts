import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { idOf } from './aspnet-blobs.ts';
import { scratchPath } from './dumps.ts';
import { prepare, redisWord, startRedis } from './servers.ts';

const keys = {
  1: (name) => ({ timeout: `${name}_Internal`, lock: `${name}_Write_Lock` }),
  4: (name) => ({ timeout: `{${name}}_Internal`, lock: `{${name}}_Write_Lock` }),
  5: (name) => ({ timeout: `{${name}}_SessionTimeout`, lock: `{${name}}_WriteLock` }),
};

/** What the provider writes in a lock: the local time of a web server in Japan, in ticks. */
export const ticksAt = (time) =>
  String((BigInt(time + 9 * 3_600_000) + 62_135_596_800_000n) * 10_000n + 1234n);

const startIn = (home) => startRedis({ home, config: [`dir ${home.folder}`] });

/** A real Redis, emptied before each test, in which sessions are kept as the provider keeps them. */
export function useProvider() {
  let server;
  const run = (script) => server.client('redis-cli', [], script).toString();
  beforeAll(async () => void (server = await startIn(await prepare())));
  beforeEach(() => void run('FLUSHALL'));
  afterAll(() => server?.stop());
  return {
    run,
    port: () => server.port,
    /** `held` and `limit` are seconds; a null `limit` leaves the lock without a TTL. */
    store(number, { version = 4, application = 'shop', database = 0, held, limit = 3600 } = {}) {
      const { timeout, lock } = keys[version](`${application}_${idOf(number)}`);
      const command = (...words) =>
        run(`SELECT ${database}\n${words.map(redisWord).join(' ')}`).split('\n')[1];
      if (version === 5) command('SET', timeout, 1200);
      else command('HSET', timeout, 'SessionTimeout', 1200);
      command('EXPIRE', timeout, 1200);
      const take = (ago) =>
        command('SET', lock, ticksAt(Date.now() - ago * 1000), ...(limit ? ['EX', limit - ago] : []));
      if (held !== undefined) take(held);
      return {
        take,
        isLocked: () => command('EXISTS', lock) === '1',
        isStored: () => command('EXISTS', timeout) === '1',
      };
    },
    dump() {
      const path = scratchPath('dump.rdb');
      run('SAVE');
      copyFileSync(join(server.folder, 'dump.rdb'), path);
      return path;
    },
  };
}
