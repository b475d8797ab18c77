import { describe, expect, it } from 'vitest';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { installation } from '../support/samples.ts';

describe.runIf(hasChromium('the Entries screen'))('Entries', () => {
  const openWindow = useChromium();
  const { inputs, entries } = installation('bad-day');

  async function openEntries(options = { inputs }) {
    const { page } = await openWindow(options);
    await page.getByRole('navigation').getByRole('link', { name: 'Entries', disabled: false }).click();
    await page.getByRole('gridcell').first().waitFor();
    return page;
  }

  const listed = async (page) => Number(await page.getByRole('grid').getAttribute('aria-rowcount')) - 1;
  const selectedRow = async (page) =>
    Number(await page.getByRole('row', { selected: true }).getAttribute('aria-rowindex')) - 1;
  const detailOf = (page) => page.getByRole('region', { name: 'Selected entry' });

  async function filterBy(page, facet, text, option) {
    await page.getByRole('search').getByRole('button', { name: facet, exact: true }).click();
    await page.getByRole('combobox', { name: `Filter by ${facet}` }).fill(text);
    await page.getByRole('option', { name: option }).first().click();
  }

  it('narrows by a picked key, and widens when its chip is removed', async () => {
    const page = await openEntries();
    await filterBy(page, 'Key', 'viewmode', /^ViewMode/);
    await eventually(() => listed(page)).toBe(entries.filter(({ key }) => key === 'ViewMode').length);
    await page.getByRole('button', { name: 'Remove filter Key: ViewMode' }).click();
    await eventually(() => listed(page)).toBe(entries.length);
  });

  it('offers users in an accessible picker, and names the chosen one', async () => {
    const page = await openEntries();
    await page.getByRole('button', { name: 'User', exact: true }).click();
    await page.getByRole('combobox', { name: 'Filter by User' }).fill('k.ito');
    await eventually(() => page.getByRole('listbox').getByRole('option').count()).toBe(1);
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: /^Remove filter User: \D/ }).waitFor();
    await eventually(() => listed(page)).toBeLessThan(entries.length);
  });

  it('starts a search on typing, marks the hits, and says when nothing matches', async () => {
    const page = await openEntries();
    await page.keyboard.type('columnfilterhash');
    await eventually(() => listed(page)).toBe(
      entries.filter(({ value }) => /columnfilterhash/i.test(value)).length,
    );
    await page.keyboard.press('Enter');
    await eventually(() => detailOf(page).getByRole('mark').first().textContent()).toBe('ColumnFilterHash');
    await page.keyboard.type('/no such text');
    await page.getByText('No entry matches').waitFor();
    expect(await page.getByRole('searchbox').inputValue()).toBe('no such text');
    await expectAccessible(page);
  });

  it('reveals one secret on a click, and forgets it on moving on', async () => {
    const page = await openEntries();
    const tickets = entries.filter(({ key }) => key === 'AuthenticationTicket');
    const ticketsShown = async () => {
      const html = await page.content();
      return tickets.filter(({ value }) => html.includes(value.slice(0, 200))).length > 0;
    };
    await filterBy(page, 'Key', 'AuthenticationTicket', /^AuthenticationTicket/);
    await eventually(() => listed(page)).toBe(tickets.length);
    await page.getByRole('grid').press('Home');
    await page.getByRole('button', { name: 'Reveal' }).waitFor();
    expect(await ticketsShown()).toBe(false);
    await page.getByRole('button', { name: 'Reveal' }).click();
    await eventually(ticketsShown).toBe(true);
    await page.keyboard.press('Alt+ArrowDown');
    await eventually(() => selectedRow(page)).toBe(2);
    await page.keyboard.press('Alt+ArrowUp');
    await eventually(() => selectedRow(page)).toBe(1);
    await page.getByRole('button', { name: 'Reveal' }).waitFor();
    expect(await ticketsShown()).toBe(false);
  });

  it('walks the list by keyboard, and Back returns to the same row', async () => {
    const page = await openEntries();
    await page.getByText('No entry is selected').waitFor();
    await page.keyboard.press('End');
    await eventually(() => selectedRow(page)).toBe(entries.length);
    await page.keyboard.press('ArrowUp');
    await eventually(() => selectedRow(page)).toBe(entries.length - 1);
    await detailOf(page).getByRole('link', { name: 'Read about this key' }).click();
    await page.getByRole('article').waitFor();
    await page.keyboard.press('Alt+ArrowLeft');
    await eventually(() => selectedRow(page)).toBe(entries.length - 1);
  });

  it('sorts by size, either way', async () => {
    const page = await openEntries();
    const sizes = entries.map(({ value }) => Buffer.byteLength(value));
    const firstSize = () => page.getByRole('row').nth(1).getByRole('gridcell').last().textContent();
    await page.getByRole('button', { name: 'Size' }).click();
    await eventually(firstSize).toBe(`${(Math.max(...sizes) / 1024).toFixed(1)} KB`);
    await page.getByRole('button', { name: 'Size' }).click();
    await eventually(firstSize).toBe(`${String(Math.min(...sizes))} B`);
  });

  it('shows what the writer of a Redis field meant beside what Pleasanter reads', async () => {
    const page = await openEntries({ inputs: installation('redis').inputs });
    await filterBy(page, 'Key', 'View_', /^View_\{/);
    await page.getByRole('row').nth(1).filter({ hasText: 'View_' }).getByRole('gridcell').first().click();
    await detailOf(page).getByText('Does not come back as written').waitFor();
    expect(await detailOf(page).textContent()).toMatch(/The writer meant\s*View_.*Pleasanter will read/s);
  });
});
