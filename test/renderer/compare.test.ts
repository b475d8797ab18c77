import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { common } from '../../resources/texts/common.ts';
import { compare } from '../../resources/texts/compare.ts';
import { open } from '../../resources/texts/open.ts';
import { idOf, sessionsCsv } from '../support/aspnet-blobs.ts';
import { eventually, expectAccessible, hasChromium, pick, useChromium } from '../support/browser.ts';
import { dumpOf, dumpText, fileOf, guid, rdbOf } from '../support/dumps.ts';
import { installation } from '../support/samples.ts';

const capture = (search, cart, time, others = 0) => ({
  Sessions: [
    { Key: 'View', Page: 'items/5', Value: { Id: 0, Search: search }, Updator: 4, UpdatedTime: time },
    { SessionGuid: '@4', Key: 'User_cart', Value: { item: cart }, UserArea: true },
    ...Array.from({ length: others }, (_, index) => ({
      SessionGuid: guid(index + 2),
      Key: 'Language',
      Value: 'ja',
    })),
  ],
});
const earlier = capture('見積', 'A-100', '2026-10-06 09:00:00');
const later = capture('請求', 'B-220', '2026-10-06 10:00:00', 150);

describe.runIf(hasChromium('the Compare screen'))('the Compare screen', () => {
  const openWindow = useChromium();

  it('compares a picked capture field by field, and reveals a secret on request', async () => {
    const { page } = await openWindow({ inputs: [dumpOf(earlier)] });
    await page.getByRole('navigation').getByRole('link', { name: compare.title.en }).click();
    await pick(page, open.chooseFiles.en, fileOf('notes.txt', 'nothing of use'));
    await page.getByRole('alert').filter({ hasText: 'notes.txt' }).waitFor();
    await expectAccessible(page);
    await pick(page, open.chooseFiles.en, dumpOf(later));

    const [list, detail] = [page.getByRole('listbox'), page.getByRole('region', { name: compare.detail.en })];
    await detail.getByText('User_name-1').waitFor();
    expect(await page.content()).not.toContain('B-220');
    await detail.getByRole('button', { name: common.reveal.en }).click();
    await detail.getByRole('row', { name: 'item "A-100" "B-220"' }).waitFor();
    await list.press('ArrowDown');
    await detail.getByRole('row', { name: 'Filters: Search 見積 請求' }).waitFor();
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Added 150' }).click();
    await eventually(() => list.getByRole('option').count()).toBe(100);
    await list.press('End');
    await detail.getByText('browser-151').waitFor();
    await page.getByRole('button', { name: compare.swap.en }).click();
    await page.getByRole('button', { name: 'Removed 150' }).waitFor();
    await page.getByRole('button', { name: compare.end.en }).click();
    await page.getByText(compare.drop.en).waitFor();
  }, 120_000);

  it('takes a dropped capture without replacing the case (ja, dark)', async () => {
    const { page } = await openWindow({
      inputs: installation('healthy').inputs,
      locale: 'ja',
      colorScheme: 'dark',
    });
    await page.getByRole('navigation').getByRole('link', { name: compare.title.ja }).click();
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'other.sql'));
      return transfer;
    }, dumpText(earlier));
    await page.getByText(compare.drop.ja).dispatchEvent('drop', { dataTransfer });
    await page.getByRole('listbox').waitFor();
    await page.getByRole('main').getByText('other.sql').waitFor();
    await expectAccessible(page);
  }, 120_000);

  it('asks for the other capture’s SQL and Redis databases in turn', async () => {
    const { page } = await openWindow({ inputs: [dumpOf(earlier)] });
    await page.getByRole('navigation').getByRole('link', { name: compare.title.en }).click();
    await pick(page, open.chooseFiles.en, [
      fileOf('all.sql', dumpText(earlier, 'live') + dumpText(later, 'test')),
      rdbOf([0, 3].map((database) => ({ hash: '@1', fields: { Language: 'ja' }, database }))),
    ]);
    await page.getByRole('button', { name: 'live', exact: true }).click();
    await page.getByRole('button', { name: '3', exact: true }).click();
    // Only one side holds Redis, so the two must not be called the same.
    await page.getByText(compare.identical.en).waitFor();
    await eventually(() => page.getByRole('main').innerText()).toContain('2 entries were compared');
  }, 120_000);

  it('keeps the order given, and shows where two long values differ', async () => {
    const [was, is] = ['old', 'new'].map((end) => 'x'.repeat(500) + end);
    const newest = { SessionGuid: guid(9), Key: 'Language', UpdatedTime: '2026-10-06 11:00:00' };
    const of = (Value) => ({ SessionGuid: '@4', Key: 'User_memo', Value, UserArea: true });
    const { page } = await openWindow({ inputs: [dumpOf({ Sessions: [of(was), newest] })] });
    await page.getByRole('navigation').getByRole('link', { name: compare.title.en }).click();
    await pick(page, open.chooseFiles.en, dumpOf({ Sessions: [of(is)] }));
    await page.getByRole('button', { name: 'Removed 1' }).waitFor();
    await page.getByRole('button', { name: common.reveal.en }).click();
    await page.getByRole('row', { name: /^Value …x+old …x+new$/ }).waitFor();
  }, 120_000);

  it('lists the lock of an ASP.NET session that has no items', async () => {
    const { page } = await openWindow({ inputs: [sessionsCsv([{ id: idOf(1) }])] });
    await page.getByRole('navigation').getByRole('link', { name: compare.title.en }).click();
    await pick(page, open.chooseFiles.en, sessionsCsv([{ id: idOf(1), locked: '02:00' }]));
    await page.getByRole('heading', { name: compare.session.en }).waitFor();
    await page.getByRole('row', { name: 'Lock Not locked Held' }).waitFor();
    await expectAccessible(page);
  }, 120_000);

  it('reads the other capture again in a chosen encoding', async () => {
    const { page } = await openWindow({ inputs: [dumpOf(earlier)] });
    await page.getByRole('navigation').getByRole('link', { name: compare.title.en }).click();
    const text = dumpText(capture('請求', 'A-100', '2026-10-06 10:00:00'));
    await pick(page, open.chooseFiles.en, fileOf('later.sql', iconv.encode(text, 'cp932')));
    await page.getByRole('button', { name: 'Shift_JIS' }).click();
    await eventually(() => page.getByRole('listbox').innerText()).toContain('見積 → 請求');
  }, 120_000);
});
