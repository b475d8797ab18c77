import { join } from 'node:path';
import { describe, it } from 'vitest';
import { common } from '../../resources/texts/common.ts';
import { rehearse } from '../../resources/texts/rehearse.ts';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { installation, samples } from '../support/samples.ts';

const week = ['pleasanter.dump', 'Parameters'].map((name) => join(samples, 'weeks/ordinary', name));

describe.runIf(hasChromium('the Rehearse screen'))('the Rehearse screen', () => {
  const openWindow = useChromium();

  it('rehearses a move, recommends a setting, and hands the result to the report', async () => {
    const { page } = await openWindow({ inputs: week });
    await page.getByRole('link', { name: rehearse.title.en, exact: true }).click();
    await page.getByRole('cell', { name: '1,440 min' }).waitFor();
    await page.getByLabel(rehearse.store.en).selectOption('Redis');
    await page.getByRole('button', { name: rehearse.recommend.en }).click();
    const added = page.getByRole('region', { name: rehearse.added.en });
    await added.getByRole('row', { name: /Logged out.*cookie keys/ }).waitFor();
    await page.getByRole('article').filter({ hasText: 'ineffective-lock' }).waitFor();
    await page.getByRole('region', { name: rehearse.recommendation.en }).waitFor();
    await expectAccessible(page);

    await page.getByRole('link', { name: 'RetentionPeriod 10080 (7 days)', exact: true }).click();
    await page.getByText('People would never have been logged out').waitFor();
    await eventually(() => page.getByLabel(rehearse.retention.en).inputValue()).toBe('10080');
    await page.getByRole('button', { name: rehearse.addToReport.en }).click();
    await page.getByRole('button', { name: rehearse.inReport.en }).click();
    const preview = page.frameLocator('iframe');
    await preview.getByText('People would never have been logged out').waitFor();
    await page.getByLabel(rehearse.title.en, { exact: true }).uncheck();
    await eventually(() => preview.getByText('would never have been logged out').count()).toBe(0);
  }, 120_000);

  it('is reached from the remedy of a verdict, and of a group of incidents (ja)', async () => {
    const { page } = await openWindow({ inputs: week, locale: 'ja' });
    await page.getByRole('button', { name: /ビューを保存しない設定/ }).click();
    await page.getByRole('link', { name: /^事前確認: .*ビューの保存種別/ }).click();
    await page
      .getByRole('region', { name: rehearse.avoided.ja })
      .getByText('ビューを保存しない設定')
      .waitFor();
    await page.getByLabel(rehearse.nodes.ja).fill('2');
    await page.keyboard.press('Enter');
    await page.getByRole('region', { name: rehearse.added.ja }).getByText('別のノード').first().waitFor();
    await page.getByLabel(common.release.ja, { exact: true }).fill('最新');
    await page.keyboard.press('Enter');
    await page.getByText('「最新」はバージョンとして指定できません').waitFor();

    await page.evaluate(
      () => (location.hash = '#/investigate?symptom=logged-out&user=8&when=2026-11-13 09:20'),
    );
    await page.getByRole('link', { name: /^事前確認: RetentionPeriod 10080/ }).click();
    await page.getByText('強制ログアウトは、').waitFor();
  }, 120_000);

  it('tries the stored entries (ja, dark)', async () => {
    const { inputs } = installation('healthy');
    const { page } = await openWindow({ inputs, locale: 'ja', colorScheme: 'dark' });
    await page.getByRole('link', { name: rehearse.title.ja, exact: true, disabled: false }).waitFor();
    await page.keyboard.press('Alt+r');
    for (const [store, words] of [
      ['Redis', '保存値 91 件のうち 16 件'],
      ['MySQL', '保存値 91 件に、移行先で扱えないものはありません'],
    ]) {
      await page.getByLabel(rehearse.store.ja).selectOption(store);
      await page.getByRole('button', { name: rehearse.run.ja }).click();
      await page.getByText(words).waitFor();
      await expectAccessible(page);
    }
  }, 120_000);
});
