import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eventually, expectAccessible, hasChromium, pick, useChromium } from '../support/browser.ts';
import { samples } from '../support/samples.ts';

describe.runIf(hasChromium('a case of SysLogs alone'))('a log without a store', () => {
  const openWindow = useChromium();

  it('opens from the export, gives no all-clear, and draws every screen', async () => {
    const { page } = await openWindow();
    const text = () => page.getByRole('main').innerText();
    const visit = (name) => page.getByRole('navigation').getByRole('link', { name }).first().click();
    await pick(page, 'Choose files', [join(samples, 'weeks/ordinary/export-ja.csv.gz')]);
    await eventually(text).toContain('The session store was not checked');
    expect(await text()).toContain('2,433 logged requests');
    await expectAccessible(page);
    await visit('Entries');
    await eventually(text).toContain('The case has no stored values');
    for (const name of ['Investigate', 'Timeline', 'Simulator', 'Compare']) {
      await visit(name);
      await eventually(() => page.url()).toContain(name.toLowerCase());
    }
    await visit('Report');
    await eventually(() => page.getByRole('alert').count()).toBe(0);
  });
});
