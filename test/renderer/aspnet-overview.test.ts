import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { root } from '../support/samples.ts';

describe.runIf(hasChromium('the Overview of an ASP.NET site'))('the Overview of an ASP.NET site', () => {
  const open = useChromium();

  it('shows file, line, the corrected setting and each file’s access', async () => {
    const { page } = await open({ inputs: [join(root, 'test/samples/aspnet/sites/bad-sqlserver')] });
    const finding = page.getByRole('article', { name: 'Write to a read-only session' });
    await eventually(() => finding.innerText()).toContain('AddToCart.aspx');
    await finding.getByRole('button', { name: 'How to fix' }).click();
    await eventually(() => finding.innerText()).toContain('AddToCart.aspx:4');
    expect(await finding.innerText()).toContain('EnableSessionState="True"');
    await page.getByRole('button', { name: 'Access to the session, by file' }).click();
    await eventually(() => page.getByRole('listitem').allInnerTexts()).toContainEqual(
      expect.stringMatching(/^ReadOnly\s*AddToCart\.aspx$/),
    );
    await expectAccessible(page);
  });
});
