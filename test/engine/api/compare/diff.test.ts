import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loupe } from '../../../support/cli.ts';
import { dumpOf, fileOf, guid, rdbOf, scratchPath } from '../../../support/dumps.ts';
import { engineForTest } from '../../../support/engine.ts';
import { installation, samples } from '../../../support/samples.ts';

const changes = ['added', 'removed', 'changed', 'moved', 'renewed'];
const at = (time) => `2026-10-06 ${time}`;
const row = (owner, Key, Value, created, more) => ({
  SessionGuid: typeof owner === 'number' ? guid(owner) : owner,
  Key,
  Value,
  CreatedTime: at(created),
  UpdatedTime: at(created),
  ...more,
});
const view = (owner, Value, created, more) =>
  row(owner, 'View', Value, created, { Page: 'items/5', ...more });
const dump = (...Sessions) => dumpOf({ Sessions });

async function compared(a, b, { audience = 'window', ...request } = {}) {
  const engine = engineForTest();
  await engine.ask('open', { inputs: [a].flat(), settings: request.settings });
  const comparison = await engine.ask('compareWith', { inputs: [b].flat(), earlier: 'open', ...request });
  const lists = {};
  for (const change of changes)
    lists[change] = (await engine.ask('differences', { change, offset: 0, limit: 500 }, { audience })).rows;
  return { ...engine, ...comparison, ...lists };
}

const brief = (rows) =>
  rows.map(({ owner, key, movedFrom }) => [movedFrom, owner, key].filter(Boolean).join(' '));

