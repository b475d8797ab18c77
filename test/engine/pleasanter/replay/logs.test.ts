import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { available, findProgram } from '../../../support/available.ts';
import { fileOf, guid } from '../../../support/dumps.ts';
import { engineForTest } from '../../../support/engine.ts';
import { samples } from '../../../support/samples.ts';
import { installed, startRedis } from '../../../support/servers.ts';

async function replay({ ask }, input, request = {}) {
  const { run } = await ask('openReplay', { input, fromCase: false, ...request });
  const { redis } = await ask('runStore', run, { audience: 'revealed' });
  return {
    steps: await ask('runSteps', { run: run.run, offset: 0, limit: 500 }),
    hashes: Object.fromEntries(redis.map(({ hash, fields }) => [hash, Object.fromEntries(fields)])),
  };
}

describe.runIf(available('Redis', installed.redis, 'replay of fresh logs'))('a real Redis', () => {
  const hash = fc.constantFrom(guid(1), guid(2), guid(3), `${guid(1)}_readOnce`, '@2', '@3');
  const field = fc.constantFrom('View_items/5', 'ViewMode', 'TempFile_AB', 'a "b"', '名前');
  const value = fc.constantFrom('', '{"a":"\\"}', 'two\r\nlines', '値😀');
  const command = (name, ...args) => fc.tuple(fc.constant(name), ...args);
  const commands = fc.oneof(
    { weight: 6, arbitrary: command('HMSET', hash, field, value) },
    command('hsetnx', hash, field, value),
    command('HDEL', hash, field, field),
    fc.oneof(command('UNLINK', hash), command('RENAME', hash, hash), command('RENAMENX', hash, hash)),
    command('EXPIRE', hash, fc.constantFrom(86_400, 86_400, 86_400, 0)),
  );

  test('ends as its MONITOR log and its AOF do, after random commands', async () => {
    const server = await startRedis();
    const client = new Redis({ host: '127.0.0.1', port: server.port });
    const monitor = spawn(findProgram('redis-cli'), [
      '-h',
      '127.0.0.1',
      '-p',
      String(server.port),
      'monitor',
    ]);
    onTestFinished(async () => {
      monitor.kill();
      client.disconnect();
      await server.stop();
    });
    let log = '';
    await once(
      monitor.stdout.on('data', (chunk) => (log += chunk)),
      'data',
    );
    await client.config('SET', 'appendfsync', 'always', 'appendonly', 'yes');
    await expect
      .poll(() => client.info('persistence'), { timeout: 20_000 })
      .toMatch(/aof_rewrite_in_progress:0[^]*aof_rewrite_scheduled:0/);
    // A command that Redis rejects is in the MONITOR log all the same.
    await client
      .pipeline((await fc.sample(commands, { seed: 7, numRuns: 400 })).map((args) => ['call', ...args]))
      .exec();
    const names = await client.keys('*');
    const held = Object.fromEntries(
      await Promise.all(names.map(async (name) => [name, await client.hgetall(name)])),
    );
    await client.echo('the end');
    await expect.poll(() => log, { timeout: 20_000 }).toMatch(/the end"\n/);

    const engine = engineForTest();
    expect(names.length).toBeGreaterThan(2);
    expect((await replay(engine, fileOf('monitor.log', log))).hashes).toEqual(held);
    expect((await replay(engine, join(server.folder, 'appendonlydir'))).hashes).toEqual(held);
  });
});

describe('a MONITOR log', () => {
  const line = (second, database, ...args) =>
    `${1_790_000_000 + second}.000000 [${database} 127.0.0.1:5000] ${args.map((arg) => `"${arg}"`).join(' ')}\r\n`;
  const write = (database, hash) => line(0, database, 'HMSET', hash, 'ViewMode', '{}');

  test('tells of an expiry at the next command, and of a cut last line', async () => {
    const text = `${write(0, '@2')}${line(0, 0, 'EXPIRE', '@2', 60)}${line(61, 0, 'PING')}${write(0, '@3').slice(0, -4)}`;
    const { steps, hashes } = await replay(
      engineForTest(),
      fileOf('monitor.log', Buffer.from(`\uFEFF${text}`, 'utf16le')),
    );
    expect(hashes).toEqual({});
    expect(steps.at(-1)).toMatchObject({
      index: 2,
      tone: 'trouble',
      outcome: expect.stringMatching(/@2 expired.*ends inside/),
    });
  });

  test('counts the browsers that expire at once, and names what the database would have kept', async () => {
    const hashes = ['@2', 'A'.repeat(32), 'B'.repeat(32)];
    const text = hashes.map((hash) => write(0, hash) + line(0, 0, 'EXPIRE', hash, 60)).join('');
    const { steps } = await replay(engineForTest(), fileOf('monitor.log', text + line(61, 0, 'PING')));
    expect(steps.at(-1).outcome).toMatch(
      /^Hash @2 expired[^]*values\. 2 hashes expired, with all their fields\.$/,
    );
  });

  test('with sessions in two databases is refused until one is chosen', async () => {
    const [engine, input] = [engineForTest(), fileOf('monitor.log', write(0, '@2') + write(3, '@3'))];
    expect((await engine.refused('openReplay', { input, fromCase: false })).choices).toEqual(['0', '3']);
    expect(Object.keys((await replay(engine, input, { database: '3' })).hashes)).toEqual(['@3']);
  });

  test('with a damaged line is refused at that line', async () => {
    const input = fileOf('monitor.log', `${write(0, '@2')}garbage\n${write(0, '@3')}`);
    expect(await engineForTest().refused('openReplay', { input, fromCase: false })).toMatchObject({
      file: 'monitor.log',
      place: expect.stringContaining('line 2'),
    });
  });
});

describe("a log's end against the case", () => {
  const folder = join(samples, 'redis');
  const none = { changed: 0, renewed: 0, added: 0, removed: 0, lapsed: 0 };

  async function endingOf(input) {
    const { ask } = engineForTest();
    await ask('open', { inputs: [join(folder, 'dump.rdb')] });
    const { run } = await ask('openReplay', { input, fromCase: true, emptyRedis: true });
    return ask('runEnding', { run: run.run, offset: 0, limit: 4 });
  }

  test.each(['monitor.log.gz', 'appendonlydir'])('is equal for the %s of the same server', async (name) => {
    const { capture, counts } = await endingOf(join(folder, name));
    expect({ capture, ...counts }).toMatchObject({ capture: 'whole', ...none });
    expect(counts.same).toBe(49);
  });

  test('tells each kind of difference first, and a later expiry from a loss', async () => {
    const log = String(gunzipSync(readFileSync(join(folder, 'monitor.log.gz'))));
    const [, time, client] = /^(\S+) (\[.*?\])/.exec(log.trimEnd().split('\n').at(-1));
    const line = (at, ...args) => `${at} ${client} ${args.map((arg) => `"${arg}"`).join(' ')}\n`;
    const tickets = [...log.matchAll(/"(\w{32})" "AuthenticationTicket"/g)].map(([, hash]) => hash);
    const [changed, renewed, removed] = [...new Set(tickets)].slice(-3);
    const more = [
      line(time, 'HSET', changed, 'AuthenticationTicket', 'x'),
      line(time, 'EXPIRE', renewed, 999_999),
      line(time, 'UNLINK', removed),
      line(time, 'HSET', '@98', 'Language', 'ja'),
    ];
    const { counts, slots } = await endingOf(fileOf('monitor.log', log + more.join('')));
    expect(counts).toMatchObject({ changed: 1, renewed: 1, added: 1, removed: 1 });
    expect(slots.map(({ change }) => change).sort()).toEqual(['added', 'changed', 'removed', 'renewed']);

    const early = line('1.0', 'HSET', '@98', 'Language', 'ja') + line('1.0', 'EXPIRE', '@98', 60);
    expect((await endingOf(fileOf('monitor.log', early))).counts).toMatchObject({ added: 0, lapsed: 1 });
  });
});
