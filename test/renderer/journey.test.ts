import { join } from 'node:path';
import { describe, it } from 'vitest';
import { catalog } from '../../resources/texts/catalog.ts';
import { entries } from '../../resources/texts/entries.ts';
import { open } from '../../resources/texts/open.ts';
import { shell } from '../../resources/texts/shell.ts';
import { eventually, expectAccessible, hasChromium, pick, useChromium } from '../support/browser.ts';
import { samples } from '../support/samples.ts';

describe.runIf(hasChromium('the journey from a backup to the catalog'))(
  'from a backup to the catalog',
  () => {
    const openWindow = useChromium();

    it.each([
      ['en', 'light'],
      ['en', 'dark'],
      ['ja', 'light'],
      ['ja', 'dark'],
    ])(
      'follows a duplicate key to its two entries and its article (%s, %s)',
      async (language, colorScheme) => {
        const { page } = await openWindow({ locale: language, colorScheme });
        await page.getByRole('heading', { name: open.heading[language] }).waitFor();
        await expectAccessible(page);
        await pick(page, open.chooseFolder[language], join(samples, 'bad-day'));

        const finding = page.getByRole('article').first();
        await finding.getByRole('heading').getByRole('button').click();
        await finding.getByText('duplicate-key').waitFor();
        await expectAccessible(page);
        await finding
          .getByRole('link', { name: /^(2 entries|保存値 2 件)$/ })
          .first()
          .click();

        const detail = page.getByRole('region', { name: entries.detail[language] });
        await detail.getByRole('heading', { name: entries.citedBy[language] }).waitFor();
        await eventually(() => page.getByRole('row').filter({ hasText: 'View' }).count()).toBe(2);
        await eventually(() => page.getByRole('grid').getAttribute('aria-rowcount')).toBe('3');
        await expectAccessible(page);
        await detail.getByRole('link', { name: entries.article[language] }).click();

        await page
          .getByRole('article', { name: catalog.article[language] })
          .getByText('View', { exact: true })
          .first()
          .waitFor();
        await expectAccessible(page);
        await page.getByRole('button', { name: shell.caseDetails[language] }).click();
        await page.getByRole('table', { name: shell.settings[language] }).waitFor();
        await expectAccessible(page);
      },
      120_000,
    );
  },
);
