import { describe, expect, it } from 'vitest';
import { sample } from '../engine/aspnet/pipeline/play.ts';
import { eventually, expectAccessible, hasChromium, useChromium } from '../support/browser.ts';
import { go, openerAt } from '../support/simulator-screen.ts';

describe.runIf(hasChromium('the Simulator screen for ASP.NET'))('Simulator for ASP.NET', () => {
  const openAt = openerAt(useChromium());
  const textOf = (page, role, name) =>
    eventually(() => page.getByRole(role, { name, exact: true }).innerText());
  const trafficOf = (page) => textOf(page, 'region', 'Time and traffic');

  const drop = (page, name, text) =>
    page.evaluate(
      ([fileName, content]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], fileName));
        dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
      },
      [name, text],
    );

  it('draws a lesson as a waterfall, compares changes, and opens what is linked or dropped', async () => {
    const page = await openAt('#/simulator');
    await page.getByRole('button', { name: 'ASP.NET', exact: true }).click();
    await page.getByRole('link', { name: /^Requests stall/ }).click();
    await trafficOf(page).toMatch(/Saves 1,001 ms[^]*102 ms[^]*602 ms[^]*1,102 ms[^]*What if/);
    const left = async (name) => (await page.getByRole('img', { name }).locator('.work').boundingBox()).x;
    const [first, second, third] = await Promise.all([/to 102 ms/, /to 602 ms/, /to 1,102 ms/].map(left));
    expect(second - first).toBeGreaterThan(50);
    expect(third - second).toBeCloseTo(second - first, 0);
    await page.getByRole('button', { name: '4. mail.ashx' }).first().click();
    await textOf(page, 'region', 'As it is').toContain('1,000 ms waiting for the lock');
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Clear the changes' }).click();
    await trafficOf(page).not.toContain('What if');
    await page.getByRole('button', { name: 'Settings…' }).click();
    await page.getByLabel('Mode').selectOption('InProc');
    await page.getByRole('button', { name: 'Apply' }).click();
    await trafficOf(page).toMatch(/Saves 9\b[^]*What if · InProc/);

    const script = (name) =>
      JSON.stringify({ application: 'aspnet', steps: [{ op: 'request', page: name }] });
    await go(page, `#/simulator?script=${encodeURIComponent(script('linked.aspx'))}`);
    await trafficOf(page).toContain('linked.aspx');
    await drop(page, 'script.json', script('dropped.aspx'));
    await trafficOf(page).toContain('dropped.aspx');
    await drop(page, 'broken.json', '{"steps": [');
    await page.getByText('not valid JSON').waitFor();
    await drop(page, 'monitor.log', '1759622400.000000 [0 127.0.0.1:1] "HSET" "@2" "View_items/5" "{}"\n');
    await page.getByRole('heading', { name: 'monitor.log' }).waitFor();
  });

  it("flattens an item of the case's session, and counts what another store strands", async () => {
    const page = await openAt('#/entries?key=Cart', { inputs: [sample('ASPState.sql')] });
    await page.getByRole('gridcell').last().click();
    await page.getByRole('link', { name: 'Simulate reading it' }).click();
    await page.getByRole('checkbox', { name: /^Flatten Cart/ }).check();
    await trafficOf(page).toMatch(/Written\s+[\d.]+ KB →\s+0 B/);
    await page.getByRole('combobox', { name: 'ajax.ashx' }).focus();
    await page.keyboard.press('ArrowDown');
    await trafficOf(page).toMatch(/What if[^]*ajax.ashx\s+ReadOnly/);
    expect(await page.evaluate(() => document.activeElement.value)).toBe('ReadOnly');

    await page.getByRole('link', { name: 'Lessons and files' }).click();
    await page.getByRole('link', { name: 'Partitions' }).click();
    await textOf(page, 'table', 'Sessions in the case').toMatch(/Stranded\s+21 of 36 \(58%\)\s+22 of 36/);
    await page.getByLabel('After the change').fill('２');
    await textOf(page, 'table', 'Sessions in the case').toMatch(/Stranded\s+0 of 36/);
    await page.getByLabel('Session id or alias').fill('session-1');
    await textOf(page, 'table', 'This id').toMatch(/session-1\s+Store 0\s+Store 1/);
    await expectAccessible(page);
  });
});
