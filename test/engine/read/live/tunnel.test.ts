import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { available } from '../../../support/available.ts';
import { database, loadMariadb, reader } from '../../../support/live-samples.ts';
import { startGuardedMariadb, startGuardedRedis, startSshd, tools } from '../../../support/live-servers.ts';
import { installed } from '../../../support/servers.ts';
import { startTdsStandIn } from './tds-stand-in.ts';
import { problemAt } from './tour.ts';

const isThere = available(
  'MariaDB, Redis, sshd and openssl',
  installed.mariadb && installed.redis && tools.sshd && tools.openssl,
  'each driver in a tunnel',
);

describe.runIf(isThere)('through SSH', () => {
  let sshd, tunnel;
  beforeAll(async () => {
    sshd = await startSshd('');
    tunnel = `ssh=${sshd.user}@127.0.0.1:${sshd.port}&sshKey=${sshd.key}&sshHostKey=${sshd.fingerprint}`;
  });
  afterAll(() => sshd?.stop());

  test('MariaDB, in clear and with TLS', async () => {
    const server = await startGuardedMariadb();
    onTestFinished(server.stop);
    loadMariadb(server, 'mysql-container');
    const url = `mysql://${reader}@127.0.0.1:${server.port}/${database}?${tunnel}`;
    expect(await problemAt(url)).toBeNull();
    expect(await problemAt(`${url}&ca=${server.ca}`)).toBeNull();
  });

  test('a Redis with TLS that lacks HELLO, as those before version 6 do', async () => {
    const server = await startGuardedRedis(['rename-command HELLO ""']);
    onTestFinished(server.stop);
    expect(await problemAt(`rediss://127.0.0.1:${server.tlsPort}?${tunnel}&ca=${server.ca}`)).toBeNull();
  });

  test('SQL Server’s driver gets as far as finding no table in a stand-in', async () => {
    const server = await startTdsStandIn(() => []);
    onTestFinished(server.stop);
    expect((await problemAt(`mssql://u:p@127.0.0.1:${server.port}/d?${tunnel}`)).code).toBe('missing-table');
  });
});
