import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { common } from '../../resources/texts/common.ts';
import { investigate } from '../../resources/texts/investigate.ts';
import { items } from '../../resources/texts/items.ts';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { root } from '../support/samples.ts';

const go = (page, screen) => page.getByRole('navigation').getByRole('link', { name: screen }).click();

describe.runIf(hasChromium('the screens of an ASP.NET case'))('an ASP.NET case', () => {
  const openWindow = useChromium();

  it.each([
    ['en', 'light'],
    ['ja', 'dark'],
  ])(
    'leads from the demo to a session, a node’s bytes and a verdict (%s, %s)',
    async (language, colorScheme) => {
      const { page } = await openWindow({ locale: language, colorScheme });
      const button = (text) => page.getByRole('button', { name: text[language] }).first();
      await page
        .getByRole('button', { name: /ASP\.NET (shop|のショップ)/ })
        .first()
        .click();
      await page.getByRole('article').first().waitFor();
      await go(page, common.entries[language]);
      await page.getByRole('group', { name: items.view[language] }).getByRole('button').last().click();
      const session = page.getByRole('region', { name: items.detail[language] });
      await session.getByRole('listitem').first().waitFor();
      await expectAccessible(page);
      await page.keyboard.press('Control+k');
      await page.getByRole('dialog').getByRole('option', { selected: true }).waitFor();
      // In one task, so that Enter always comes before the list for this word.
      await page
        .getByRole('dialog')
        .getByRole('combobox')
        .evaluate((input) => {
          input.value = 'cart';
          input.dispatchEvent(new Event('input', { bubbles: true }));
          input.dispatchEvent(
            new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }),
          );
        });
      await page.locator('[role=grid]:focus').getByRole('row').filter({ hasText: 'Cart' }).first().waitFor();
      await page.keyboard.press('ArrowDown');

      const bytes = page.getByRole('region', { name: items.bytes[language] });
      await eventually(() => bytes.locator('mark').first().innerText()).toBe('••');
      await button(common.reveal).click();
      await eventually(() => bytes.locator('mark').first().innerText()).toBe('14');
      await page.getByRole('tree').press('ArrowDown');
      await page.getByRole('tree').press('ArrowRight');
      await eventually(() => bytes.locator('mark').first().innerText()).not.toBe('14');
      await expectAccessible(page);

      await go(page, investigate.title[language]);
      await page.getByRole('link', { name: /slow|遅い/ }).click();
      const verdict = page.getByRole('region', { name: investigate.verdict[language] });
      const undecided = verdict.getByText(/^(More is needed|情報不足)$/);
      await undecided.waitFor();
      await page.getByRole('combobox', { name: /500 ms/ }).selectOption('yes');
      await verdict.getByText(/answer that was given|入力された回答/).waitFor();
      expect(await undecided.count()).toBe(0);
      await expectAccessible(page);
    },
    120_000,
  );

  it('gives a verdict on each symptom of the demo', async () => {
    const { page } = await openWindow();
    await page
      .getByRole('button', { name: /ASP\.NET shop/ })
      .first()
      .click();
    await page.getByRole('article').first().waitFor();
    await go(page, investigate.title.en);
    const symptoms = page.getByRole('main').getByRole('listitem').getByRole('link');
    await eventually(() => symptoms.count()).toBe(6);
    for (let at = 0; at < 6; at++) {
      await symptoms.nth(at).click();
      await page.getByRole('region', { name: investigate.verdict.en }).waitFor();
      await page.goBack();
      await page.getByRole('heading', { name: investigate.whatHappened.en }).waitFor();
    }
  });

  it('says that a site alone has no sessions, and offers no move', async () => {
    const { page } = await openWindow({ inputs: [join(root, 'test/samples/aspnet/sites/bad-stateserver')] });
    await page.getByRole('article').first().waitFor();
    await go(page, common.entries.en);
    await page.getByText(items.noStore.en).waitFor();
    await expectAccessible(page);
    await go(page, investigate.title.en);
    await page.getByRole('link', { name: 'The session is lost' }).first().click();
    await page
      .getByText(/^Ruled out:/)
      .first()
      .waitFor();
    expect(await page.getByPlaceholder(investigate.sessionHint.en).count()).toBe(0);
    await go(page, 'Compare');
    await page.getByText('Drop the other capture here').waitFor();
    expect(await page.getByRole('link', { name: 'Rehearse' }).isDisabled()).toBe(true);
  }, 60_000);
});
