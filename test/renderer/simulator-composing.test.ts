import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sample } from '../engine/aspnet/pipeline/play.ts';
import { eventually, expectAccessible, hasChromium, pick, useChromium } from '../support/browser.ts';
import { fileOf } from '../support/dumps.ts';
import { installation, samples } from '../support/samples.ts';
import { addStep, go, openerAt, press, savedScript, stepsOf, textOf } from '../support/simulator-screen.ts';

describe.runIf(hasChromium('composing in the Simulator'))('Composing in the Simulator', () => {
  const openAt = openerAt(useChromium());
  const goHome = (page) => page.getByRole('link', { name: 'Lessons and files' }).click();

  it.each([
    ['Simulate its owner', '#/entries?key=Message', 'gridcell', installation('redis').inputs],
    ['Simulate a request', '#/entries?view=sessions', 'option', [sample('ASPState.sql')]],
  ])('goes back to the lessons after “%s”', async (name, address, row, inputs) => {
    const page = await openAt(address, { inputs });
    await page.locator(`[role=${row}]`).first().click();
    await page.getByRole('link', { name }).click();
    await page.getByText('Nothing was sent').or(page.getByText('Browser A has')).first().waitFor();
    await goHome(page);
    await page.getByRole('button', { name: 'New script' }).waitFor();
  });

  it('gets what an earlier request set, and shows it as it was typed', async () => {
    const page = await openAt('#/simulator');
    await press(page, 'New script');
    await addStep(page, 'Begin a request', { Page: 'items/5' });
    await addStep(page, 'Set', { Key: 'Draft', Value: '見積 42' });
    await addStep(page, 'Begin a request');
    await textOf(page, 'Database').toContain('the page is items/5');
    await addStep(page, 'Get');
    for (const side of ['Database', 'Redis']) await textOf(page, side).toMatch(/Draft\s+=\s+見積 42/);
    await expectAccessible(page);
    await press(page, 'Store before and after');
    await textOf(page, 'Database').toContain('見積 42');
  });

  it('keeps a script through a reload, outside the browser, and from other cases', async () => {
    const dump = join(samples, 'redis/dump.rdb');
    const page = await openAt('#/simulator', { inputs: [dump] });
    const openCase = async (path, name) => {
      await go(page, '#/open');
      await pick(page, /^Choose files/, path);
      await page.waitForURL(/overview/);
      await page.getByRole('banner').getByText(name).first().waitFor();
    };
    await press(page, 'New script');
    await addStep(page, 'Set', { Value: 'hunter2' });
    await addStep(page, 'Get');
    await textOf(page, 'Redis').toContain('Returns View');
    const address = new URL(page.url()).hash;
    await page.reload();
    await textOf(page, 'Redis').toContain('hunter2');
    const held = await page.evaluate(async () => [
      [location.href, history.state, document.cookie, { ...localStorage }, { ...sessionStorage }],
      await indexedDB.databases(),
    ]);
    expect(JSON.stringify(held)).not.toContain('hunter2');
    await page.goBack();
    await eventually(() => stepsOf(page).count()).toBe(1);

    await openCase(join(samples, 'redis/pleasanter.dump'), 'pleasanter');
    await go(page, address);
    await page.getByText('belongs to another case').waitFor();
    expect(await page.getByRole('link', { name: /^Back to/ }).count()).toBe(0);
    await openCase(dump, 'dump');
    await go(page, address);
    await textOf(page, 'Redis').toContain('hunter2');
  });

  it("takes ASP.NET's reads and assignments without JSON", async () => {
    const page = await openAt('#/simulator?application=aspnet');
    await press(page, 'New script');
    await addStep(page, 'Request', { Assigns: 'name' });
    await eventually(() => page.getByRole('alert').innerText()).toContain('Write name=value');
    await page.getByLabel('Assigns').fill('name＝山田、count=３, cart=Cart(4000)');
    await press(page, 'Apply');
    await addStep(page, 'Request', { Reads: 'name, count' });
    await textOf(page, 'As it is').toMatch(/name\s+=\s+"山田"\s+count\s+=\s+3/);
    expect(JSON.parse(await savedScript(page)).steps).toEqual([
      { op: 'request', set: { name: '山田', count: 3, cart: { type: 'Cart', size: 4000 } } },
      { op: 'request', read: ['name', 'count'] },
    ]);
    await stepsOf(page).filter({ hasText: 'cart=Cart(4000)' }).click();
    await press(page, 'Edit step');
    await eventually(() => page.getByLabel('Assigns').inputValue()).toBe(
      'name=山田, count=3, cart=Cart(4000)',
    );
  });

  it('goes on when what a change names is renamed or deleted', async () => {
    const steps = [
      { op: 'request', page: 'a.aspx', set: { cart: { size: 4000 } } },
      { op: 'request', page: 'b.aspx', read: ['cart'] },
      { op: 'request', page: 'c.aspx' },
    ];
    const whatIf = { access: { 'b.aspx': 'ReadOnly', 'c.aspx': 'ReadOnly' }, flatten: ['cart'] };
    const script = encodeURIComponent(JSON.stringify({ application: 'aspnet', whatIf, steps }));
    const page = await openAt(`#/simulator?script=${script}&step=2`);
    await press(page, 'Edit step');
    await page.getByLabel('Page', { exact: true }).fill('d.aspx');
    await press(page, 'Apply');
    await textOf(page, 'Time and traffic').toMatch(/What if[^]*d.aspx\s+ReadOnly/);
    await press(page, 'Delete step');
    await textOf(page, 'Time and traffic').toMatch(/^(?![^]*d\.aspx)[^]*What if[^]*c.aspx\s+ReadOnly/);
    await stepsOf(page).first().click();
    await press(page, 'Delete step');
    await page.getByText('Not in the script, so left out: cart').waitFor();
    await textOf(page, 'What if').toContain('Takes');
    await expectAccessible(page);
    expect(JSON.parse(await savedScript(page)).whatIf).toEqual({ access: { 'c.aspx': 'ReadOnly' } });

    await goHome(page);
    const broken = JSON.stringify({ application: 'aspnet', whatIf: { timeout: -1 }, steps });
    await pick(page, 'Open a script', fileOf('broken.json', broken));
    await eventually(() => page.getByRole('alert').innerText()).toContain('timeout');
    await textOf(page, 'As it is').toContain('Takes');
    await page.getByRole('combobox', { name: 'a.aspx' }).waitFor();
  });

  it('shows the store that a log leaves, and whether the dump is the same', async () => {
    const page = await openAt('#/simulator', { inputs: installation('redis').inputs });
    await pick(page, 'Open a script or log', join(samples, 'redis/monitor.log.gz'));
    await page.getByText("Ends equal to the case's Redis").waitFor();
    await press(page, 'Final store');
    await textOf(page, 'Final store').toMatch(/In the case\s+After the log[^]*browser-\d+[^]*Equal/);

    await goHome(page);
    const log = '1759622400.000000 [0 127.0.0.1:1] "HSET" "@99" "Language" "ja"\n';
    await pick(page, 'Open a script or log', fileOf('other.log', log));
    await page.getByText(/Ends with \d+ fields unlike/).waitFor();
    await press(page, 'Final store');
    await textOf(page, 'Final store').toMatch(/@99[^]*Language\s+Only after the log/);
    await expectAccessible(page);
    const shown = await page.content();
    expect(installation('redis').secret.filter((text) => shown.includes(text))).toEqual([]);
  });
});
