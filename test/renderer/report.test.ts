import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { leaksIn } from '../support/leaks.ts';
import { installation } from '../support/samples.ts';

const { inputs, secret, personal } = installation('bad-day');

async function download(page, button) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

describe.runIf(hasChromium('the Report screen'))('the Report screen', () => {
  const openWindow = useChromium();

  async function openReport() {
    const { page } = await openWindow({ inputs });
    await page.getByRole('link', { name: /^Report/ }).click();
    await page.frameLocator('iframe').getByRole('heading', { name: 'Session store report' }).waitFor();
    return page;
  }

  test('previews, prints and saves the page as chosen', async () => {
    const page = await openReport();
    const preview = page.frameLocator('iframe');
    await expectAccessible(page);
    await page.getByRole('checkbox', { name: 'Charts' }).uncheck();
    await page.getByRole('button', { name: '日本語' }).click();
    await preview.getByRole('heading', { name: '検出事項' }).waitFor();
    expect(await preview.getByRole('heading', { name: '保存値の内訳' }).count()).toBe(0);
    await eventually(() => preview.locator('body').evaluate((body) => getComputedStyle(body).maxWidth)).toBe(
      '860px',
    );

    await preview.locator('body').evaluate((body) => {
      window.print = () => (body.dataset.printed = 'yes');
    });
    await page.getByRole('button', { name: 'Save as PDF' }).click();
    await eventually(() => preview.locator('body').getAttribute('data-printed')).toBe('yes');

    const { name, content } = await download(page, 'Save report');
    expect(name).toBe('pleasanter-report.html');
    expect(content.toString().replace(/<style>.*<\/style>/s, '')).toBe(
      await page.locator('iframe').getAttribute('srcdoc'),
    );
    expect(leaksIn(content, [...secret, ...personal])).toEqual([]);
  });

  test('marks what was masked in a note, in every format', async () => {
    const { page } = await openWindow({ inputs });
    await page
      .getByRole('link', { name: /^Investigate/ })
      .first()
      .click();
    await page.getByRole('textbox', { name: /note/i }).fill('原因は伊藤さんに確認。');
    await page.getByRole('button', { name: /^Add/ }).click();
    await page
      .getByRole('link', { name: /^Report/ })
      .first()
      .click();
    const marks = page.frameLocator('iframe').locator('blockquote mark');
    await eventually(() => marks.allTextContents()).toEqual([expect.stringMatching(/^name-/)]);
    const alias = await marks.textContent();
    await page.getByRole('button', { name: 'Markdown' }).click();
    await eventually(() => page.getByRole('textbox', { name: /^Exactly/ }).inputValue()).toContain(
      `原因は${alias}さんに確認。`,
    );
    const masked = page.getByRole('list', { name: 'Masked in your notes' });
    expect(await masked.textContent()).toBe(`伊藤 → ${alias}`);
    await expectAccessible(page);
  });

  test('puts on the cover what was typed for the reply, and remembers only who writes', async () => {
    const page = await openReport();
    await page.evaluate(() => (location.hash = '#/investigate?symptom=site-error&user=3&site=6'));
    await page.getByRole('button', { name: 'Read the reply' }).click();
    await page.getByRole('textbox', { name: 'To', exact: true }).fill('Ms Ito');
    await page.getByRole('textbox', { name: 'Your name' }).fill('高木; A=1');
    await page.keyboard.press('Tab');
    await page.getByText(/^Dear Ms Ito,[^]*duplicate-key\.sql[^]*高木; A=1$/).waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: /^Report/ }).click();
    const cover = page.frameLocator('iframe').locator('.cover dd');
    await eventually(() => cover.allTextContents()).toEqual(['Ms Ito', '高木; A=1']);
    await page.reload();
    await eventually(() => cover.allTextContents()).toEqual(['高木; A=1']);
  });

  test('keeps names only on request, in the report and in the shareable case', async () => {
    const page = await openReport();
    const bare = await download(page, 'Save shareable case');
    expect(bare.name).toBe('pleasanter-shareable.loupe');
    expect(bare.content.toString('latin1', 0, 6)).toBe('SQLite');
    expect(leaksIn(bare.content, [...secret, ...personal])).toEqual([]);
    await page.getByText(/^The shareable case holds the whole history, from 2026-/).waitFor();
    await page.getByRole('checkbox', { name: 'Keep all days of history' }).check();

    await page.getByRole('button', { name: 'Markdown' }).click();
    await page.getByRole('checkbox', { name: /^Keep logins/ }).check();
    await eventually(() => page.getByRole('textbox', { name: /^Exactly/ }).inputValue()).toContain('伊藤 健');
    await expectAccessible(page);
    expect((await download(page, 'Save report')).content.toString()).toBe(
      await page.getByRole('textbox', { name: /^Exactly/ }).inputValue(),
    );
    expect((await download(page, 'Save shareable case')).content.includes('伊藤 健')).toBe(true);
  });
});
