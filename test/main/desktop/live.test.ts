import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { available } from '../../support/available.ts';
import { startDesktop } from '../../support/electron.ts';
import { addRedisReader, loadRedis, password, redisSample } from '../../support/live-samples.ts';
import { startGuardedRedis, tools } from '../../support/live-servers.ts';
import { installed } from '../../support/servers.ts';

const hasRedis = available('Redis and openssl', installed.redis && tools.openssl, 'recovery of a live case');

test.runIf(hasRedis)('a live case comes back under the settings of its Parameters folder', async () => {
  const redis = await startGuardedRedis();
  onTestFinished(() => redis.stop());
  addRedisReader(redis);
  loadRedis(redis, redisSample().slice(0, 3));
  const { api, call, home, killEngine } = await startDesktop();
  const hosts = `127.0.0.1:${redis.port}`;
  const folder = join(home, 'Parameters');
  mkdirSync(folder);
  writeFileSync(join(folder, 'Kvs.json'), JSON.stringify({ ConnectionStringForSession: hosts }));
  writeFileSync(join(folder, 'Session.json'), '{"RetentionPeriod": 7, "UseKeyValueStore": true}');

  const folders = await api.receive([{ realPath: folder }]);
  const { kept } = (await call('connectionForms', { folders })).value.find(({ kind }) => kind === 'redis');
  const fields = { kind: 'redis', hosts, user: 'loupe_reader', password };
  expect((await call('connect', { forms: [{ fields, kept }] })).ok).toBe(true);
  await killEngine();
  expect(await api.reopen('en')).toEqual({ ok: true, value: null });
  const { settings } = (await call('status')).value.summary;
  expect(settings.find(({ name }) => name === 'Session.RetentionPeriod').value).toBe(7);
});
