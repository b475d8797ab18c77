import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findInputs, gatherParts, readInput } from '../../../src/engine/read/index.ts';
import { available } from '../../support/available.ts';
import { installed, startRedis } from '../../support/servers.ts';
import { collect, collector, sample } from './collect.ts';

const byName = ({ keys }) => keys.toSorted((a, b) => a.name.localeCompare(b.name));

test('a transcript gives each hash, with its database and expiry', async () => {
  const text = String.raw`[admin@web1 ~]$ redis-cli
127.0.0.1:6379> keys *
1) "a"
127.0.0.1:6379> hgetall a
1) "long"
2) "wrapped by the
 terminal"
3) "empty"
4) ""
127.0.0.1:6379> TTL a
(integer) 60
127.0.0.1:6379> time
1) "1790000000"
2) "123"
127.0.0.1:6379[2]> HGETALL "b c"
1# "f" => "\xe8\xa1\xa8"
127.0.0.1:6379[2]> hgetall gone
(empty array)
127.0.0.1:6379[2]> `;
  const found = await collect(text);
  expect(found.problem).toBeUndefined();
  expect(found.keys).toMatchObject([
    {
      name: 'a',
      database: 0,
      expiresAt: 1_790_000_060_000,
      fields: { long: 'wrapped by the terminal', empty: '' },
    },
    { name: 'b c', database: 2, expiresAt: null, fields: { f: '表' } },
  ]);
  expect(await collect(text.replaceAll('\n', '\r\n'), { step: 1 })).toEqual(found);
});

test.each([
  ['1) "f"\n2) "v"\n', 'no-redis-key'],
  ['> HGETALL a\n1) "f"\n2) "v"\n3) "g"\n', 'unclear-reply'],
  ['> HGETALL a\n1) "f"\n2) "v"\n5) "g"\n6) "w"\n', 'unclear-reply'],
  ['> HGETALL a\n1) "f"\n2) "cut', 'unclear-reply'],
  ['$ redis-cli hgetall a\nf\ntwo\nlines\n', 'unclear-reply'],
])('refuses %j', async (text, code) => {
  expect(await collect(text)).toMatchObject({ code, keys: [] });
});

test('an AOF reads alike a byte at a time, and a cut last command is only noticed', async () => {
  const log = sample('redis/appendonlydir/appendonly.aof.2.incr.aof');
  const whole = await collect(log);
  expect(byName(whole)).toEqual(byName(await collect(sample('redis/dump.rdb'))));
  expect(await collect(log, { step: 1, pipe: true })).toEqual(whole);
  const cut = await collect(Buffer.concat([log, Buffer.from('*2\r\n$3\r\nDEL\r\n$2\r\n@')]));
  expect(cut).toEqual({ ...whole, notices: [expect.objectContaining({ id: 'aofSnapshot.cutTail' })] });
});

describe.runIf(available('Redis', installed.redis, 'output of a real Redis'))('a real Redis', () => {
  let server;
  const cli = (...args) => server.client('redis-cli', args).toString();
  const fields = { View_5: '{"a":"表, \\"b\\"","c":"\\\\"}', Empty: '', Last: 'x y' };
  beforeAll(async () => {
    server = await startRedis();
    cli('HSET', '@5', ...Object.entries(fields).flat());
  });
  afterAll(() => server?.stop());

  test.each(['--no-raw', '-3 --no-raw', '--raw', '-3 --raw', '--csv', '--json', '-2 --json'])(
    'redis-cli %s gives every value exactly',
    async (options) => {
      const output = cli(...options.split(' '), 'HGETALL', '@5');
      const { keys, problem } = await collect(
        `PS C:\\work> redis-cli ${options} hgetall '@5'\n${output}PS C:\\work> `,
      );
      expect([problem, keys[0].name, keys[0].fields]).toEqual([undefined, '@5', fields]);
    },
  );

  test.each(['--no-raw', '--raw', '--csv', '--json'])(
    'an error under %s is named, unless the hash is asked for again',
    async (option) => {
      cli('SET', 'text', '1');
      const asked = (key) => `$ redis-cli ${option} hgetall text\n${cli(option, 'HGETALL', key)}`;
      const [failed, retried] = [asked('text'), asked('@5')];
      cli('DEL', 'text');
      expect(JSON.stringify((await collect(failed)).problem)).toMatch(/redis-error-reply.*WRONGTYPE/);
      const { problem, keys } = await collect(failed + retried);
      expect([problem, keys[0].fields]).toEqual([undefined, fields]);
    },
  );

  test('its AOF gives what its snapshot gives', async () => {
    cli('CONFIG', 'SET', 'appendonly', 'yes', 'appendfsync', 'always');
    await expect
      .poll(() => cli('INFO', 'persistence'), { timeout: 20_000 })
      .toMatch(/aof_rewrite_in_progress:0\s+aof_rewrite_scheduled:0/);
    const commands =
      'HSET a f 1 g 2\nHDEL a g\nEXPIRE a 999\nRENAME a b\nHSET c f 1\nSET c 1\nDEL c\nHDEL @5 Last\nSELECT 3\nHSET d f 1\nSAVE\n';
    server.client('redis-cli', [], commands);
    const folder = join(server.folder, 'appendonlydir');
    const part = readdirSync(folder).find((name) => name.endsWith('.incr.aof'));
    for (const path of [folder, join(folder, part)]) {
      const { found, sink } = collector();
      await readInput((await gatherParts(await findInputs([path])))[0], sink, { progress() {} });
      expect(byName(found)).toEqual(byName(await collect(readFileSync(join(server.folder, 'dump.rdb')))));
    }
  });
});

test.each([
  ['--csv', String.raw`"Language","ja","View","{\"Search\":\"\xe8\xa1\xa8\"}"`, '"1790000000","5"'],
  ['--json', String.raw`{"Language":"ja","View":"{\"Search\":\"表\"}"}`, '["1790000000","5"]'],
  ['--json -2', String.raw`["Language","ja","View","{\"Search\":\"表\"}"]`, '["1790000000","5"]'],
])('a reply of %s needs only the command above it', async (_, reply, time) => {
  const found = await collect(`> HGETALL a\n${reply}\n> TTL a\n60\n> TIME\n${time}\n`);
  expect(found.problem).toBeUndefined();
  expect(found.keys).toMatchObject([
    { expiresAt: 1_790_000_060_000, fields: { Language: 'ja', View: '{"Search":"表"}' } },
  ]);
});
