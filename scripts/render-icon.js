// Draws resources/icon.png, from which electron-builder makes each system's icons. Run it when icon.svg changes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../bin/runtime.js';
import { launchChromium } from './installed.js';

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
await page.setContent(`<body style="margin: 48px">${readFileSync(join(root, 'resources/icon.svg'), 'utf8')}`);
await page.screenshot({ path: join(root, 'resources/icon.png'), omitBackground: true });
await browser.close();
