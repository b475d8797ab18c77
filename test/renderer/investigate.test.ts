import { describe, expect, it } from 'vitest';
import { investigate } from '../../resources/texts/investigate.ts';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { installation } from '../support/samples.ts';

const words = {
  en: {
    demo: /filters/i,
    symptom: /A filter or sort order disappears/,
    verdict: /daily clean-up at 2026-10-07 08:30/,
  },
  ja: {
    demo: /フィルタ/,
    symptom: /フィルタやソータが消える/,
    verdict: /2026-10-07 08:30:00 の日次の削除処理/,
  },
};

describe.runIf(hasChromium('the Investigate screen'))('the Investigate screen', () => {
  const openWindow = useChromium();

  it.each([
    ['en', 'light'],
    ['ja', 'dark'],
  ])(
    'goes from Open to a verdict in five clicks (%s, %s)',
    async (language, colorScheme) => {
      const { page } = await openWindow({ locale: language, colorScheme });
      const { demo, symptom, verdict } = words[language];
      await page.getByRole('button', { name: demo }).first().click();
      await page.getByRole('article').first().waitFor();
      await page.getByRole('navigation').getByRole('link', { name: investigate.title[language] }).click();
      await page.getByRole('link', { name: symptom }).waitFor();
      await expectAccessible(page);
      await page.getByRole('link', { name: symptom }).click();
      await page.getByRole('option', { name: '髙橋 陽子' }).click();
      await page.getByRole('option', { name: '顧客台帳' }).waitFor();
      await expectAccessible(page);
      await page.getByRole('option', { name: '顧客台帳' }).click();
      await eventually(() =>
        page.getByRole('region', { name: investigate.verdict[language] }).innerText(),
      ).toMatch(verdict);
      await expectAccessible(page);
    },
    120_000,
  );

  it('goes from a pasted mail to its verdict in one click', async () => {
    const { page } = await openWindow({
      inputs: installation('lost-filters').inputs,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByRole('navigation').getByRole('link', { name: 'Investigate' }).click();
    const mail = '小野様\n\n顧客台帳の絞り込みが外れてしまいます。\nよろしくお願いします。\n\n高橋 陽子';
    await page.evaluate((text) => navigator.clipboard.writeText(text), mail);
    await page.getByRole('searchbox').press('ControlOrMeta+v');
    const reading = page.getByRole('link', {
      name: /A filter or sort order disappears.*髙橋 陽子.*顧客台帳/,
    });
    await reading.waitFor();
    await expectAccessible(page);
    await reading.click();
    await eventually(() => page.getByRole('region', { name: 'Verdict' }).innerText()).toMatch(
      words.en.verdict,
    );
  }, 120_000);

  it('takes pasted words and a URL, follows a changed answer, and keeps the investigation', async () => {
    const { page } = await openWindow({
      inputs: installation('lost-filters').inputs,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByRole('navigation').getByRole('link', { name: 'Investigate' }).click();
    await page.getByRole('searchbox').fill('my filter is gone');
    await page.getByRole('heading', { name: 'Best matches' }).waitFor();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await page.getByPlaceholder('Login, name or user id').fill('n.ono');
    await eventually(() => page.getByRole('listbox').getByRole('option').count()).toBe(1);
    await page.keyboard.press('Enter');
    await page
      .getByPlaceholder('Site title, or paste the URL')
      .fill('https://example.test/base/Items/12/Edit?back=1');
    await page.getByRole('option', { name: 'Use this URL' }).click();
    const verdict = page.getByRole('region', { name: 'Verdict' });
    await eventually(() => verdict.innerText()).toContain('Never saved');

    await page.keyboard.press('Alt+C');
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /Thank you[^]*業務日報[^]*For your administrator/,
    );
    await verdict.getByRole('button', { name: 'Keep for the report' }).click();
    const notebook = page.getByRole('complementary', { name: 'Notebook' });
    await notebook.getByText('Never saved').waitFor();

    await page.getByLabel('View save type').selectOption('user');
    await eventually(() => verdict.innerText()).toContain('What-if: ');
    await page.keyboard.press('Alt+C');
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /For your administrator[^]*a what-if, which is not what happened/,
    );
    await verdict.getByRole('button', { name: 'Keep for the report' }).click();
    await notebook.getByRole('link', { name: /^What-if: / }).waitFor();
    await notebook.getByRole('listitem').getByRole('link').first().click();
    await eventually(() => verdict.innerText()).toContain('Never saved');

    await page.getByRole('button', { name: 'Step by step' }).click();
    await page.getByRole('button', { name: 'Next step' }).click();
    await eventually(() => page.getByRole('heading', { level: 3 }).allInnerTexts()).toEqual(['Key', 'Owner']);
    expect(await verdict.count()).toBe(0);

    await page.keyboard.press('Alt+N');
    await page.getByRole('searchbox').waitFor();
    await page.keyboard.insertText('User_cart');
    await page.getByRole('link', { name: 'User_cart', exact: true }).click();
    await page.getByRole('option', { name: 'n.ono' }).click();
    await eventually(() => verdict.innerText()).toContain('User_cart');
  }, 120_000);

  it('leads from a verdict to its evidence, Timeline, replay and report, and back', async () => {
    const { page } = await openWindow({ inputs: installation('lost-filters').inputs });
    await page.waitForURL(/overview/);
    await page.evaluate(() => (location.hash = '#/investigate?symptom=filter-lost&user=6&site=1'));
    const verdict = page.getByRole('region', { name: 'Verdict' });
    await verdict.getByRole('button', { name: /^Decided by step 5/ }).click();
    await eventually(() => page.locator(':focus').innerText()).toContain('Decides it');

    await verdict.getByRole('link', { name: 'Show on the Timeline' }).click();
    await page
      .getByRole('option', { name: /^10-05 09:30.*filter/i })
      .first()
      .waitFor();
    await page
      .getByRole('option', { name: /^10-07 08:51/ })
      .first()
      .waitFor();
    await page.getByRole('button', { name: 'Go back' }).click();
    await verdict.getByRole('link', { name: 'Replay in the Simulator' }).click();
    await page.getByRole('heading', { name: /^Replay: A filter/ }).waitFor();
    await page.getByText('14 of 14').waitFor();
    expect(await page.getByRole('button', { name: 'Go forward' }).isDisabled()).toBe(true);

    await page.keyboard.press('Alt+0');
    await page.getByRole('button', { name: 'Save report' }).waitFor();
  }, 120_000);

  it('holds a half-written note while its case is open, and adds it once', async () => {
    const { page } = await openWindow({ inputs: installation('lost-filters').inputs });
    const visit = (name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
    const notebook = page.getByRole('complementary');
    await visit('Investigate');
    await notebook.getByRole('textbox').fill('再現手順');
    await visit('Entries');
    await visit('Investigate');
    await eventually(() => notebook.getByRole('textbox').inputValue()).toBe('再現手順');

    await notebook.getByRole('button', { name: investigate.addNote.en }).evaluate((button) => {
      button.click();
      button.click();
    });
    await notebook.getByRole('listitem').first().waitFor();
    await notebook.getByRole('textbox').fill('別のお客様には出さない');
    await visit('Open');
    await visit('Investigate');
    await eventually(() => notebook.getByRole('listitem').count()).toBe(1);

    await visit('Open');
    await page.getByRole('region', { name: 'Try a demo' }).getByRole('button').first().click();
    await page.getByRole('button', { name: 'Don’t save' }).click();
    await page.waitForURL(/overview/);
    await visit('Investigate');
    expect(await notebook.getByRole('textbox').inputValue()).toBe('');
  });

  it('asks before a half-written note would go with its case', async () => {
    const { page } = await openWindow({ inputs: installation('lost-filters').inputs });
    const visit = (name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
    const note = page.getByRole('complementary').getByRole('textbox');
    await visit('Investigate');
    await note.fill('書きかけ');
    await visit('Open');
    await page.getByRole('region', { name: 'Try a demo' }).getByRole('button').first().click();
    await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
    await visit('Investigate');
    await eventually(() => note.inputValue()).toBe('書きかけ');
  });

  it('stops calling an investigation kept once it is removed', async () => {
    const { page } = await openWindow({ inputs: installation('lost-filters').inputs });
    await page.waitForURL(/overview/);
    await page.evaluate(() => (location.hash = '#/investigate?symptom=filter-lost&user=5&site=1'));
    const button = (text) => page.getByRole('button', { name: text.en });
    await button(investigate.keep).click();
    await button(investigate.kept).waitFor();
    await button(investigate.remove).click();
    await eventually(() => button(investigate.keep).count()).toBe(1);
  });
});
