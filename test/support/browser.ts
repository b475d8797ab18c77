import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { available, findProgram } from './available.ts';
import { startHost } from './host.ts';

const executablePath =
  process.env.LOUPE_CHROMIUM ??
  // Without the browser's own interface, a test takes a third less time.
  findProgram('chromium-headless-shell') ??
  findProgram('chromium') ??
  findProgram('chromium-browser') ??
  findProgram('google-chrome');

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

export async function expectAccessible(page) {
  // Axe otherwise opens a second page each time, which it needs only to join the results of several frames.
  const axe = new AxeBuilder({ page }).setLegacyMode(page.frames().length === 1);
  const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze();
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
