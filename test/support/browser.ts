import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { available, findProgram } from './available.ts';
import { startHost } from './host.ts';

/** Windows keeps its browsers off PATH, and always has Edge. */
const windowsFolders = [process.env.ProgramFiles, process.env['ProgramFiles(x86)']].flatMap((folder) =>
  folder ? ['Google/Chrome', 'Microsoft/Edge'].map((maker) => join(folder, maker, 'Application')) : [],
);

const executablePath =
  process.env.LOUPE_CHROMIUM ??
  // Without the browser's own interface, a test takes a third less time.
  findProgram('chromium-headless-shell') ??
  findProgram('chromium') ??
  findProgram('chromium-browser') ??
  findProgram('google-chrome') ??
  findProgram('chrome', windowsFolders) ??
  findProgram('msedge', windowsFolders);

export const hasChromium = (skipped) => available('Chromium', executablePath, skipped);

/** A window on a host of its own, for one test. The test fails if the page logs an error. */
async function openWindow(browser, { inputs = [], ...options } = {}) {
  const { url, stop } = await startHost(inputs);
  onTestFinished(() => stop());
  const context = await browser.newContext({
    locale: 'en-US',
    viewport: { width: 1280, height: 720 },
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return { page, stopHost: stop };
}

export async function pick(page, button, paths) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles(paths);
}

/** Asserts on something that the page will come to show. */
export const eventually = (read) => expect.poll(read, { timeout: 20_000 });

const besideBuilder = createRequire(createRequire(import.meta.url).resolve('@axe-core/playwright'));
const axeSource = readFileSync(besideBuilder.resolve('axe-core/axe.min.js'), 'utf8');

/** The builder compiles axe anew at each call, and is needed only to join the results of several frames. */
async function analyze(page, options) {
  if (page.frames().length > 1) return new AxeBuilder({ page, axeSource }).options(options).analyze();
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeSource);
  return page.evaluate(async (given) => ({ violations: (await window.axe.run(given)).violations }), options);
}

export async function expectAccessible(page) {
  const { violations } = await analyze(page, { resultTypes: ['violations'] });
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Gives the function that opens windows. One Chromium serves all the files of a worker, and ends with it. */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    browser = await (globalThis.sharedChromium ??= chromium.launch({ executablePath }));
  });
  return (options) => openWindow(browser, options);
}
