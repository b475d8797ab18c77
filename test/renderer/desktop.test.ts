import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { forgetRecentCases } from '../../src/main/recent-cases.ts';
import { available } from '../support/available.ts';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { showInChromium, startDesktop } from '../support/electron.ts';
import { addRedisReader, loadRedis, password, redisSample } from '../support/live-samples.ts';
import { startGuardedRedis, tools } from '../support/live-servers.ts';
import { installation, samples } from '../support/samples.ts';
import { installed } from '../support/servers.ts';

const { inputs } = installation('bad-day');

describe.runIf(hasChromium('the page in the desktop shell'))('the page in the desktop shell', () => {
  const openWindow = useChromium();

  async function openDesktop(args = []) {
    const { page } = await openWindow();

    const desktop = await startDesktop({ args });
    await showInChromium(desktop, page);
    const click = (name) => page.getByRole('button', { name, exact: true }).click();
    return { ...desktop, page, click };
  }

  test('asks before a note is lost, recovers it from a crash, and lists the saved case', async () => {
    const { app, page, click, dialog, home, menuItem, killEngine } = await openDesktop(inputs);
    await page.getByRole('link', { name: 'Investigate', exact: true }).first().click();
    const notebook = page.getByRole('complementary');
    await notebook.getByRole('textbox').fill('再現を確認');
    await notebook.getByRole('button', { name: /^Add/ }).click();
    const note = notebook.getByRole('listitem').getByText('再現を確認');
    await note.waitFor();

    await killEngine();
    await click('Reopen the case');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await note.waitFor();

    const question = page.getByRole('dialog', { name: 'Save this case first?' });
    app.emit('second-instance', {}, [], '', { inputs: installation('healthy').inputs });
    await question.waitFor();
    await expectAccessible(page);
    await click('Cancel');
    await note.waitFor();

    dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(home, '障害 1.loupe') });
    menuItem('Close Case').click();
    await question.getByRole('button', { name: 'Save', exact: true }).click();
    await page.getByRole('region', { name: 'Recent cases' }).waitFor();
    await expectAccessible(page);
    await page.getByRole('button', { name: /^障害 1/ }).click();
    await page.getByRole('link', { name: 'Investigate', exact: true }).first().click();
    await note.waitFor();
    await page.getByRole('combobox', { name: 'Language' }).selectOption('ja');
    await eventually(() => menuItem('ケースを保存…')?.enabled).toBe(true);
  }, 120_000);

  test('goes on simulating after the case is saved over its own file', async () => {
    const { page, click, dialog, home, menuItem } = await openDesktop(inputs);
    const rail = (name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
    dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(home, 'own.loupe') });
    await click('Save');
    await rail('Open');
    await page.getByRole('button', { name: /^own/ }).click();
    await page.waitForURL(/overview/);
    await rail('Simulator');
    dialog.showOpenDialog.mockResolvedValue({ filePaths: [join(samples, 'redis/monitor.log.gz')] });
    await click('Open a script or log…');
    const side = page.getByRole('region', { name: 'Redis', exact: true });
    await side.getByText('@AspNetCoreDataProtectionKeys').first().waitFor();

    menuItem('Save Case…').click();
    await eventually(() => dialog.showSaveDialog.mock.calls.length).toBe(2);
    await page.getByRole('button', { name: 'Saved', disabled: false }).waitFor();
    await page.getByRole('option').filter({ hasText: 'TempFile_' }).first().click();
    await eventually(() => side.innerText()).toContain('no page can restore it');
  }, 120_000);

  test('opens a recent case that another host has since taken off the list', async () => {
    const { page, click, dialog, home } = await openDesktop(inputs);
    dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(home, 'own.loupe') });
    await click('Save');
    await page.getByRole('navigation').getByRole('link', { name: 'Open' }).click();
    const recent = page.getByRole('button', { name: /^own/ });
    await recent.waitFor();
    forgetRecentCases();
    await recent.click();
    await eventually(() => page.url()).toContain('overview');
  }, 120_000);

  const hasRedis = available('Redis and openssl', installed.redis && tools.openssl, 'remembered passwords');

  test.runIf(hasRedis)(
    'remembers a password when asked, for its own server alone',
    { timeout: 120_000 },
    async ({ onTestFinished }) => {
      const redis = await startGuardedRedis();
      onTestFinished(() => redis.stop());
      addRedisReader(redis);
      loadRedis(redis, redisSample().slice(0, 3));
      const { api, call, page, click, home, safeStorage } = await openDesktop();
      const fields = { kind: 'redis', hosts: `127.0.0.1:${redis.port}`, user: 'loupe_reader', tls: 'auto' };
      const connectWith = async (changes) =>
        (await call('connect', { forms: [{ fields: { ...fields, ...changes } }] })).ok;

      await page.getByRole('link', { name: 'Connect', exact: true }).click();
      await page.getByRole('checkbox', { name: 'Database' }).uncheck();
      await page.getByRole('checkbox', { name: 'Redis' }).check();
      await page.getByLabel(/^Host/).fill(fields.hosts);
      await page.getByLabel(/^User/).fill(fields.user);
      await page.getByLabel('Password', { exact: true }).fill(password);
      await page.getByRole('checkbox', { name: /^Remember/ }).check();
      await click('Connect and read');
      await page.waitForURL(/overview/);
      expect(await api.rememberedConnections()).toEqual([{ fields, passwords: ['password'] }]);
      expect((await api.standing()).unsaved).toBe(true);
      for (const file of readdirSync(home, { recursive: true, withFileTypes: true }).filter((each) =>
        each.isFile(),
      ))
        expect(readFileSync(join(file.parentPath, file.name)).includes(password), file.name).toBe(false);
      expect(await connectWith({ hosts: `localhost:${redis.port}` })).toBe(false);

      await page.goto(page.url().replace(/#.*/, '#/connect?view=form'));
      const name = `redis://loupe_reader@${fields.hosts}`;
      await click(name);
      await expectAccessible(page);
      await click('Connect and read');
      await click('Don’t save');
      await page.waitForURL(/overview/);
      await page.goBack();
      await click('Connection');
      await click(`Forget ${name}`);
      await eventually(api.rememberedConnections).toEqual([]);
      expect(await connectWith({})).toBe(false);

      if (process.platform === 'linux')
        safeStorage.encryptStringAsync.mockResolvedValue(Buffer.from('v10 weak'));
      else safeStorage.isAsyncEncryptionAvailable.mockResolvedValue(false);
      expect(await api.rememberedConnections()).toBeNull();
      expect(await api.rememberConnection({ ...fields, password })).toBe(false);
    },
  );
});
