import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { root } from '../support/samples.ts';

const sample = (name) => join(root, 'test/samples/aspnet', name);

describe.runIf(hasChromium('ASP.NET’s remedies in the window'))('ASP.NET’s remedies', () => {
  const openWindow = useChromium();

  it('scripts a dead lock, and folds general advice away until it is asked for', async () => {
    const { page } = await openWindow({ inputs: [sample('field/redis-lock-of-dead-request/input')] });
    const lock = page.getByRole('article', { name: 'Stale lock' });
    await lock.getByRole('button', { name: 'Remedy script' }).click();
    await eventually(() => page.getByRole('textbox', { name: 'Remedy script' }).inputValue()).toContain(
      '_Write_Lock',
    );
    await eventually(() => page.getByRole('dialog').innerText()).toMatch(
      /Covers 1 session\..*real session ids/s,
    );
    await page.keyboard.press('Escape');

    const advice = page.getByRole('article', { name: 'Session id not bound to its client' });
    expect(await advice.count()).toBe(0);
    await page.getByRole('button', { name: /^Advice/ }).click();
    await advice.waitFor();
    await expectAccessible(page);
    await page.evaluate(() => (location.hash = '#/overview?finding=unbound-id'));
    await eventually(() => advice.innerText()).toContain('sessionIDManagerType');
  });

  it('puts item and class names in the report on request', async () => {
    const { page } = await openWindow({ inputs: [sample('ASPStateTempSessions.csv')] });
    await page.getByRole('navigation').getByRole('link', { name: 'Report' }).click();
    await page.getByRole('button', { name: 'Markdown' }).click();
    const preview = () => page.getByRole('textbox', { name: /Exactly what will leave/ }).inputValue();
    await eventually(preview).toContain('item-');
    expect(await preview()).not.toContain('SearchResult');
    await page.getByRole('checkbox', { name: 'Keep item and class names' }).check();
    await eventually(preview).toContain('SearchResult');
  });
});
