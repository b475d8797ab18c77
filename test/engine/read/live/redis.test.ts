import { spawn } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { available, findProgram } from '../../../support/available.ts';
import { engineForTest } from '../../../support/engine.ts';
import {
  addRedisReader,
  entriesOf,
  loadRedis,
  password,
  reader,
  redisSample,
  sorted,
} from '../../../support/live-samples.ts';
import { startGuardedRedis, startRedisCluster, startRelay, tools } from '../../../support/live-servers.ts';
import { freePort, installed, until } from '../../../support/servers.ts';
import { problemAt, tour, tourLimit } from './tour.ts';

const allowed = /^"(AUTH|HELLO|TIME|SELECT|SCAN|TYPE|PEXPIRETIME|HSCAN|CLUSTER" "SLOTS)"/i;

/** Starts MONITOR, and gives a function that tells every command since. */
async function witness(server) {
  const monitor = spawn(findProgram('redis-cli'), ['-h', '127.0.0.1', '-p', String(server.port), 'MONITOR']);
  onTestFinished(() => void monitor.kill());
  let log = '';
  monitor.stdout.on('data', (data) => (log += data));
  await until(() => log.includes('OK'));
  return async () => {
    server.cli('ECHO', 'the end');
    await until(() => log.includes('the end'));
    return [...log.matchAll(/\] (".*)/g)].map(([, command]) => command).slice(0, -1);
  };
}

/** Every key with its value and the moment of its expiry. */
function contentsOf(server, ...options) {
  const keys = server
    .cli(...options, 'KEYS', '*')
    .trim()
    .split('\n')
    .sort();
  const commands = keys.flatMap((key) => [
    ['DUMP', key],
    ['PEXPIRETIME', key],
  ]);
  return { keys, contents: server.cliEach(commands, ...options).toString('latin1') };
}

describe.runIf(available('redis-server and openssl', installed.redis && tools.openssl, 'live Redis'))(
  'Redis',
  () => {
    const entries = sorted(redisSample());
    const user = Number(entries.find(({ owner }) => /^@\d/.test(owner)).owner.slice(1));
    const readOnce = {
      hash: `@${user}_readOnce`,
      field: 'Message',
      value: '{}',
      expiresAt: entries[0].expiresAt,
    };
    const all = sorted([
      ...entries,
      { ...readOnce, store: 'redis', owner: `@${user}`, key: 'Message', page: '' },
    ]);
    let server, sentinel, cluster;
    const url = (rest = '3', login = reader) => `redis://${login}@127.0.0.1:${server.port}/${rest}`;

    beforeAll(async () => {
      [server, cluster] = await Promise.all([startGuardedRedis(), startRedisCluster()]);
      const watching = [`sentinel monitor sessions 127.0.0.1 ${server.port} 1`, 'requirepass watchword'];
      sentinel = await startGuardedRedis(watching, { sentinel: true });
      for (const node of [server, ...cluster]) addRedisReader(node);
      loadRedis(server, all, '-n', 3);
      loadRedis(cluster[0], all, '-c');
      server.cli('-n', 3, 'HSET', 'shop:basket', 'card', '4111');
      server.cli('-n', 3, 'SET', 'shop:greeting', 'hello');
    });
    afterAll(() => Promise.all([server, sentinel, ...(cluster ?? [])].map((each) => each?.stop())));

    async function read(address) {
      const engine = engineForTest();
      await engine.ask('open', { inputs: [address] });
      return entriesOf(engine);
    }

    test(
      'a tour under the documented account reads every entry, sends only reads and changes nothing',
      tourLimit,
      async () => {
        const before = contentsOf(server, '-n', 3);
        const commandsSince = await witness(server);
        expect(await tour([url()], user)).toMatchObject(all);
        // The Sentinel keeps talking to its master meanwhile.
        const commands = (await commandsSince()).filter(
          (each) => !/^"(PING"$|INFO"$|PUBLISH" "__sentinel__)/.test(each),
        );
        expect(commands.filter((command) => !allowed.test(command))).toEqual([]);
        const fetched = commands.filter((command) => /^"HSCAN"/i.test(command)).join();
        expect(fetched).toContain(readOnce.hash);
        expect(fetched).not.toContain('shop:');
        expect(contentsOf(server, '-n', 3)).toEqual(before);
        expect(server.cli('ACL', 'LOG').trim()).toBe('');
      },
    );

    test('so does a tour of a cluster, found from one node', tourLimit, async () => {
      const before = cluster.map((node) => contentsOf(node));
      const witnesses = await Promise.all(cluster.map(witness));
      expect(await tour([`redis://${reader}@127.0.0.1:${cluster[1].port}`], user)).toMatchObject(all);
      for (const commandsSince of witnesses) {
        const commands = await commandsSince();
        expect(commands.filter((command) => !allowed.test(command))).toEqual([]);
        expect(commands.join()).toMatch(/"HSCAN"/i);
      }
      expect(cluster.map((node) => contentsOf(node))).toEqual(before);
    });

    test('finds the master through the first Sentinel that answers', async () => {
      const hosts = `127.0.0.1:${await freePort()},127.0.0.1:${sentinel.port}`;
      expect(
        await read(`redis://${reader}@${hosts}/3?sentinel=sessions&sentinelPassword=watchword`),
      ).toMatchObject(all);
    });

    test('reads over TLS with the given authority, and from a StackExchange.Redis string', async () => {
      expect(await read(`rediss://${reader}@127.0.0.1:${server.tlsPort}/3?ca=${server.ca}`)).toMatchObject(
        all,
      );
      const text = `127.0.0.1:${server.port},abortConnect=false,user=loupe_reader,password=${password},defaultDatabase=3`;
      expect(await read(text)).toMatchObject(all);
    });

    test('writes a remedy for the database that it read', async () => {
      const { ask } = engineForTest();
      await ask('open', { inputs: [url()], settings: { 'Session.UseKeyValueStore': 'true' } });
      const { script } = await ask('printRemedy', { rule: 'exposed-secrets', language: 'en' });
      expect(/^(?!ECHO).+/m.exec(script)[0]).toBe('SELECT 3');
    });

    test('says what to fix', async () => {
      server.cli('ACL', 'SETUSER', 'nothing', 'on', '>p');
      onTestFinished(() => void server.cli('ACL', 'LOG', 'RESET'));
      const viaSentinel = `redis://${reader}@127.0.0.1:${sentinel.port}/3?sentinel=`;
      const cases = [
        ['wrong-password', url('3', `${reader}x`)],
        ['no-permission', url('0', 'nothing:p')],
        ['unknown-database', url('99')],
        ['unknown-database', `redis://${reader}@127.0.0.1:${cluster[0].port}/1`],
        ['bad-certificate', `rediss://127.0.0.1:${server.tlsPort}`],
        ['wrong-server', `redis://127.0.0.1:${server.tlsPort}`],
        ['wrong-sentinel-password', `${viaSentinel}sessions`],
        ['unknown-service', `${viaSentinel}other&sentinelPassword=watchword`],
      ];
      for (const [code, address] of cases) expect((await problemAt(address)).code, address).toBe(code);
      expect((await problemAt(cases[0][1])).wayOut).toMatch(/^Check the password.*ACL users\.$/);
    });

    test('watches a ReadOnce value come and go', async () => {
      const { ask } = engineForTest();
      await ask('open', { inputs: [url()] });
      const look = async () =>
        (await ask('watch', { user })).changes.map(({ change, key, page }) => [change, key, page]);
      await look();
      server.cli('-n', 3, 'HSET', readOnce.hash, 'View_items/9', '{}');
      expect(await look()).toEqual([['added', 'View', 'items/9']]);
      server.cli('-n', 3, 'HDEL', readOnce.hash, 'View_items/9');
      expect(await look()).toEqual([['removed', 'View', 'items/9']]);
    });

    test('reads a hash of many fields once each, and keeps what had arrived when the connection is lost', async () => {
      const fill = `for n = 1, 2000 do redis.call('HSET', string.format('%032X', n), 'LastAccessTime', n)
      redis.call('HSET', '@1', 'View_items/' .. n, '{}') end`;
      server.cli('-n', 5, 'EVAL', fill, 0);
      const { ask } = engineForTest();
      expect(await ask('open', { inputs: [url('5')] })).toMatchObject({ entries: 4000, partial: false });
      const relay = await startRelay(server.port, 30_000);
      onTestFinished(relay.stop);
      const summary = await ask('open', { inputs: [`redis://${reader}@127.0.0.1:${relay.port}/5`] });
      expect(summary).toMatchObject({ partial: true, sources: [{ problem: { code: 'connection-lost' } }] });
    });
  },
);
