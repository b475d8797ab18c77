import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addressIn } from '../../../../src/engine/read/live/address/index.ts';
import { Route } from '../../../../src/engine/read/live/route.ts';
import { available } from '../../../support/available.ts';
import { loupe, testFolder } from '../../../support/cli.ts';
import { elsewhere, startTap } from '../../../support/live-servers.ts';
import { installed, startMariadb, startPostgres, startRedis } from '../../../support/servers.ts';
import { startTdsStandIn } from './tds-stand-in.ts';
import { problemAt } from './tour.ts';

const has = (name) => available(name, installed[name], `clear text to ${name}`);

for (const [scheme, isThere, start, encoding] of [
  ['postgres', has('postgres'), startPostgres],
  ['mysql', has('mariadb'), startMariadb],
  ['redis', has('redis'), startRedis],
  ['mssql', true, () => startTdsStandIn(() => 18456), 'utf16le'],
]) {
  test.runIf(isThere)(`${scheme} on another host gets no login in clear until tls=off`, async () => {
    const server = await start();
    onTestFinished(server.stop);
    const tap = await startTap(server.port);
    onTestFinished(tap.stop);
    const url = `${scheme}://someone:hunter2@${elsewhere}:${tap.port}`;
    const loggedIn = () => tap.sent().includes(Buffer.from('someone', encoding));

    expect(await problemAt(url)).toMatchObject({
      code: 'clear-text',
      wayOut: expect.stringContaining('tls=off'),
    });
    expect(loggedIn()).toBe(false);
    await problemAt(`${url}?tls=off`);
    expect(loggedIn()).toBe(true);
  });
}

test.runIf(has('redis'))('--tls off is the way out for the connections of a Parameters folder', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  redis.client('redis-cli', ['HSET', '@2', 'Language', 'ja']);
  const folder = join(testFolder(), 'Parameters');
  mkdirSync(folder);
  writeFileSync(join(folder, 'Kvs.json'), `{"ConnectionStringForSession": "${elsewhere}:${redis.port}"}`);
  writeFileSync(join(folder, 'Session.json'), '{"UseKeyValueStore": true}');
  const entries = (...more) => loupe(['entries', folder, '--connect', '--json', ...more]);
  expect(await entries()).toMatchObject({ status: 2, stdout: '' });
  expect(await entries('--tls', 'off')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Language'),
  });
});

test('a tunnel lets a login without TLS pass, and the stretch beyond it is noted', () => {
  const route = new Route(addressIn('redis://cache?ssh=me@gateway'));
  route.doWithoutTls(route.address.endpoints[0]);
  expect(route.exposed).toBe(true);
});

test('Encrypt=False, under which SqlClient still encrypts the login, does not turn TLS off', () => {
  expect(addressIn('Data Source=db;UID=u;Encrypt=False').tls).toBe('auto');
});

test.each([
  [{ PGSSLMODE: 'require' }, 'postgres://u@db', { tls: 'verify' }],
  [{ PGSSLMODE: 'require' }, 'mysql://u@db', { tls: 'auto' }],
  [{ PGSSLMODE: 'disable' }, 'postgres://u@db?sslmode=prefer', { tls: 'auto' }],
  [{ PGSSLMODE: 'disable' }, 'postgres://u@db?ca=a.pem', { tls: 'verify' }],
  [{ PGSSLROOTCERT: 'a.pem' }, 'postgres://u@db', { tls: 'auto', authority: { file: 'a.pem' } }],
  [{ PGSSLROOTCERT: 'a.pem' }, 'postgres://u@db?ca=b.pem', { authority: { file: 'b.pem' } }],
  [{ PGSSLROOTCERT: 'system' }, 'postgres://u@db', { tls: 'verify', authority: undefined }],
])('under %o, %s has %o', (variables, url, expected) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect(addressIn(url)).toMatchObject(expected);
});
