import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { activity } from '../../resources/texts/activity.ts';
import { common } from '../../resources/texts/common.ts';
import { timeline } from '../../resources/texts/timeline.ts';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { dumpOf } from '../support/dumps.ts';
import { samples } from '../support/samples.ts';

describe.runIf(hasChromium('the chart of the whole site'))('the chart of the whole site', () => {
  const openWindow = useChromium();
  const inputs = ['pleasanter.dump', 'Parameters'].map((name) =>
    join(samples, 'weeks/short-retention', name),
  );

  it('leads from the Overview to the cause and the people in two clicks, and back (ja)', async () => {
    const { page } = await openWindow({ inputs, locale: 'ja' });
    await page.getByRole('navigation').getByRole('link', { name: timeline.title.ja }).click();
    await page.getByRole('link', { name: activity.whyLoggedOut.ja }).click();
    await page.getByText('RetentionPeriod の短縮').first().waitFor();
    expect(
      await page
        .getByRole('listitem')
        .filter({ hasText: /^\s*影響を受けたユーザ/ })
        .getByRole('link')
        .count(),
    ).toBe(20);
    await page.getByRole('link', { name: common.onTimeline.ja }).click();
    await page.getByRole('heading', { name: '2026-11-12 07:00 ～ 2026-11-14 08:00' }).waitFor();
  }, 120_000);

  it('selects a span by mouse and by keyboard, and the incidents follow', async () => {
    const { page } = await openWindow({ inputs });
    await page.getByRole('navigation').getByRole('link', { name: timeline.title.en }).click();
    const chart = page.getByRole('slider', { name: activity.chart.en });
    const shown = async () =>
      Number(/shows (\d+) incidents/.exec(await page.getByRole('main').innerText())?.[1]);
    await chart.waitFor();
    await eventually(shown).toBeGreaterThan(200);
    await expectAccessible(page);

    const { x, y, width } = await chart.boundingBox();
    await page.mouse.move(x + width / 4, y + 50);
    await page.mouse.down();
    await page.mouse.move(x - 50, y + 50);
    await page.mouse.up();
    await page.getByRole('heading', { name: /^2026-11-09 07:00 to 2026-11-11/ }).waitFor();
    await eventually(shown).toBeLessThan(100);

    for (const key of ['Home', 'ArrowRight', 'Enter']) await chart.press(key);
    await page.getByRole('heading', { name: '2026-11-09 08:00 to 2026-11-09 09:00' }).waitFor();
    await eventually(() => chart.getAttribute('aria-valuetext')).toMatch(
      /^2026-11-09 08:00, Requests \d+, People \d+/,
    );
    await chart.press('ArrowRight');
    await page.getByRole('heading', { name: '2026-11-09 09:00 to 2026-11-09 10:00' }).waitFor();
    await chart.press('0');
    await eventually(shown).toBeGreaterThan(200);
  }, 120_000);

  it('opens the verdict of an incident on a person’s timeline, which leads back to the site', async () => {
    const { page } = await openWindow({ inputs });
    await page.waitForURL(/overview/);
    await page.evaluate(() => (location.hash = '#/timeline?user=8'));
    await page.getByRole('option').filter({ hasText: 'Logged out. Cause' }).last().click();
    await page.getByRole('link', { name: timeline.verdict.en }).click();
    await page.getByText('ran out at').first().waitFor();
    await page.goBack();
    await page.getByRole('link', { name: timeline.wholeSite.en }).click();
    await page.getByRole('slider', { name: activity.chart.en }).waitFor();
  }, 120_000);

  it('asks for a person where there is no log', async () => {
    const { page } = await openWindow({ inputs: [dumpOf({ Sessions: [{ Key: 'View' }] })] });
    await page.getByRole('navigation').getByRole('link', { name: timeline.title.en }).click();
    await page.getByText(activity.needsLog.en).waitFor();
    await page.locator('main input:focus').waitFor();
  }, 120_000);
});
