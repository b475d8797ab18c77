import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { available } from '../support/available.ts';
import { eventually, expectAccessible, hasChromium, pick, useChromium } from '../support/browser.ts';
import { testFolder } from '../support/cli.ts';
import {
  addRedisReader,
  database,
  loadPostgres,
  loadRedis,
  password,
  reader,
  redisSample,
} from '../support/live-samples.ts';
import {
  elsewhere,
  startGuardedPostgres,
  startGuardedRedis,
  startSshd,
  tools,
} from '../support/live-servers.ts';
import { installation, samples } from '../support/samples.ts';
import { installed, startPostgres } from '../support/servers.ts';

const isThere =
  hasChromium('the Connect screen') &&
  available(
    'PostgreSQL, Redis, sshd and openssl',
    installed.postgres && installed.redis && tools.sshd && tools.openssl,
    'the Connect screen',
  );

describe.runIf(isThere)('the Connect screen', { timeout: 180_000 }, () => {
  const openWindow = useChromium();
  let postgres, redis, sshd;

  beforeAll(async () => {
    [postgres, redis, sshd] = await Promise.all([startGuardedPostgres(), startGuardedRedis(), startSshd('')]);
    loadPostgres(postgres, 'redis');
    addRedisReader(redis);
    loadRedis(redis, redisSample());
  });
  afterAll(() => Promise.all([postgres, redis, sshd].map((server) => server?.stop())));

  async function connectScreen(before) {
    const { page } = await openWindow();
    page.setDefaultTimeout(60_000);
    await before?.(page);
    await page.getByRole('link', { name: 'Connect', exact: true }).click();
    const click = (name) => page.getByRole('button', { name }).click();
    return { page, click, mark: page.getByRole('banner').getByRole('link', { name: /Read-only/ }) };
  }

  test('connects from a Parameters folder, watches a person and refreshes', async () => {
    const folder = join(testFolder(), 'Parameters');
    cpSync(join(samples, 'redis/Parameters'), folder, { recursive: true });
    const UserConnectionString = `Server=127.0.0.1;Port=${postgres.port};Database=#ServiceName#;UID=loupe_reader;PWD=stale`;
    writeFileSync(join(folder, 'Rds.json'), JSON.stringify({ Dbms: 'PostgreSQL', UserConnectionString }));
    const ConnectionStringForSession = `127.0.0.1:${redis.port},user=loupe_reader,password=${password}`;
    writeFileSync(join(folder, 'Kvs.json'), JSON.stringify({ ConnectionStringForSession }));
    const { page, click, mark } = await connectScreen();
    const form = page.getByRole('group', { name: 'Database' });

    const logged = postgres.log();
    await pick(page, 'From a Parameters folder', folder);
    await page.getByText('From Kvs.json').waitFor();
    await eventually(() => form.getByLabel('Database name').inputValue()).toBe(database);
    expect(postgres.log()).toBe(logged);
    await click('Connect and read');
    expect(await page.getByRole('alert').innerText()).toContain('did not accept the user name and password');
    await expectAccessible(page);
    await form.getByLabel('Password', { exact: true }).fill(password);
    await page.keyboard.press('Enter');
    await eventually(() => mark.innerText()).toContain(`127.0.0.1:${postgres.port}`);

    await mark.click();
    await page.getByRole('combobox', { name: 'Whose entries?' }).fill('@2');
    await page.getByRole('option', { name: /@2/ }).click();
    await page.getByText(/, as of /).waitFor();
    redis.cli('HSET', '@2', 'Language', 'en');
    await page.getByRole('row', { name: /Added.*@2.*Language/ }).waitFor();
    await expectAccessible(page);
    await click('Stop');

    await click('Connection');
    expect(await form.getByLabel('Password', { exact: true }).inputValue()).toBe('');
    const visited = [];
    page.on('framenavigated', (frame) => visited.push(frame.url()));
    await click('Refresh and compare');
    await expect.poll(() => visited.join(), { timeout: 60_000 }).toContain('#/compare');
  });

  async function fillDatabase(page, fields) {
    const form = page.getByRole('group', { name: 'Database' });
    for (const [label, text] of Object.entries(fields))
      await form.getByLabel(label, { exact: true }).fill(text);
  }
  const typed = () => ({ 'Host and port': `127.0.0.1:${postgres.port}`, 'User name': 'loupe_reader' });

  test('applies nothing of a demo to a server', async () => {
    const { page, click, mark } = await connectScreen(async (page) => {
      await page.getByRole('button', { name: /A bad day/ }).click();
      await page.waitForURL(/overview/);
    });
    await fillDatabase(page, { ...typed(), Password: password });
    await click('Connect and read');
    await mark.waitFor();
    await eventually(() => page.getByRole('banner').innerText()).toContain('Redis');
  });

  test('takes neither password nor Parameters from an open case to another server, or from a closed one', async () => {
    const folder = join(testFolder(), 'case');
    cpSync(installation('healthy').inputs[0], join(folder, 'pleasanter.dump'));
    cpSync(join(samples, 'healthy/Parameters'), join(folder, 'Parameters'), { recursive: true });
    const UserConnectionString = `Server=localhost;Database=${database};UID=loupe_reader;PWD="${password}"`;
    writeFileSync(join(folder, 'Parameters/Rds.json'), JSON.stringify({ UserConnectionString }));
    const { page, click, mark } = await connectScreen(async (page) => {
      await pick(page, 'Choose a folder', folder);
      await page.waitForURL(/overview/);
    });
    await page.getByLabel('Apply the Parameters folder’s settings').waitFor();
    await fillDatabase(page, typed());
    await page.getByText('This is another store').waitFor();
    expect(await page.getByPlaceholder('As supplied').count()).toBe(0);
    await click('Connect and read');
    expect(await page.getByRole('alert').innerText()).toContain('did not accept the user name and password');

    await page.getByRole('link', { name: 'Open', exact: true }).click();
    await click('Close the open case');
    await page.getByRole('button', { name: 'Close the open case' }).waitFor({ state: 'hidden' });
    await page.getByRole('link', { name: 'Connect', exact: true }).click();
    await eventually(() => page.getByLabel('Host and port').inputValue()).toBe('');
    await fillDatabase(page, { ...typed(), Password: password });
    await click('Connect and read');
    await mark.waitFor();
    await eventually(() => page.getByRole('banner').innerText()).toContain('Redis');
  });

  test('asks once before logins in clear, and takes the answer for those servers alone', async () => {
    const bare = await startPostgres();
    onTestFinished(bare.stop);
    bare.client('pg_restore', ['-Ox', '-d', 'postgres', join(samples, 'redis/pleasanter.dump')]);
    const { page, click, mark } = await connectScreen();
    await fillDatabase(page, {
      'Host and port': `${elsewhere}:${bare.port}`,
      'Database name': 'postgres',
      'User name': 'postgres',
    });
    await page.getByLabel('URL or connection string').fill(`redis://${reader}@${elsewhere}:${redis.port}`);
    await click('Fill in');
    await page.getByPlaceholder('As supplied').waitFor();
    await click('Connect and read');
    expect(await page.getByRole('alert').innerText()).toContain('No login was sent');
    await expectAccessible(page);
    await click('Connect without encryption');
    await mark.click();
    await click('Connection');
    const modes = () =>
      page.getByRole('combobox', { name: 'TLS' }).evaluateAll((all) => all.map(({ value }) => value));
    await eventually(modes).toEqual(['off', 'off']);
    await fillDatabase(page, { 'Host and port': 'another' });
    expect(await modes()).toEqual(['auto', 'off']);
  });

  test('takes a pasted URL, and asks before trusting an SSH server', async () => {
    const { page, click, mark } = await connectScreen();
    const tunnel = `ssh=${sshd.user}@127.0.0.1:${sshd.port}&sshKey=${sshd.key}`;
    const box = page.getByLabel('URL or connection string');
    await box.fill(`redis://${reader}@127.0.0.1:${redis.port}?${tunnel}`);
    await box.press('Enter');
    await eventually(() => box.inputValue()).toBe('');
    await page.getByText('Make an account that can only read').click();
    await page.getByText(/ACL SETUSER/).waitFor();
    await click('Connect and read');
    expect(await page.getByRole('alert').innerText()).toContain(sshd.fingerprint);
    await click('trust this key');
    await mark.click();
    await page.getByText(`through SSH 127.0.0.1:${sshd.port}`).waitFor();
  });
});
