import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { available, findProgram } from '../../support/available.ts';
import { loupe, parseLines, program, startLoupe, tempIn, testFolder } from '../../support/cli.ts';
import {
  addRedisReader,
  database,
  loadPostgres,
  loadRedis,
  password,
  reader,
  redisSample,
  sorted,
} from '../../support/live-samples.ts';
import { startGuardedPostgres, startGuardedRedis, startSshd, tools } from '../../support/live-servers.ts';
import { installation, samples } from '../../support/samples.ts';
import { freePort, installed, until } from '../../support/servers.ts';

const isThere = available(
  'PostgreSQL, Redis, sshd, openssl and script',
  installed.postgres && installed.redis && tools.sshd && tools.openssl && findProgram('script'),
  'commands on live stores',
);

describe.runIf(isThere)('commands on live stores', () => {
  const hashes = redisSample();
  const rows = installation('redis').entries.filter(({ store }) => store === 'rdb');
  let postgres, redis, sshd;
  const databaseUrl = (login = reader) => `postgres://${login}@127.0.0.1:${postgres.port}/${database}`;
  const redisUrl = () => `redis://${reader}@127.0.0.1:${redis.port}`;

  beforeAll(async () => {
    [postgres, redis, sshd] = await Promise.all([
      startGuardedPostgres(),
      startGuardedRedis(),
      startSshd('open sesame'),
    ]);
    loadPostgres(postgres, 'redis');
    addRedisReader(redis);
    loadRedis(redis, hashes);
  });
  afterAll(() => Promise.all([postgres, redis, sshd].map((server) => server?.stop())));

  async function entries(args, options) {
    const { status, stdout, stderr } = await loupe(['entries', ...args, '--json', '--reveal'], options);
    expect(status, stderr).toBe(0);
    return sorted(parseLines(stdout));
  }

  test('a Parameters folder connects only when asked, and then makes one case of both stores', async () => {
    const folder = join(testFolder(), 'Parameters');
    cpSync(join(samples, 'redis/Parameters'), folder, { recursive: true });
    const UserConnectionString = `Server=127.0.0.1;Port=${postgres.port};Database=#ServiceName#;UID=loupe_reader;PWD="${password}"`;
    writeFileSync(join(folder, 'Rds.json'), JSON.stringify({ Dbms: 'PostgreSQL', UserConnectionString }));
    writeFileSync(join(folder, 'Kvs.json'), '{}');
    const env = {
      [`${database}_Kvs_ConnectionStringForSession`]: `127.0.0.1:${redis.port},user=loupe_reader,password=${password}`,
    };
    const logged = postgres.log();
    expect((await loupe(['check', folder], { env })).stderr).toContain('no-sessions');
    expect(postgres.log()).toBe(logged);
    expect(await entries([folder, '--connect'], { env })).toMatchObject(sorted([...rows, ...hashes]));
  });

  test('makes no case if one store fails, and repeats no password', async () => {
    const port = await freePort();
    const { status, stdout, stderr } = await loupe([
      'check',
      databaseUrl(),
      `redis://${reader}@127.0.0.1:${port}`,
    ]);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(`Nothing accepts connections at 127.0.0.1:${port}`);
    expect(stderr).not.toContain(password.slice(0, 6));
  });

  test('tells where a connection came from, but not a host that the user did not type', async () => {
    const [folder, port] = [testFolder(), await freePort()];
    const UserConnectionString = `Server=127.0.0.1;Port=${port};UID=loupe_reader`;
    writeFileSync(join(folder, 'Rds.json'), JSON.stringify({ UserConnectionString }));
    const { stderr } = await loupe(['check', folder, '--connect']);
    expect(stderr).toContain('From Rds.json');
    expect(stderr).toContain(`Nothing accepts connections at ••••••:${port}`);
    expect(stderr).not.toContain('127.0.0.1');
  });

  test('takes the password from the environment, and keeps it and the host out of the case', async () => {
    const out = join(testFolder(), 'live.loupe');
    const { status, stdout } = await loupe(['import', databaseUrl('loupe_reader'), '--out', out, '--json'], {
      env: { PGPASSWORD: password },
    });
    expect(status).toBe(0);
    expect(stdout + readFileSync(out)).not.toMatch(
      new RegExp(`${password.slice(0, 6)}|127.0.0.1:${postgres.port}`),
    );
  });

  test('asks for the password at a terminal, again if it is wrong, and never shows it', async () => {
    const command = `"${process.execPath}" "${program}" peek --lang en ${databaseUrl('loupe_reader')}`;
    const terminal = spawn('script', ['-qec', command, '/dev/null']);
    let screen = '';
    terminal.stdout.on('data', (data) => (screen += data));
    for (const [index, typed] of ['mistyped', password].entries()) {
      await until(() => screen.split('Password (').length > index + 1);
      terminal.stdin.write(`${typed}\r`);
    }
    expect((await once(terminal, 'close'))[0], screen).toBe(0);
    expect(screen).toContain('Sessions');
    expect(screen).not.toMatch(/mistyped|Tr0ub4/);
  });

  test('watch prints each change as it happens, masked, and leaves no case behind', async () => {
    const temp = testFolder();
    const browser = 'A'.repeat(32);
    const { child, ended } = startLoupe(
      ['watch', databaseUrl(), redisUrl(), '--user', '2', '--every', '0.2', '--json'],
      { env: tempIn(temp) },
    );
    let [output, remarks] = ['', ''];
    child.stdout.on('data', (text) => (output += text));
    child.stderr.on('data', (text) => (remarks += text));
    await until(() => remarks.includes('Watching'));
    redis.cli('HSET', browser, 'View_items/5', '{"Search":"社外秘"}');
    postgres.sql(
      `INSERT INTO "SysLogs" ("SessionGuid", "SysLogType", "Ver", "Creator", "Updator") VALUES ('${browser}', 10, 1, 0, 2)`,
    );
    await until(() => output.includes('found'));
    redis.cli('DEL', browser);
    await until(() => output.includes('removed'));
    child.kill();
    await ended;
    expect(readdirSync(temp)).toEqual([]);
    expect(parseLines(output)).toMatchObject([
      { change: 'found', store: 'redis', owner: 'new-1', key: 'View', page: 'items/5', before: null },
      { change: 'removed', owner: 'new-1', after: null },
    ]);
    expect(output).not.toMatch(/社外秘|AAAA/);
  });

  describe('through SSH', () => {
    const tunnel = (key = sshd.key) => `?ssh=${sshd.user}@127.0.0.1:${sshd.port}&sshKey=${key}`;
    const logins = () => sshd.log().split('Accepted publickey').length;

    function homeKnowing(key) {
      const home = testFolder();
      const file = join(home, '.ssh/known_hosts');
      mkdirSync(join(home, '.ssh'));
      writeFileSync(file, key ? `[127.0.0.1]:${sshd.port} ${key}` : '');
      execFileSync('ssh-keygen', ['-H', '-f', file], { stdio: 'ignore' });
      return { HOME: home };
    }

    test('reads both stores, with TLS inside the tunnel, given the fingerprint and a passphrase', async () => {
      const options = `${tunnel(sshd.lockedKey)}&sshHostKey=${sshd.fingerprint}`;
      const inputs = [`${databaseUrl()}${options}&ca=${postgres.ca}`, redisUrl() + options];
      const env = { ...homeKnowing(), LOUPE_SSH_PASSWORD: 'open sesame' };
      const before = logins();
      expect(await entries(inputs, { env })).toMatchObject(sorted([...rows, ...hashes]));
      expect(logins()).toBeGreaterThan(before);
    });

    test('trusts known_hosts, and logs in nowhere whose key is unknown or changed', async () => {
      expect(await entries([redisUrl() + tunnel()], { env: homeKnowing(sshd.olderHostKey) })).toHaveLength(
        hashes.length,
      );
      const before = logins();
      const refusal = async (options, key) =>
        (await loupe(['check', redisUrl() + options], { env: homeKnowing(key) })).stderr;
      const unknown = await refusal(tunnel());
      expect(unknown).toContain('unknown-host-key');
      expect(unknown).toContain(sshd.fingerprint);
      expect(await refusal(tunnel(), readFileSync(`${sshd.strangeKey}.pub`, 'utf8'))).toContain(
        'changed-host-key',
      );
      expect(await refusal(`${tunnel()}&sshHostKey=SHA256:${'A'.repeat(43)}`, sshd.hostKey)).toContain(
        'changed-host-key',
      );
      expect(await refusal(tunnel(sshd.strangeKey), sshd.hostKey)).toContain('wrong-ssh-password');
      expect(logins()).toBe(before);
    });

    test('takes an agent that is not running for a failed login', async () => {
      const env = { ...homeKnowing(sshd.hostKey), SSH_AUTH_SOCK: join(testFolder(), 'gone') };
      expect((await loupe(['check', redisUrl() + tunnel('')], { env })).stderr).toContain(
        'wrong-ssh-password',
      );
    });

    test('tells a store that the SSH server cannot reach from a failed login', async () => {
      const { stderr } = await loupe(['check', `redis://127.0.0.1:${await freePort()}${tunnel()}`], {
        env: homeKnowing(sshd.hostKey),
      });
      expect(stderr).toContain('not-forwarded');
    });
  });
});
