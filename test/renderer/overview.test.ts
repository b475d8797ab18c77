import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { installation, root } from '../support/samples.ts';

const cutInHeader = (page) =>
  page
    .locator('header .clip')
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
    );

describe.runIf(hasChromium('the Overview at a glance'))('the Overview at 1280 by 720', () => {
  const openWindow = useChromium();

  it.each([
    ['en', /^Error\s+伊藤 健\s+Duplicate key.*Remedy script$/s],
    ['ja', /^エラー\s+伊藤 健\s+キーの重複.*スクリプト$/s],
  ])('shows every finding as a line of who, what and the fix (%s)', async (locale, first) => {
    const { page } = await openWindow({ inputs: installation('bad-day').inputs, locale });
    const findings = page.getByRole('article');
    await eventually(async () => (await findings.first().innerText()).trim()).toMatch(first);
    await eventually(() => findings.count()).toBeGreaterThanOrEqual(12);
    const { y, height } = await findings.nth(11).boundingBox();
    expect(y + height).toBeLessThanOrEqual(720);
    expect(await cutInHeader(page)).toEqual([]);
    await expectAccessible(page);
    await findings.first().getByRole('link', { name: '伊藤 健' }).click();
    await page.waitForURL(/user=3/);
  });

  it('leads to entries whose filters name their choices', async () => {
    const { page } = await openWindow({ inputs: installation('bad-day').inputs, locale: 'ja' });
    await page
      .getByRole('list', { name: 'キー別' })
      .getByRole('link', { name: /一覧のビュー/ })
      .click();
    await eventually(() => page.getByRole('grid').innerText()).toMatch(/状況 = (未着手|実施中|完了)/);
  });

  it('cuts nothing off the header of a case with many sources', async () => {
    const { page } = await openWindow({ inputs: [join(root, 'test/samples/field/redis-restarted/input')] });
    await eventually(() => page.getByRole('banner').innerText()).toMatch(/\+\d more/);
    expect(await cutInHeader(page)).toEqual([]);
  });
});
