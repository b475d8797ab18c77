import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { eventually, expectAccessible, hasChromium, pick, useChromium } from '../support/browser.ts';
import { dumpText, fileOf } from '../support/dumps.ts';
import { samples } from '../support/samples.ts';

describe.runIf(hasChromium('pasting, and choosing on the Open screen'))('Open', () => {
  const openWindow = useChromium();
  const sessions = { Sessions: [{ Key: 'User_note', Value: '表示' }] };
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const expectOpened = (page) => eventually(() => page.url()).toMatch(/overview/);

  it('opens what is pasted on the screen, after a choice of database', async () => {
    const { page } = await openWindow({ permissions: ['clipboard-read', 'clipboard-write'] });
    await page.getByRole('button', { name: 'Paste' }).waitFor();
    const text = dumpText(sessions, 'one') + dumpText(sessions, 'two');
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('ControlOrMeta+v');
    await press(page, 'two');
    await expectOpened(page);
  });

  it('opens the text of the Paste box', async () => {
    const { page } = await openWindow();
    await press(page, 'Paste');
    await page.getByRole('dialog').getByRole('textbox').fill('> HGETALL @5\n1) "Language"\n2) "ja"');
    await expectAccessible(page);
    await press(page, 'Open this text');
    await expectOpened(page);
    await eventually(() => page.getByRole('banner').innerText()).toContain('pasted');
  });

  it('gives the first lines of a result no all-clear, until they are said to be all', async () => {
    const { page } = await openWindow();
    const lines = readFileSync(join(samples, 'healthy/forms/psql-aligned.txt'), 'utf8').split('\n');
    await press(page, 'Paste');
    await page.getByRole('dialog').getByRole('textbox').fill(lines.slice(0, 20).join('\n'));
    await press(page, 'Open this text');
    await page.getByText('Too little was read').waitFor();
    expect(await page.getByRole('main').innerText()).toContain('without the count of rows');
    await expectAccessible(page);
    await press(page, 'These are all the rows of Sessions');
    await page.getByText('count as the whole table, as you said').waitFor();
    expect(await page.getByRole('main').innerText()).not.toContain('Too little was read');
  });

  it('offers encodings for a file that is not in the one it declares', async () => {
    const { page } = await openWindow();
    await pick(page, 'Choose files', [fileOf('resaved.sql', iconv.encode(dumpText(sessions), 'cp932'))]);
    await page.getByRole('group', { name: 'Read it again as' }).waitFor();
    await expectAccessible(page);
    await press(page, 'Shift_JIS');
    await expectOpened(page);
  });
});
