import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eventually, expectAccessible, hasChromium, pick, useChromium } from '../support/browser.ts';
import { fileOf } from '../support/dumps.ts';
import { installation, samples } from '../support/samples.ts';
import {
  addStep,
  go,
  openerAt,
  press,
  savedScript,
  sideOf,
  stepsOf,
  textOf,
} from '../support/simulator-screen.ts';

describe.runIf(hasChromium('the Simulator screen'))('Simulator', () => {
  const openAt = openerAt(useChromium());
  const { inputs, secret } = installation('redis');

  async function simulateEntry(page, key) {
    await go(page, `#/entries?key=${key}`);
    await page.getByRole('gridcell').last().click();
    await page.getByRole('link', { name: 'Simulate reading it' }).click();
    await press(page, /^First difference/);
  }

  it("reproduces ReadOnce and the field split side by side, from a sample's entries", async () => {
    const page = await openAt('#/entries', { inputs });
    await simulateEntry(page, 'Message');
    await textOf(page, 'Database').toMatch(/Returns .*Message[^]*so this Get deletes it/);
    await textOf(page, 'Redis').toMatch(/Returns (?!.*Message)/);
    await eventually(() => stepsOf(page).nth(3).innerText()).toContain('First difference');
    await expectAccessible(page);

    await press(page, 'Store before and after');
    const message = (side) =>
      eventually(() =>
        sideOf(page, side)
          .getByRole('row', { name: /^Message/ })
          .innerText(),
      );
    await message('Database').toContain('Removed');
    await page.keyboard.press('Alt+ArrowUp');
    await page.keyboard.press('Alt+ArrowUp');
    await message('Database').toContain('Unchanged');
    await message('Redis').toContain('Removed');
    await expectAccessible(page);

    await press(page, 'What happened');
    await simulateEntry(page, 'View_Issues_Source6');
    await textOf(page, 'Database').toContain('Returns View_Issues_Source6');
    await textOf(page, 'Redis').toContain('Returns nothing');
    const pieces = sideOf(page, 'Redis').getByRole('figure').getByRole('listitem');
    expect((await pieces.allInnerTexts()).map((text) => text.replace(/\s+/g, ' '))).toEqual([
      'View As key',
      '_ Issues As page',
      '_ Source6 Ignored',
      '_ items/1 Ignored',
    ]);
  });

  it('starts from an owner or a script in the address, and masks what is secret', async () => {
    const page = await openAt('#/simulator?owner=browser-16&step=2', { inputs });
    await textOf(page, 'Redis').toContain('TempFile_file-1');
    const shown = await page.content();
    expect(secret.filter((text) => shown.includes(text))).toEqual([]);

    const steps = [{ op: 'context', guid: 'browser-14', page: 'items/1' }, { op: 'get' }];
    await go(page, `#/simulator?script=${encodeURIComponent(JSON.stringify({ steps }))}&step=2`);
    await textOf(page, 'Redis').toMatch(/Returns .*Message/);
    await press(page, 'From empty');
    await textOf(page, 'Redis').toContain('Returns nothing');

    await go(page, '#/simulator?entry=99999');
    await eventually(() => page.getByRole('alert').innerText()).toContain('no such entry');
    await pick(page, 'Open a script or log', join(samples, 'redis/monitor.log.gz'));
    await stepsOf(page).filter({ hasText: 'TempFile_file-1 was written to browser-16,' }).waitFor();
  });

  it('composes, undoes, saves and loads a script with no case', async () => {
    const page = await openAt('#/simulator', { colorScheme: 'dark' });
    await press(page, 'New script');
    await addStep(page, 'Log in');
    await addStep(page, 'Set a filter or sort', { 'Site id': 'five' });
    await eventually(() => page.getByRole('alert').innerText()).toContain('step 2, field siteId');
    await expectAccessible(page);
    await page.getByLabel('Site id').fill('７');
    await page.getByLabel('Search', { exact: true }).fill('請求書');
    await press(page, 'Apply');
    await addStep(page, 'Open a list');
    await textOf(page, 'Redis').toContain('請求書');
    await press(page, 'Delete step');
    await eventually(() => stepsOf(page).count()).toBe(2);
    await page.goBack();
    await eventually(() => stepsOf(page).count()).toBe(3);

    const saved = await savedScript(page);
    expect(JSON.parse(saved).steps).toEqual([
      { op: 'login', userId: 2 },
      { op: 'filter', siteId: 7, search: '請求書' },
      { op: 'open-list', siteId: 7 },
    ]);

    await page.getByRole('link', { name: 'Lessons and files' }).click();
    await expectAccessible(page);
    await pick(
      page,
      'Open a script or log',
      fileOf('saved.json', saved.replace('"userId":2', '"userId":-2')),
    );
    await eventually(() => page.getByRole('alert').innerText()).toContain('step 1, field userId');
    await press(page, 'Edit step');
    await page.getByLabel('User id').fill('3');
    await page.keyboard.press('Enter');
    await textOf(page, 'Database').toContain('Logged in as user-3');
  });

  it('opens the Sessions API lesson on a request and its response, with the set-up folded', async () => {
    const page = await openAt('#/simulator?lesson=user-area');
    const redis = page.getByRole('region', { name: 'Redis' });
    await eventually(() => redis.innerText()).toMatch(
      /Request\s+POST \/api\/sessions\/set\s+\{"SessionKey":"cart".*Response\s+200.*Set User_cart.*Get never looks/s,
    );
    expect(await redis.locator('summary:visible').count()).toBe(2);
    await expectAccessible(page);
    await press(page, 'First difference: step 3');
    await eventually(() => redis.innerText()).toMatch(/sessions\/get.*Response\s+404/s);
    await redis.getByText(/^Set-up/).click();
    await eventually(() => redis.locator('summary:visible').count()).toBeGreaterThan(3);
  });

  it('runs a lesson under other conditions', async () => {
    const page = await openAt('#/simulator');
    await page.getByRole('link', { name: /^Expiry/ }).click();
    await page.getByRole('button', { name: 'First difference: step 7' }).waitFor();
    await press(page, 'Conditions');
    await page.getByLabel('RetentionPeriod').fill('10080');
    await press(page, 'Apply');
    await page.getByText('Same results on both').waitFor();
  });

  it('steps through a MONITOR log, and refuses what is no log', async () => {
    const page = await openAt('#/simulator');
    await pick(page, 'Open a script or log', fileOf('notes.txt', 'Dear support,\n'));
    await eventually(() => page.getByRole('alert').innerText()).toContain('not a script');
    await pick(page, 'Open a script or log', join(samples, 'redis/monitor.log.gz'));
    await stepsOf(page).filter({ hasText: 'no page can restore it' }).first().click();
    await sideOf(page, 'Redis').getByRole('figure').waitFor();
    await expectAccessible(page);
    await press(page, /^All/);
    await textOf(page, 'Redis').toContain('no page can restore it');
    await press(page, 'Next step');
    await textOf(page, 'Redis').toContain('EXPIRE');
  });

  it('replays a dropped log that is compressed', async () => {
    const page = await openAt('#/simulator');
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], 'monitor.log.gz'));
        return transfer;
      },
      [...readFileSync(join(samples, 'redis/monitor.log.gz'))],
    );
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
    await eventually(() => stepsOf(page).count()).toBeGreaterThan(0);
  });
});