describe('comparing two captures', () => {
  const earlier = () =>
    dump(
      view(5, { Id: 0, Search: '見積', ColumnSorterHash: { Title: 'asc' } }, '09:00:00.1'),
      row(5, 'Message', '{}', '09:00:00.2'),
      row(5, 'Language', 'ja', '09:00:00.3'),
      row(5, 'Responsive', 'True', '09:00:00.4'),
      row('@3', 'User_cart', { hiddenName: [1, 'hidden-one'], kept: true }, '09:00:00.5', { UserArea: true }),
    );
  const later = () =>
    dump(
      view(5, { Id: 0, Own: true, ColumnSorterHash: { Title: 'asc' } }, '09:00:00.1'),
      row(5, 'Language', 'ja', '09:00:00.3', { UpdatedTime: at('10:00:00') }),
      row(5, 'Responsive', 'True', '09:00:00.4'),
      row('@3', 'User_cart', { hiddenName: [1, 'hidden-two'], kept: true }, '09:00:00.5', { UserArea: true }),
      row('@3', 'User_apple', '1', '10:00:00', { UserArea: true }),
      row(1, 'Language', 'en', '10:00:00'),
    );

  it('matches by owner and key, and numbers new names after those of the open case', async () => {
    const { added, removed, changed, renewed, counts } = await compared(earlier(), later());
    expect([added, removed, changed, renewed].map(brief)).toEqual([
      ['@3 User_name-2', 'browser-2 Language'],
      ['browser-1 Message'],
      ['@3 User_name-1', 'browser-1 View'],
      ['browser-1 Language'],
    ]);
    expect(counts.same).toBe(1);
    expect(changed[1].fields).toEqual([
      { name: 'Filters: Search', before: '見積', after: null },
      { name: 'Filters: Own', before: null, after: 'On' },
    ]);
  });

  it('says when the captures may be of different installations', async () => {
    const elsewhere = dump(row(9, 'Language', 'ja', '11:00:00'), row('@3', 'User_cart', '1', '11:00:00'));
    expect((await compared(earlier(), elsewhere)).notices).toEqual([
      expect.stringContaining('same installation'),
    ]);
    expect((await compared(earlier(), later())).notices).toEqual([]);
    expect((await compared(earlier(), dump(row(5, 'Language', 'en', '11:00:00')))).notices).toEqual([]);
  });

  it('shows the fields of unknown JSON only when they are revealed', async () => {
    const { changed, ask } = await compared(earlier(), later());
    expect(changed[0].fields).toEqual([{ name: '••••••', before: '••••••', after: '••••••' }]);
    expect((await ask('difference', { id: changed[0].id }, { audience: 'revealed' })).fields).toEqual([
      { name: 'hiddenName[1]', before: '"hidden-one"', after: '"hidden-two"' },
    ]);
  });

  it('compares JSON that is too deep to walk as one value', async () => {
    const deep = (leaf) => row('@3', 'User_x', '['.repeat(50_000) + leaf + ']'.repeat(50_000), '09:00:00');
    const { changed } = await compared(dump(deep('1')), dump(deep('2')));
    expect(changed[0].fields).toMatchObject([{ name: 'Value' }]);
  });

  it('keeps the order given where a capture time is only guessed', async () => {
    const rows = [row(1, 'Language', 'ja', '09:00:00'), row(2, 'Language', 'en', '10:00:00')];
    const result = await compared(dump(...rows), dump(rows[0]), { earlier: undefined });
    expect([result.earlier.open, brief(result.removed)]).toEqual([true, ['browser-2 Language']]);
    expect(result.later.capturedAt).toContain('estimated');
  });

  it('puts captures that state their times in that order, unless told', async () => {
    const takenAt = (time) => rdbOf([{ hash: '@1', fields: { Language: time } }], `2026-10-06T${time}Z`);
    const [late, early] = [takenAt('02:00'), takenAt('01:00')];
    expect((await compared(late, early, { earlier: undefined })).earlier.open).toBe(false);
    expect((await compared(late, early)).earlier.open).toBe(true);
  });

  it('tells the order of sorters, and the properties that no decoded field holds', async () => {
    const sorted = (...columns) => Object.fromEntries(columns.map((column) => [column, 'asc']));
    const { changed } = await compared(
      dump(view(1, { Search: 'a', ColumnSorterHash: sorted('Title', 'Status'), ApiDataType: 0 }, '09:00:00')),
      dump(view(1, { Search: 'b', ColumnSorterHash: sorted('Status', 'Title'), ApiDataType: 1 }, '09:00:00')),
      { audience: 'outside' },
    );
    expect(changed[0].fields).toMatchObject([
      { name: 'Filters: Search' },
      {
        name: 'Sort: order',
        before: expect.stringMatching(/Title.*Status/),
        after: expect.stringMatching(/Status.*Title/),
      },
      { name: 'ApiDataType', before: '0', after: '1' },
    ]);
  });

  it('keeps the name of an unknown property of a view secret', async () => {
    const of = (Hush) => dump(view(1, { Id: 0, Hush }, '09:00:00'));
    const { changed } = await compared(of(1), of(2));
    expect(changed[0].fields).toEqual([{ name: '••••••', before: '••••••', after: '••••••' }]);
  });

  it.each([
    ['{"n":9007199254740992,"m":1}', '{"n":9007199254740993,"m":2}', ['9007199254740993', '2']],
    ['{"a":1,"a":2}', '{"a":3,"a":2}', ['3']],
    ['{"1":1,"2":2}', '{"2":2,"1":1}', ['2, 1']],
    ['{"a":1}', '{"a": 1}', ['{"a":␣1}']],
    ['が', 'か\u3099', ['か\\u{3099}']],
    [`${'x'.repeat(900)}a`, `${'x'.repeat(900)}b`, [`…${'x'.repeat(40)}b`]],
  ])('shows where two values differ (%#)', async (before, after, expected) => {
    const of = (value) => dump(row('@3', 'User_x', value, '09:00:00'));
    const { changed } = await compared(of(before), of(after), { audience: 'revealed' });
    expect(changed[0].fields.map((field) => field.after)).toEqual(expected);
  });

  it('says so, and finds no difference, where one export lacks a column', async () => {
    const of = (Creator) => dump(row(1, 'Language', 'ja', '09:00:00', { Creator }));
    const { counts, notices } = await compared(of(3), of(null));
    expect([counts.same, notices]).toEqual([1, [expect.stringContaining('holds Creator')]]);
  });

  it('reads a saved case without changing it, and removes its copy when it is replaced', async () => {
    const saved = scratchPath('later.loupe');
    const { ask, refused, scratch } = engineForTest();
    await ask('open', { inputs: [later()] });
    await ask('save', { path: saved });
    const digest = () => createHash('sha256').update(readFileSync(saved)).digest('hex');
    const [before, cases] = [
      digest(),
      () => readdirSync(scratch).filter((name) => name.endsWith('.loupe')).length,
    ];
    await ask('open', { inputs: [saved] });
    expect((await ask('compareWith', { inputs: [saved] })).counts).toMatchObject({ same: 6, added: 0 });
    expect((await ask('compareWith', { inputs: [earlier()] })).counts.changed).toBe(2);
    await refused('compareWith', { inputs: [fileOf('notes.txt', 'nothing of use')] });
    expect((await ask('comparison')).counts.changed).toBe(2);
    await expect.poll(cases).toBe(1);
    await ask('open', { inputs: [saved] });
    expect(await ask('comparison')).toBeNull();
    await expect.poll(cases).toBe(0);
    expect(digest()).toBe(before);
  });

  it('refuses a redacted case on either side', async () => {
    const [a, shared] = [earlier(), scratchPath('shared.loupe')];
    expect((await loupe(['report', a, '--out', shared])).status).toBe(0);
    const { ask, refused } = engineForTest();
    for (const [open, other] of [
      [a, shared],
      [shared, a],
    ]) {
      await ask('open', { inputs: [open] });
      expect(await refused('compareWith', { inputs: [other] })).toMatchObject({
        code: 'redacted-capture',
        file: 'shared.loupe',
      });
    }
  });

  it('compares only the stores that both captured', async () => {
    const { counts, notices } = await compared(installation('redis').inputs, join(samples, 'redis/dump.rdb'));
    expect([counts.removed, counts.added, notices.length]).toEqual([0, 0, 1]);
    expect(counts.same).toBe(installation('redis').entries.filter(({ store }) => store === 'redis').length);
  });

  it('prints one JSON document that holds nothing private', async () => {
    const [a, b] = ['healthy', 'lost-filters'];
    const { status, stdout, stderr } = await loupe([
      'diff',
      join(samples, a, 'pleasanter.dump'),
      join(samples, b),
      '--json',
    ]);
    expect(status, stderr).toBe(0);
    const { added, removed, changed, renewed, counts } = JSON.parse(stdout);
    const shared = changed.length + renewed.length + counts.same;
    expect(added.length + shared).toBe(installation(b).entries.length);
    expect(removed.length + shared).toBe(installation(a).entries.length);
    expect(added[0]).toMatchObject({ store: 'rdb', readOnce: false, updatedTime: expect.any(String) });
    const hidden = [a, b].map(installation).flatMap(({ secret, personal }) => [...secret, ...personal]);
    expect(hidden.filter((text) => stdout.includes(text))).toEqual([]);
  });
});

