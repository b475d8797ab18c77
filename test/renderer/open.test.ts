import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eventually, expectAccessible, hasChromium, pick, useChromium } from '../support/browser.ts';
import { scratchPath } from '../support/dumps.ts';
import { installation, samples } from '../support/samples.ts';

describe.runIf(hasChromium('the Open screen'))('Open', () => {
  const openWindow = useChromium();
  const file = (name, buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });

  it('opens a demo', async () => {
    const { page } = await openWindow();
    await page.getByRole('region', { name: 'Try a demo' }).getByRole('button').first().click();
    await page.getByRole('heading', { name: 'What fills the store' }).waitFor();
    expect(page.url()).toContain('#/overview');
  });

  it('reads a late Redis dump together with the backup that is open, whose notes stay unsaved', async () => {
    const { page } = await openWindow();
    await pick(page, 'Choose files', join(samples, 'redis/pleasanter.dump'));
    await page.getByRole('heading', { name: 'What fills the store' }).waitFor();
    const go = (name) => page.getByRole('navigation').getByRole('link', { name }).click();
    await go('Investigate');
    await page.locator('textarea').fill('Asked for Redis');
    await page.getByRole('button', { name: 'Add note' }).click();
    await page.getByRole('listitem').getByText('Asked for Redis').waitFor();
    await go('Open');
    await pick(page, 'Add files', join(samples, 'redis/dump.rdb'));
    await page.getByRole('banner').getByText('dump.rdb').waitFor();
    await eventually(() => page.getByRole('banner').textContent()).toContain('pleasanter.dump');

    await go('Investigate');
    await page.getByRole('listitem').getByText('Asked for Redis').waitFor();
    await go('Open');
    await pick(page, 'Choose files', join(samples, 'redis/dump.rdb'));
    await page.getByRole('dialog').getByRole('button', { name: 'Save' }).first().waitFor();
  });

  it('removes a wrong Parameters folder, and replaces one', async () => {
    const { page } = await openWindow({ inputs: installation('redis').inputs });
    const details = () => page.getByRole('button', { name: 'Sources and settings' }).click();
    const retention = page.getByRole('row').filter({ hasText: 'Session.RetentionPeriod' });
    const folder = scratchPath('Parameters');
    mkdirSync(folder);
    writeFileSync(join(folder, 'Session.json'), '{"RetentionPeriod":7,"UseKeyValueStore":true}');
    await details();
    await pick(page, 'Replace the Parameters folder', folder);
    await details();
    await retention.getByText('7 min').waitFor();
    await page.getByRole('button', { name: 'Remove the Parameters folder' }).click();
    await eventually(() => page.getByRole('banner').textContent()).not.toContain('Parameters');
    await details();
    expect(await retention.textContent()).not.toContain('7 min');
  });

  it('refuses an unrelated file by name, with the cause and a way out', async () => {
    const { page } = await openWindow();
    await pick(page, 'Choose files', file('minutes & notes.txt', Buffer.from('Nothing about sessions.\n')));
    expect(await page.getByRole('alert').textContent()).toMatch(/minutes & notes\.txt.*Cause.+What to do.+/s);
    await expectAccessible(page);
  });

  it('keeps the rows before a cut, and says that the case is partial', async () => {
    const { page } = await openWindow();
    const dump = readFileSync(join(samples, 'bad-day/pleasanter.dump'));
    await pick(page, 'Choose files', file('cut.dump', dump.subarray(0, dump.length - 2000)));
    expect(await page.getByRole('note').filter({ hasText: 'This case is partial' }).textContent()).toContain(
      'cut.dump',
    );
    await page.getByRole('banner').getByText('Partial').waitFor();
    await expectAccessible(page);
    await page.getByRole('navigation').getByRole('link', { name: 'Entries' }).click();
    await page.getByRole('gridcell').first().waitFor();
  });
});
