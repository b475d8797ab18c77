// What check-package.js and check-app.js both ask of an installed copy.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { root } from '../bin/runtime.js';

export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

export const launchChromium = () =>
  chromium.launch({ executablePath: process.env.LOUPE_CHROMIUM ?? '/usr/bin/chromium' });

/** A folder outside the checkout, with a sample under a name such as users give theirs. */
export async function workFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'loupe-installed-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 20 }));
  const sample = join(folder, 'お客様 データ');
  // On Windows, `cpSync` of Node 22 and early 24 copies nothing to a Japanese name.
  await cp(join(root, 'resources/demos/bad-day'), sample, { recursive: true });
  return { folder, sample };
}

export function checkCommand(command, sample, options = {}) {
  function run(...args) {
    const common = { encoding: 'utf8', ...options };
    // Only a shell can start a batch file.
    if (!command.endsWith('.cmd')) return execFileSync(command, args, common);
    return execFileSync([command, ...args].map((word) => `"${word}"`).join(' '), { ...common, shell: true });
  }
  assert.equal(run('--version').trim(), manifest.version);
  assert.match(run('--help', '--lang', 'en'), /^Usage:/);
  assert.match(run('--help', '--lang', 'ja'), /^使い方:/);
  const { findings } = JSON.parse(run('check', sample, '--json'));
  assert.ok(findings.some(({ rule }) => rule === 'duplicate-key'));
}

export const showsSample = (page) =>
  page
    .getByRole('article', { name: /Duplicate key|キーの重複/ })
    .first()
    .waitFor({ timeout: 60_000 });
