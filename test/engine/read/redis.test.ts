import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Crc64 } from '../../../src/engine/read/redis/crc64.ts';
import { available } from '../../support/available.ts';
import { installed, startRedis } from '../../support/servers.ts';
import { awkward, collect } from './collect.ts';

const text = (value) => [value.length, ...Buffer.from(value)];
const snapshot = (...records) =>
  Buffer.from([...Buffer.from('REDIS0013'), ...records, 255, ...Buffer.alloc(8)]);
const listpack = (...items) => [items.length + 7, 0, 0, 0, 0, 0, 0, ...items, 255];

test('the checksum has the published check value', () => {
  const crc = new Crc64();
  crc.update(Buffer.from('123456789'));
  expect(crc.value).toBe(0xe9c6d914c4b8d9can);
});

test('hashes take their field names from a template', async () => {
  const template = [242, 7, 2, ...text('a'), ...text('b')];
  const listed = [32, ...text('listed'), 7, ...text('x'), ...text('y')];
  const packed = [30, ...text('packed'), ...listpack(7, 1, 5, 1, 6, 1)];
  const { keys } = await collect(snapshot(...template, ...listed, ...packed), { step: 1 });
  expect(keys.map(({ fields }) => fields)).toEqual([
    { a: 'x', b: 'y' },
    { a: '5', b: '6' },
  ]);
});

test('an unknown type stops the reading at its offset, and earlier keys are kept', async () => {
  const { keys, code, problem } = await collect(snapshot(0, ...text('k'), ...text('v'), 99));
  expect([keys[0].value, code, problem.place.params]).toEqual(['v', 'unsupported-format', { offset: 15 }]);
});

test.runIf(available('Redis', installed.redis, 'snapshots of a real Redis'))(
  'a real snapshot gives hashes in either encoding, among other types',
  async () => {
    const server = await startRedis();
    onTestFinished(server.stop);
    const numbers = [0, 127, 128, -1, -4096, 4096, -32769, 8388608, 2 ** 31, '-9223372036854775808', '007'];
    const sizes = [63, 64, 125, 126, 4095, 4096, 16_377, 16_378, 16_379].map((size) => 'x'.repeat(size));
    const fields = { ...[...awkward, ...numbers, ...sizes].map(String) };
    const command = (...words) => server.client('redis-cli', words);
    command('HSET', 'table', ...Object.entries(fields).flat());
    command('CONFIG', 'SET', 'hash-max-listpack-value', '100000');
    command('HSET', 'packed', ...Object.entries(fields).flat());
    command('PEXPIREAT', 'packed', '4102444800123');
    command('-n', '3', 'SET', 'word', '-300');
    command('XADD', 'stream', '*', 'a', 'b');
    command('ZADD', 'ranks', 'inf', 'a');
    command('SAVE');

    const { keys, problem } = await collect(readFileSync(join(server.folder, 'dump.rdb')), { step: 5 });
    expect(problem).toBeUndefined();
    expect(keys.sort((a, b) => a.name.localeCompare(b.name))).toEqual([
      { database: 0, name: 'packed', type: 'hash', expiresAt: 4102444800123, fields },
      { database: 0, name: 'ranks', type: 'zset', expiresAt: null },
      { database: 0, name: 'stream', type: 'stream', expiresAt: null },
      { database: 0, name: 'table', type: 'hash', expiresAt: null, fields },
      { database: 3, name: 'word', type: 'string', expiresAt: null, value: '-300' },
    ]);
  },
);
