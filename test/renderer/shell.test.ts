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
    await firstFinding.press('ArrowRight');
    // These come after the replay, and move the charts down.
    for (const late of [/^The log explains/, /the log shows \d+ incidents/])
      await page.getByText(late).waitFor();
    const bar = page.getByRole('list', { name: 'By owner kind' }).getByRole('link').first();
    await bar.scrollIntoViewIfNeeded();
    await bar.hover();
    const { y } = await bar.boundingBox();
    await bar.click();
    await page.getByRole('button', { name: /^Remove filter Owner kind/ }).waitFor();
    await page.goBack();
    await eventually(async () => (await bar.boundingBox()).y).toBe(y);
    expect(await firstFinding.getAttribute('aria-expanded')).toBe('true');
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
    await eventually(() => page.evaluate('getComputedStyle(document.body).colorScheme')).toBe('dark');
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
    await page.getByRole('navigation').getByRole('link', { name: 'Key catalog' }).click();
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

  it('survives a screen that cannot be drawn, and tells nothing of the error’s text', async () => {
    const { page } = await openWindow({ inputs });
    await page.getByRole('article').first().waitFor();
    const rail = (name) => page.getByRole('navigation').getByRole('link', { name });
    // Sizes are worded with `toFixed`, on the Overview and in Entries but not in the catalog.
    await page.evaluate(() => {
      const { toFixed } = Number.prototype;
      Object.assign(globalThis, { broken: true, logged: [] });
      console.error = (...parts) => globalThis.logged.push(parts.join(' '));
      Number.prototype.toFixed = function (digits) {
        if (globalThis.broken) throw new TypeError('stored-secret');
        return toFixed.call(this, digits);
      };
    });
    const alert = page.getByRole('main').getByRole('alert');
    await rail('Entries').click();
    await alert.getByText('This could not be shown').waitFor();
    await expectAccessible(page);
    await rail('Key catalog').click();
    await page.getByRole('article').waitFor();
    await rail('Overview').click();
    await page.getByRole('combobox', { name: 'Language' }).selectOption('ja');
    await alert.getByText('表示できませんでした').waitFor();
    await alert.getByRole('button', { name: '再表示' }).click();
    await alert.waitFor();
    const logged = await page.evaluate('logged.join()');
    expect(logged).toContain('TypeError');
    expect(logged + (await page.content())).not.toContain('stored-secret');

    await page.evaluate('broken = false');
    await alert.getByRole('button', { name: '再表示' }).click();
    await page.getByRole('article').first().waitFor();

    await page.evaluate('broken = true');
    await rail('保存値').click();
    await alert.waitFor();
    await page.evaluate(() => {
      globalThis.broken = false;
      location.hash = '#/entries?user=2';
    });
    await page.getByRole('gridcell').first().waitFor();
  });

  it('opens the catalog ready for an input method, and leaves it by keyboard', async () => {
    const { page } = await openWindow({ inputs });
    await page.getByRole('article').first().waitFor();
    const focusedBox = page.locator('[type=search]:focus');
    await page.keyboard.press('Alt+9');
    await focusedBox.waitFor();
    await page.keyboard.press('Alt+3');
    await page.waitForURL(/overview/);
    await page.keyboard.press('Control+k');
    await page.getByRole('dialog').getByRole('combobox').fill('TableExclusive');
    await page.getByRole('dialog').getByRole('option', { name: /^Key/ }).first().click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await focusedBox.waitFor();
    expect(page.url()).toContain('catalog');
  });
});
