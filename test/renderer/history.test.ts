import { describe, expect, it } from 'vitest';
import { week } from '../engine/api/history/weeks.ts';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';

describe.runIf(hasChromium('incidents and past stores'))('the history in the window', () => {
  const openWindow = useChromium();

  it('leads from the Overview to the cause of the logouts, its people and one verdict', async () => {
    const { page } = await openWindow({ inputs: week('short-retention').inputs });
    const text = () => page.getByRole('main').innerText();
    await page
      .getByRole('button', { name: /expiry after RetentionPeriod cost \d+ people their logins/ })
      .click();
    const people = page.getByRole('table', { name: 'People affected' });
    await eventually(() => people.getByRole('row').count()).toBeGreaterThan(15);
    expect(await text()).toContain('Raise RetentionPeriod in Session.json, which was 2 h');
    expect(await text()).toMatch(/The log explains \d+ of/);
    await expectAccessible(page);
    const incident = people.getByRole('link', { name: /Logged out/ }).last();
    await incident.hover();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await incident.click();
    await eventually(text).toContain('Decided by step');
    // A login has no page.
    expect(await page.getByRole('heading', { level: 3, name: 'Page', exact: true }).count()).toBe(0);
    await page.goBack();
    await eventually(async () => (await incident.boundingBox())?.y).toBeLessThan(720);
  });

  it('shows the store of a past moment, and returns to the capture', async () => {
    const { page } = await openWindow({ inputs: week('ordinary').inputs });
    const text = () => page.getByRole('main').innerText();
    await page.getByRole('navigation').getByRole('link', { name: 'Entries' }).click();
    await eventually(text).toContain('2026-11-16 16:');
    await page.getByLabel('As of').fill('11/11 12:00');
    await page.keyboard.press('Enter');
    await eventually(text).toContain('This is the store at 2026-11-11 12:00:00');
    await page.getByText('(the log does not tell the value)').first().click();
    await eventually(text).toContain('From the log');
    expect(await text()).not.toContain('2026-11-16 16:');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Back to the capture' }).click();
    await eventually(text).toContain('2026-11-16 16:');
  });
});
