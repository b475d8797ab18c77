// Retakes the pictures in docs/images from the built product. LOUPE_CHROMIUM names the browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { root } from '../bin/runtime.js';

const pictures = {
  overview: ['#/overview', 'article'],
  verdict: ['#/investigate?symptom=filter-lost&user=6&site=1', 'ol li'],
};

const args = [
  join(root, 'bin/session-loupe.js'),
  'serve',
  '--no-open',
  join(root, 'resources/demos/lost-filters'),
];
const host = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
const [url] = await once(createInterface(host.stdout), 'line');
const browser = await chromium.launch({ executablePath: process.env.LOUPE_CHROMIUM ?? '/usr/bin/chromium' });
try {
  for (const locale of ['en', 'ja']) {
    for (const [name, [address, landmark]] of Object.entries(pictures)) {
      const page = await browser.newPage({ locale, viewport: { width: 1280, height: 720 } });
      await page.goto(url);
      await page.locator('article').first().waitFor();
      await page.evaluate(`location.hash = ${JSON.stringify(address)}`);
      await page.locator(landmark).first().waitFor();
      await page.waitForTimeout(1000);
      await page.screenshot({ path: join(root, `docs/images/${name}.${locale}.png`) });
    }
  }
} finally {
  await browser.close();
  host.kill();
}