describe('a rotated GUID', () => {
  it('is told in the database by the rows’ creation times', async () => {
    const rotated = { UpdatedTime: at('10:00:00') };
    const { added, removed, changed, moved } = await compared(
      dump(
        view(1, '{}', '09:00:00.1'),
        row(1, 'LastAccessTime', '2026/10/06 9:00:00', '09:00:00.2'),
        view(2, '{}', '09:10:00'),
      ),
      dump(
        view(3, '{}', '09:00:00.1', rotated),
        row(3, 'LastAccessTime', '2026/10/06 10:00:00', '09:00:00.2', rotated),
        view(4, '{}', '09:50:00'),
      ),
    );
    expect([added, removed, changed, moved].map(brief)).toEqual([
      ['browser-4 View'],
      ['browser-2 View'],
      ['browser-1 browser-3 LastAccessTime'],
      ['browser-1 browser-3 View'],
    ]);
  });

  it('is not guessed where two browsers fit', async () => {
    const { moved, counts } = await compared(
      dump(view(1, '{}', '09:00:00')),
      dump(view(2, '{}', '09:00:00'), view(3, '{}', '09:00:00')),
    );
    expect([moved.length, counts.added, counts.removed]).toEqual([0, 2, 1]);
  });

  it.each([
    ['1.5.9.0', ['browser-1 browser-3 View', 'browser-1 browser-3 ViewMode']],
    ['1.5.3.0', []],
  ])('is told in Redis by a filter, never by an empty view (%s)', async (pleasanter, expected) => {
    const hashes = (first) =>
      rdbOf([
        { hash: guid(first), fields: { 'View_items/5': { Search: 'x' }, ViewMode: { 5: 'index' } } },
        { hash: guid(first + 1), fields: { 'View_items/6': { Id: 0 } } },
      ]);
    const { moved } = await compared(hashes(1), hashes(3), { settings: { pleasanter } });
    expect(brief(moved)).toEqual(expected);
  });
});
