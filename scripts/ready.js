// Installs and builds whatever is missing or stale. --rebuild always builds; --window also wants Electron.
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledNode, root, say } from '../bin/runtime.js';
import { build, built, install, installed } from './checkout.js';

/** One brief try for each install, so that a computer without internet access is not kept waiting again. */
function fetchElectron() {
  const folder = join(root, 'node_modules/electron');
  const tried = join(folder, 'download-tried');
  if (existsSync(join(folder, 'path.txt')) || existsSync(tried)) return;
  if (process.env.CI || process.env.ELECTRON_SKIP_BINARY_DOWNLOAD) return;
  say({ en: 'Fetching Electron (30 seconds at most)…', ja: 'Electron を取得しています（最長 30 秒）…' });
  writeFileSync(tried, '');
  const node = bundledNode() ?? process.execPath;
  spawnSync(node, [join(folder, 'install.js')], { stdio: 'ignore', timeout: 30_000 });
}

if (!installed() || !bundledNode()) install();
if (process.argv.includes('--rebuild') || !built()) build();
if (process.argv.includes('--window')) fetchElectron();
