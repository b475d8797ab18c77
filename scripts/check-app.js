// Launches a packaged app, opens a demo in its window, and runs its command.
// Usage: node scripts/check-app.js PROGRAM [--window-only]
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FuseState, FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium } from 'playwright-core';
import { checkCommand, showsSample, workFolder } from './installed.js';

const program = resolve(process.argv[2]);
const { folder, sample } = await workFolder();

async function checkFuses() {
  const wire = await getCurrentFuseWire(program);
  assert.equal(wire[FuseV1Options.EnableNodeCliInspectArguments], FuseState.DISABLE);
  assert.equal(wire[FuseV1Options.EnableNodeOptionsEnvironmentVariable], FuseState.DISABLE);
  assert.equal(wire[FuseV1Options.OnlyLoadAppFromAsar], FuseState.ENABLE);
}

/** Through Chromium's own port: the fuses close the one that Playwright's Electron launcher needs. */
async function attach(profile) {
  for (let seconds = 0; ; seconds++) {
    try {
      const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
      return await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    } catch (error) {
      if (seconds === 120) throw error;
      await sleep(1000);
    }
  }
}

async function checkWindow() {
  const profile = join(folder, 'profile');
  const args = ['--remote-debugging-port=0', `--user-data-dir=${profile}`];
  const app = spawn(program, args, { stdio: 'inherit' });
  const ended = once(app, 'exit');
  try {
    const [context] = (await attach(profile)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.getByRole('button', { name: /A bad day|障害が重なった日/ }).click();
    await showsSample(page);
    assert.equal(await page.evaluate('typeof require'), 'undefined');
    await page.evaluate('setTimeout(() => window.close())');
    const late = sleep(30_000, ['still running'], { ref: false });
    assert.equal((await Promise.race([ended, late]))[0], 0);
  } finally {
    app.kill();
  }
}

await checkWindow();
// The portable program is only a wrapper, which unpacks the app each time.
if (!process.argv.includes('--window-only')) {
  await checkFuses();
  const resources = join(dirname(program), process.platform === 'darwin' ? '../Resources' : 'resources');
  const name = process.platform === 'win32' ? 'session-loupe.cmd' : 'session-loupe';
  checkCommand(join(resources, 'bin', name), sample);
}
console.log(`${program} works`);
