import { join } from 'node:path';
import { describe, it } from 'vitest';
import { investigate } from '../../resources/texts/investigate.ts';
import { eventually, hasChromium, useChromium } from '../support/browser.ts';
import { root } from '../support/samples.ts';

describe.runIf(hasChromium('HAR files in the window'))('HAR files in the window', () => {
  const openWindow = useChromium();

  it.each([
    ['en', 'aspnet/core/samesite', /The session is lost/, /SameSite holds the cookie back/],
    ['ja', 'pleasanter-har/host-change.har', /突然ログイン画面に戻る/, /ホスト名の変化/],
  ])(
    'goes from a symptom straight to its cause (%s, %s)',
    async (language, input, symptom, verdict) => {
      const { page } = await openWindow({ locale: language, inputs: [join(root, 'test/samples', input)] });
      await page.getByRole('article').first().waitFor();
      await page.getByRole('navigation').getByRole('link', { name: investigate.title[language] }).click();
      await page.getByRole('link', { name: symptom }).click();
      await eventually(() =>
        page.getByRole('region', { name: investigate.verdict[language] }).innerText(),
      ).toMatch(verdict);
    },
    120_000,
  );
});
