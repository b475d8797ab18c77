import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { dumpOf } from '../support/dumps.ts';
import { leaksIn } from '../support/leaks.ts';
import { samples } from '../support/samples.ts';

const week = (file) => join(samples, 'weeks/ordinary', file);
const { secret, personal } = JSON.parse(readFileSync(week('private.json'), 'utf8'));

async function savedCsv(page, withNames = false) {
  await page.getByRole('button', { name: 'Save as CSV' }).click();
  const dialog = page.getByRole('dialog');
  if (withNames) await dialog.getByRole('checkbox').check();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialog.getByRole('button', { name: 'Save', exact: true }).click(),
  ]);
  await dialog.waitFor({ state: 'hidden' });
  return readFileSync(await download.path(), 'utf8')
    .trimEnd()
    .split('\r\n');
}

describe.runIf(hasChromium('logins and CSV files in the window'))('Logins', () => {
  const openWindow = useChromium();

  it('lists who is logged in, saves the list masked, and writes the script that ends one person’s sessions', async () => {
    const { page } = await openWindow({ inputs: ['pleasanter.dump', 'Parameters'].map(week) });
    await page.getByRole('link', { name: 'Timeline' }).first().click();
    await page.getByRole('button', { name: 'Logins', exact: true }).click();
    const rows = page.getByRole('table', { name: 'Logins' }).getByRole('rowheader');
    await eventually(() => rows.count()).toBe(23);
    await expectAccessible(page);
    const lines = await savedCsv(page);
    expect([lines.length, lines[0].slice(0, 7)]).toEqual([24, '\uFEFF"User"']);
    expect(leaksIn(lines.join('\n'), [...secret, ...personal, '192.0.2.'])).toEqual([]);

    await page.getByRole('searchbox').fill('J.ishii');
    await eventually(() => rows.count()).toBe(2);
    expect((await savedCsv(page, true)).filter((line) => line.includes('"j.ishii"'))).toHaveLength(2);
    await page
      .getByRole('button', { name: /^End sessions of/ })
      .first()
      .click();
    const script = await page.getByRole('textbox', { name: 'Remedy script' }).inputValue();
    expect(script).toMatch(/end the sessions of user-13\n[^]*DELETE FROM "Sessions"/);
  });

  it('saves all the entries that match, in cells that no spreadsheet runs', async () => {
    const Sessions = Array.from({ length: 2100 }, (_, index) => ({
      SessionGuid: '@7',
      Key: `User_k${index}`,
      Value: 'hush',
    }));
    const Users = [{ UserId: 7, LoginId: 'x', Name: '=cmd|calc' }];
    const { page } = await openWindow({
      inputs: [dumpOf({ Sessions: [...Sessions, { Key: 'Language', Value: 'ja' }], Users })],
    });
    await page.getByRole('link', { name: 'Entries' }).first().click();
    await page.getByRole('searchbox').fill('hush');
    await page.getByRole('link', { name: /^Clear/ }).waitFor();
    const [, ...lines] = await savedCsv(page, true);
    expect(lines.filter((line) => line.includes(`"'@7","'=cmd|calc"`))).toHaveLength(2100);
    expect(lines.filter((line) => /hush|User_k|Language|\uFEFF/.test(line))).toEqual([]);
  });
});
