import { describe, expect, it } from 'vitest';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { installation } from '../support/samples.ts';

describe.runIf(hasChromium('the shell of the window'))('the shell', () => {
  const openWindow = useChromium();
  const { inputs } = installation('bad-day');

  it('corrects a setting, refuses nonsense, and takes the correction back', async () => {
    const { page } = await openWindow({ inputs });
    await page.getByRole('button', { name: 'Sources and settings' }).click();
    const row = page.getByRole('row').filter({ hasText: 'Session.RetentionPeriod' });
    await row.getByRole('button', { name: /^Correct/ }).click();
    await row.getByRole('textbox').fill('soon');
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').getByRole('alert').waitFor();
    await row.getByRole('textbox').fill('5');
    await page.keyboard.press('Enter');
    await eventually(() => row.textContent()).toContain('Given by you');
    await row.getByRole('button', { name: /^Take back/ }).click();
    await eventually(() => row.textContent()).toContain('From a source');
  });

  it('finds a finding with Ctrl+K, and ignores the Enter that ends a conversion', async () => {
    const { page } = await openWindow({ inputs });
    await page.getByRole('article').first().waitFor();
    await page.keyboard.press('Control+k');
    const box = page.getByRole('dialog').getByRole('combobox');
    await box.fill('write-race');
    await eventually(() => page.getByRole('dialog').getByRole('option').count()).toBe(1);
    await expectAccessible(page);
    await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    expect(page.url()).not.toContain('write-race');
    await box.press('Enter');
    const finding = page.getByRole('article').filter({ hasText: 'write-race' });
    await finding.getByText('Remedy', { exact: true }).waitFor();
    await eventually(async () => (await finding.boundingBox()).y).toBeLessThan(720);
  });

  it('returns from a chart’s entries to the same folds and scroll', async () => {
    const { page } = await openWindow({ inputs });
    const firstFinding = page.getByRole('article').first().getByRole('heading').getByRole('button');
    await firstFinding.press('ArrowLeft');
    const bar = page.getByRole('list', { name: 'By owner kind' }).getByRole('link').first();
    await bar.scrollIntoViewIfNeeded();
    await bar.hover();
    const { y } = await bar.boundingBox();
    await bar.click();
    await page.getByRole('button', { name: /^Remove filter Owner kind/ }).waitFor();
    await page.goBack();
    await eventually(async () => (await bar.boundingBox()).y).toBe(y);
    expect(await firstFinding.getAttribute('aria-expanded')).toBe('false');
  });

  it('rewords the engine’s sentences in a chosen language, and remembers it and the theme', async () => {
    const { page } = await openWindow({ inputs });
    await page.getByRole('article').first().waitFor();
    await page.getByRole('combobox', { name: 'Theme' }).selectOption('dark');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('ja');
    await eventually(() => page.getByRole('article').first().getAttribute('aria-label')).toMatch(
      /[ぁ-ヿ一-鿿]/,
    );
    await page.reload();
    await page.getByRole('link', { name: '概要', disabled: false }).waitFor();
    expect(await page.evaluate('getComputedStyle(document.body).colorScheme')).toBe('dark');
  });

  it('saves the case', async () => {
    const { page } = await openWindow({ inputs });
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Save', exact: true }).click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/\.loupe$/);
  });

  it('searches the catalog by an on-screen message with no case open', async () => {
    const { page } = await openWindow();
    await page.getByRole('link', { name: 'Key catalog' }).click();
    await page.getByRole('searchbox').fill('並べ替えることができません');
    await eventually(() => page.getByRole('listbox').getByRole('option').count()).toBeLessThan(4);
    await page.getByRole('article').getByText('Messages on screen').waitFor();
    expect(await page.getByRole('link', { name: 'Show its entries' }).count()).toBe(0);
  });

  it('says so when the host is gone', async () => {
    const { page, stopHost } = await openWindow();
    await page.getByRole('button', { name: 'Choose files' }).waitFor();
    await stopHost();
    expect(await page.getByRole('dialog', { name: /connection .* lost/ }).textContent()).toContain(
      'Start it again',
    );
  });
});
