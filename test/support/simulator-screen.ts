import { readFileSync } from 'node:fs';
import { eventually } from './browser.ts';

export const go = (page, address) => page.goto(page.url().replace(/#.*|$/, address));
export const press = (page, name) => page.getByRole('button', { name }).click();
export const sideOf = (page, name) => page.getByRole('region', { name, exact: true });
export const textOf = (page, name) => eventually(() => sideOf(page, name).innerText());
export const stepsOf = (page) => page.getByRole('listbox', { name: 'Steps' }).getByRole('option');

/** Gives the function that opens a window at an address. */
export const openerAt = (openWindow) => async (address, options) => {
  const { page } = await openWindow(options);
  await page.getByRole('main').getByRole('heading').first().waitFor();
  await go(page, address);
  return page;
};

export async function addStep(page, operation, fields = {}) {
  await press(page, 'Add step');
  await page.getByLabel('Operation').selectOption({ label: operation });
  for (const [label, text] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(text);
  await press(page, 'Apply');
}

export async function savedScript(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save script')]);
  return readFileSync(await download.path(), 'utf8');
}
