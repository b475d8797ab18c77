import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll } from 'vitest';
import { fileOf } from './dumps.ts';
import { installation, samples } from './samples.ts';
import { redisWord, startMariadb, startPostgres, startRedis } from './servers.ts';

const database = 'Implem.Pleasanter';

/** Gives an object that holds, once the suite runs, the `port` and whatever `prepare` returns. */
function use(start, prepare) {
  const handle = {};
  let server;
  beforeAll(async () => {
    server = await start();
    Object.assign(handle, { port: server.port }, prepare(server.client));
  }, 90_000);
  afterAll(() => server?.stop());
  return handle;
}

// Each has `run(script)`, which returns the client's output, `dump()`, which writes an input, and `rows()`.

export const usePostgres = (sample) =>
  use(startPostgres, (client) => {
    client('createdb', [database]);
    client('pg_restore', ['-O', '-x', '-d', database, join(samples, sample, 'pleasanter.dump')]);
    const run = (script) =>
      client('psql', ['-XAtq', '-v', 'ON_ERROR_STOP=1', '-d', database], script).toString();
    run(`ALTER DATABASE "${database}" SET standard_conforming_strings = off`);
    return {
      run,
      table: `"${database}"."Sessions"`,
      dump: () => fileOf('pleasanter.dump', client('pg_dump', ['-Fc', database])),
      rows: () => run(`SELECT row_to_json(s) FROM "${database}"."Sessions" s`).trim().split('\n').sort(),
    };
  });

export const useMariadb = (sample) =>
  use(startMariadb, (client) => {
    client('mariadb', ['-e', `CREATE DATABASE \`${database}\``]);
    const run = (script) =>
      client('mariadb', ['--default-character-set=utf8mb4', '-BN', database], script).toString();
    run(gunzipSync(readFileSync(join(samples, sample, 'pleasanter.sql.gz'))));
    return {
      run,
      table: 'Sessions',
      dump: () =>
        fileOf('pleasanter.sql', client('mariadb-dump', ['--default-character-set=utf8mb4', database])),
      rows: () => run('SELECT * FROM Sessions').trim().split('\n').sort(),
    };
  });

/** The sample's hashes have long expired, so its entries are written again, with a day to live. */
export const useRedis = (sample) =>
  use(startRedis, (client) => {
    const command = (...args) => client('redis-cli', args).toString().trim();
    const run = (script) => client('redis-cli', [], script).toString();
    const set = (hash, field, value) =>
      `HSET ${redisWord(hash)} ${redisWord(field)} ${redisWord(value)}\nEXPIRE ${redisWord(hash)} 86400\n`;
    const stored = installation(sample).entries.filter(({ store }) => store === 'redis');
    run(stored.map(({ hash, field, value }) => set(hash, field, value)).join(''));
    const list = `local all = {} for _, hash in ipairs(redis.call('KEYS', '*')) do
      for _, field in ipairs(redis.call('HKEYS', hash)) do
        all[#all + 1] = cjson.encode({hash, field, redis.call('HGET', hash, field), redis.call('TTL', hash) > 0})
      end end return all`;
    return {
      run,
      command,
      set: (...entry) => run(set(...entry)),
      dump() {
        command('SAVE');
        return fileOf(
          'dump.rdb',
          readFileSync(join(command('CONFIG', 'GET', 'dir').split('\n')[1], 'dump.rdb')),
        );
      },
      rows: () => command('EVAL', list, '0').split('\n').sort(),
    };
  });
