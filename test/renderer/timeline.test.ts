import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { common } from '../../resources/texts/common.ts';
import { timeline } from '../../resources/texts/timeline.ts';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { samples } from '../support/samples.ts';

describe.runIf(hasChromium('the Timeline screen'))('the Timeline screen', () => {
  const openWindow = useChromium();
  const inputs = [join(samples, 'guid-cookie')];

  it('opens at a moment, and is walked and zoomed by keyboard and mouse', async () => {
    const { page } = await openWindow({ inputs });
    await page.waitForURL(/overview/);
    const at = Date.parse('2026-10-06T10:36:51.000+09:00');
    await page.evaluate((hash) => (location.hash = hash), `#/timeline?user=5&at=${at}&owner=browser-17`);
    const detail = page.getByRole('region', { name: timeline.detail.en });
    const [chart, events] = [
      page.getByRole('slider', { name: timeline.chart.en }),
      page.getByRole('listbox').getByRole('option'),
    ];
    await detail.getByText('The application started').waitFor();
    // The event after the one asked about is in view too.
    const [next, list] = [await events.last().boundingBox(), await page.getByRole('listbox').boundingBox()];
    expect(next.y + next.height / 2).toBeLessThan(list.y + list.height);
    await expectAccessible(page);

    await chart.press('ArrowRight');
    await detail.getByText('The daily clean-up').waitFor();
    await detail.getByText(timeline.inferred.en).waitFor();
    await chart.press('ArrowDown');
    await detail.getByText('was issued or renewed').waitFor();

    await chart.press('0');
    await events.filter({ hasText: 'from browser-37 to browser-43' }).waitFor();
    const all = await events.count();
    await chart.press('+');
    await eventually(() => events.count()).toBeLessThan(all);
    await page.getByRole('button', { name: timeline.fit.en }).click();
    await eventually(() => events.count()).toBe(all);

    const { x, y, width } = await chart.boundingBox();
    await page.mouse.move(x + 2, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + width / 10, y + 10);
    await page.mouse.up();
    await eventually(() => events.filter({ hasText: '10-06' }).count()).toBe(0);
    await events.filter({ hasText: 'logged in' }).click();
    await detail.getByRole('link', { name: '鈴木 太一' }).first().click();
    await eventually(() => page.url()).toContain('entries');
    await page.goBack();
    await detail.getByText('the GUID was rotated').waitFor();
  }, 120_000);

  it('finds a person by login, and hides a kind of event (ja, dark)', async () => {
    const { page } = await openWindow({ inputs, locale: 'ja', colorScheme: 'dark' });
    await page.getByRole('navigation').getByRole('link', { name: timeline.title.ja }).click();
    await page.getByRole('main').getByRole('button', { name: common.user.ja, exact: true }).click();
    await page.getByRole('listbox').getByRole('option').first().waitFor();
    await expectAccessible(page);
    await page.getByRole('main').getByRole('combobox').fill('kato');
    await eventually(() => page.getByRole('listbox').getByRole('option').count()).toBe(1);
    await page.keyboard.press('Enter');

    const requests = page.getByRole('listbox').getByRole('option').filter({ hasText: 'にアクセス' });
    await requests.first().waitFor();
    await page.getByRole('button', { name: timeline.request.ja, exact: true }).click();
    await eventually(() => requests.count()).toBe(0);
    await expectAccessible(page);
  }, 120_000);

  it('is used by keyboard alone from the moment it opens', async () => {
    const { page } = await openWindow({ inputs });
    await page.waitForURL(/overview/);
    await page.keyboard.press('Alt+6');
    await page.locator('[role=slider]:focus').press('Shift+Tab');
    await page.keyboard.press('Enter');
    await page.locator('main input:focus').fill('kato');
    await page.keyboard.press('Enter');
    await page.getByRole('slider', { name: timeline.chart.en }).and(page.locator(':focus')).press('Home');
    await eventually(() => page.url()).toContain('event=0');
    const events = page.getByRole('listbox').getByRole('option');
    const all = await events.count();
    await page.getByRole('listbox').press('+');
    await eventually(() => events.count()).toBeLessThan(all);
  }, 120_000);
});
