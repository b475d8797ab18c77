import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { eventually, hasChromium, pick, useChromium } from '../support/browser.ts';
import { installation } from '../support/samples.ts';

const go = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();
const button = (within, name) => within.getByRole('button', { name, exact: true });
const noteBox = (page) => page.getByRole('complementary', { name: 'Notebook' }).getByRole('textbox');
const downloaded = async (page, act) => (await Promise.all([page.waitForEvent('download'), act()]))[0];

async function notesIn(download) {
  const db = new Database(await download.path(), { readonly: true });
  const notes = db.prepare('SELECT text FROM notebook').pluck().all();
  db.close();
  return notes;
}

describe.runIf(hasChromium('the user’s work in the window'))('the user’s work', () => {
  const openWindow = useChromium();
  const { inputs } = installation('lost-filters');
  const redis = installation('redis').inputs.find((path) => path.endsWith('.rdb'));

  async function twoTabs() {
    const { page: first } = await openWindow({ inputs });
    await first.waitForURL(/overview/);
    const second = await first.context().newPage();
    await second.goto(first.url());
    return [first, second];
  }

  it('shows the case that another tab opens, and saves it under its own name', async () => {
    const [first, second] = await twoTabs();
    await first.evaluate(() => (location.hash = '#/investigate?symptom=filter-lost&user=6&site=1'));
    await first.getByRole('region', { name: 'Verdict' }).waitFor();
    await go(first, 'Entries');
    await go(second, 'Open');
    await pick(second, 'Choose files', redis);
    await first.getByRole('banner').getByText('dump.rdb').waitFor();
    await first.waitForURL(/overview/);
    const download = await downloaded(first, () => button(first, 'Save').click());
    expect(download.suggestedFilename()).toBe('dump.loupe');

    // The person and the site of the earlier case are not this one's.
    await first.goBack();
    await first.waitForURL(/#\/investigate$/);

    await go(second, 'Open');
    await second.getByRole('button', { name: /^Close/ }).click();
    await first.getByRole('banner').getByText('No case').waitFor();
  });

  it('shares notes and corrections between tabs, and asks before either loses a half-written note', async () => {
    const [first, second] = await twoTabs();
    for (const page of [first, second]) await go(page, 'Investigate');
    await noteBox(first).fill('Called back');
    await eventually(() => noteBox(second).inputValue()).toBe('Called back');
    await go(second, 'Open');
    await pick(second, 'Choose files', redis);
    await button(second.getByRole('dialog', { name: 'Save this case first?' }), 'Cancel').click();
    await go(second, 'Investigate');
    await button(first, 'Add note').click();
    await second.getByRole('listitem').getByText('Called back').waitFor();
    expect(await noteBox(second).inputValue()).toBe('');

    for (const page of [first, second])
      await page.getByRole('button', { name: 'Sources and settings' }).click();
    const row = (page) => page.getByRole('row').filter({ hasText: 'Session.RetentionPeriod' });
    await row(first)
      .getByRole('button', { name: /^Correct/ })
      .click();
    await row(first).getByRole('textbox').fill('7');
    await first.keyboard.press('Enter');
    await row(second).getByText('7 min').waitFor();
  });

  it('saves the note that is being written, which also outlasts a reload', async () => {
    const { page } = await openWindow({ inputs });
    await go(page, 'Investigate');
    await noteBox(page).fill('電話で確認');
    page.once('dialog', (dialog) => dialog.accept());
    await page.reload();
    await eventually(() => noteBox(page).inputValue()).toBe('電話で確認');
    const download = await downloaded(page, () => noteBox(page).press('Control+s'));
    expect(await notesIn(download)).toEqual(['電話で確認']);
    await page.getByRole('listitem').getByText('電話で確認').waitFor();
  });

  it('takes no download for saved until the user says so', async () => {
    const { page } = await openWindow({ inputs, acceptDownloads: false });
    await go(page, 'Investigate');
    await noteBox(page).fill('Worth keeping');
    await go(page, 'Open');
    await pick(page, 'Choose files', redis);
    await downloaded(page, () => button(page.getByRole('dialog'), 'Save').click());
    const question = page.getByRole('dialog', { name: 'Did the browser keep the file?' });
    await button(question, 'Cancel').click();
    await button(page.getByRole('banner'), 'Save again').waitFor();
    await go(page, 'Investigate');
    await page.getByRole('listitem').getByText('Worth keeping').waitFor();

    await go(page, 'Open');
    await pick(page, 'Choose files', redis);
    await button(question, 'I have the file').click();
    await page.getByRole('banner').getByText('dump.rdb').waitFor();
  });
});
