import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { installation } from '../support/samples.ts';

describe.runIf(hasChromium('remedy scripts and export commands in the window'))('Remedies', () => {
  const openWindow = useChromium();
  const permissions = ['clipboard-read', 'clipboard-write'];
  const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

  it("shows, saves and copies a finding's script", async () => {
    const { page } = await openWindow({ inputs: installation('bad-day').inputs, permissions });
    const finding = page.getByRole('article', { name: 'Duplicate key' });
    expect(await finding.getByRole('link', { name: 'Investigate' }).getAttribute('href')).toBe(
      '#/investigate?symptom=site-error',
    );
    await finding.getByRole('button', { name: 'Remedy script' }).click();
    const script = await page.getByRole('textbox', { name: 'Remedy script' }).inputValue();
    expect(script).toContain(`DELETE FROM "Sessions"`);
    await expectAccessible(page);

    const dialog = page.getByRole('dialog');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      dialog.getByRole('button', { name: 'Save' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('duplicate-key.sql');
    expect(readFileSync(await download.path(), 'utf8')).toBe(script);

    await dialog.getByRole('button', { name: 'Look only' }).click();
    await dialog.getByRole('button', { name: 'Copy' }).click();
    await eventually(() => clipboard(page)).toContain('SELECT "SessionGuid"');
    expect(await clipboard(page)).not.toContain('DELETE');

    await page.keyboard.press('Escape');
    const unscripted = page.getByRole('article', { name: 'Write race' });
    await unscripted.getByRole('link', { name: 'Investigate' }).waitFor();
    expect(await unscripted.getByRole('button', { name: 'Remedy script' }).count()).toBe(0);
  });

  it('copies a message with the export commands for the chosen installation', async () => {
    const { page } = await openWindow({ permissions });
    await page.getByRole('button', { name: 'SQL Server', exact: true }).click();
    await page.getByRole('checkbox', { name: 'Sessions are kept in Redis' }).check();
    await page.getByRole('button', { name: 'Show the message' }).click();
    const message = page.getByRole('textbox', { name: 'Message to the customer' });
    await eventually(() => message.inputValue()).toMatch(/capture now.*\nbcp .*redis-cli -h /s);
    await expectAccessible(page);
    await page.getByRole('dialog').getByRole('button', { name: 'Copy the message' }).click();
    await eventually(() => clipboard(page)).toBe(await message.inputValue());
  });
});
