import { describe, expect, test } from 'vitest';
import { eventually, hasChromium, useChromium } from '../support/browser.ts';

describe.runIf(hasChromium('the tour of every screen'))('a tour of every screen', () => {
  const openWindow = useChromium();

  // A request that the policy blocks is logged as an error, which fails the test too.
  test('makes no request beyond the host, and fits a 1366×768 screen at 150%', async () => {
    const viewport = { width: 900, height: 460 };
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { page } = await openWindow({ locale: 'ja', viewport, deviceScaleFactor: 1.5, permissions });
    const addresses = [];
    page.context().on('request', (request) => addresses.push(request.url()));
    page.on('websocket', (socket) => addresses.push(socket.url()));
    page.on('download', (download) => addresses.push(download.url().replace(/^blob:/, '')));
    await page.reload();
    const click = (name) => page.getByRole('button', { name }).first().click();
    const download = (name) => Promise.all([page.waitForEvent('download'), click(name)]);

    await click(/障害が重なった日/);
    await page.getByRole('article').first().waitFor();
    const rail = await page.getByRole('navigation', { name: '画面' }).getByRole('link').all();
    expect(rail.length).toBeGreaterThanOrEqual(10);
    for (const link of rail) {
      const title = await link.innerText();
      await link.click();
      await eventually(() => page.title()).toContain(title.trim());
      await eventually(() => page.getByRole('main').innerText()).toMatch(/(\S\s*){60}/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), title).toBe(viewport.width);
    }
    await page.getByRole('link', { name: '保存値', exact: true }).first().click();
    await page.getByRole('row').nth(2).click();
    for (const keys of ['Control+k', 'Shift+?']) {
      await page.getByRole('link', { name: '概要', exact: true }).first().click();
      await page.keyboard.press(keys);
      await page.getByRole('dialog').press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
    await page.getByRole('link', { name: 'レポート', exact: true }).first().click();
    await page.frameLocator('iframe').getByRole('heading').first().waitFor();
    await download(/^レポートを保存/);
    await click('Markdown');
    await click(/^コピー/);
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^# /);
    await download(/^保存$/);

    expect(addresses.length).toBeGreaterThan(5);
    const hosts = addresses.filter((url) => !url.startsWith('data:')).map((url) => new URL(url).host);
    expect([...new Set(hosts)]).toEqual([new URL(page.url()).host]);
  }, 180_000);
});
