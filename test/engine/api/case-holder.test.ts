import { readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it, vi } from 'vitest';
import { writeDump } from '../../../bench/data.ts';
import { sessionsCsv } from '../../support/aspnet-blobs.ts';
import { dumpOf, fileOf, guid, rdbOf, scratchPath } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { installation, samples } from '../../support/samples.ts';

const { inputs } = installation('bad-day');
const settingOf = (summary, name) => summary.settings.find((setting) => setting.name === name);

it('opens a saved case whole, with its corrections, and never changes that file unasked', async () => {
  const { ask } = engineForTest();
  const path = scratchPath('調査 1.loupe');
  await ask('open', { inputs, browse: true });
  await ask('correct', { name: 'Session.RetentionPeriod', value: '60' });
  const before = await Promise.all([ask('findings'), ask('usage'), ask('records', { filter: {}, after: 0 })]);
  expect(await ask('save', { path })).toMatchObject({ saved: true });
  const bytes = readFileSync(path);

  const reopened = await ask('open', { inputs: [path], browse: true });
  expect(settingOf(reopened, 'Session.RetentionPeriod')).toMatchObject({ value: 60, origin: 'given' });
  expect(
    await Promise.all([ask('findings'), ask('usage'), ask('records', { filter: {}, after: 0 })]),
  ).toEqual(before);

  const undone = await ask('correct', { name: 'Session.RetentionPeriod', value: null });
  expect([undone.saved, settingOf(undone, 'Session.RetentionPeriod').origin]).toEqual([false, 'file']);
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(readdirSync(dirname(path))).toHaveLength(1);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o077).toBe(0);

  await ask('save', { path, replace: true });
  expect(settingOf(await ask('open', { inputs: [path] }), 'Session.RetentionPeriod').value).toBe(1440);
});

it('adds files to pasted text', async () => {
  const { ask } = engineForTest();
  const added = { inputs: [fileOf('Session.json', '{"RetentionPeriod":7}')], adding: true };
  await ask('open', { inputs: [], pasted: 'SessionGuid,Key,Page,Value\n@1,View,items/1,{}\n' });
  const summary = await ask('open', added);
  expect([summary.entries, settingOf(summary, 'Session.RetentionPeriod').value]).toEqual([1, 7]);
});

it('keeps the open case if adding to it cannot read its first files again', async () => {
  const { ask, refused } = engineForTest();
  const redis = fileOf('dump.rdb', readFileSync(join(samples, 'redis/dump.rdb')));
  const { entries } = await ask('open', { inputs: [redis] });
  truncateSync(redis, 2000);
  const added = { inputs: [join(samples, 'redis/pleasanter.dump')], adding: true };
  expect(await refused('open', added)).toMatchObject({ code: 'cut-file', file: 'dump.rdb' });
  expect((await ask('status')).summary.entries).toBe(entries);
});

it('adds to a saved case, with its notes, only together with its first files', async () => {
  const { ask, refused } = engineForTest();
  const [backup, redis] = ['pleasanter.dump', 'dump.rdb'].map((name) => join(samples, 'redis', name));
  const path = scratchPath('saved.loupe');
  await ask('open', { inputs: [backup, fileOf('Session.json', '{"RetentionPeriod":7}')] });
  await ask('editNotebook', { note: 'Asked for Redis' });
  await ask('save', { path });
  await ask('open', { inputs: [path] });
  expect(await refused('open', { inputs: [redis], adding: true })).toMatchObject({
    code: 'originals-needed',
    cause: expect.stringContaining('pleasanter.dump'),
  });
  const summary = await ask('open', { inputs: [redis, backup], adding: true });
  expect(summary).toMatchObject({
    saved: false,
    stores: ['rdb', 'redis'],
    notices: [expect.stringContaining('Parameters')],
  });
  expect((await ask('notebook')).notes).toMatchObject([{ text: 'Asked for Redis' }]);
});

it('keeps corrections and notes when files are added, with each alias still meaning the same', async () => {
  const { ask } = engineForTest();
  await ask('open', {
    inputs: [dumpOf({ Sessions: [{ SessionGuid: guid(9), Key: 'ViewMode', Value: '{}' }] })],
  });
  await ask('correct', { name: 'Session.RetentionPeriod', value: '60' });
  await ask('editNotebook', { note: 'See browser-1, not browser-77.' });
  await ask('editNotebook', { question: { key: 'ViewMode', owner: 'browser-1' } });
  const redis = rdbOf([{ hash: guid(1), fields: { ViewMode: '{}' } }]);
  const summary = await ask('open', { inputs: [redis], adding: true });
  expect(settingOf(summary, 'Session.RetentionPeriod')).toMatchObject({ value: 60, origin: 'given' });
  const { notes, investigations } = await ask('notebook');
  expect(notes[0].text).toBe('See browser-2, not browser-77.');
  expect(JSON.parse(investigations[0].question).owner).toBe('browser-2');
});

it('never writes over a file that is not a case', async () => {
  const { ask, refused } = engineForTest();
  await ask('open', { inputs });
  const path = fileOf('backup.dump', 'precious');
  expect(await refused('save', { path, replace: true })).toMatchObject({ code: 'not-a-case' });
  expect(readFileSync(path, 'utf8')).toBe('precious');
});

it('refuses a newer or a cut case in words, and keeps the open one', async () => {
  const { ask, refused } = engineForTest();
  const path = scratchPath('future.loupe');
  await ask('open', { inputs });
  await ask('save', { path });
  const cut = fileOf('cut.loupe', readFileSync(path).subarray(0, 40_000));
  const db = new Database(path);
  db.pragma('user_version = 99');
  db.close();
  expect(await refused('open', { inputs: [path] })).toMatchObject({
    code: 'newer-case',
    file: 'future.loupe',
  });
  expect(await refused('open', { inputs: [cut] })).toMatchObject({ code: 'damaged-case' });
  expect(await ask('status')).toMatchObject({ state: 'open', summary: { entries: 577 } });
});

it('stops a load on Cancel and leaves no file behind', async () => {
  const dump = scratchPath('large.sql');
  await writeDump(dump, 100_000, 0);
  const engine = engineForTest({ progress: () => void engine.ask('cancel') });
  expect(await engine.refused('open', { inputs: [dump] })).toMatchObject({ code: 'cancelled' });
  expect(await engine.ask('status')).toEqual({ state: 'empty' });
  await vi.waitFor(() => expect(readdirSync(engine.scratch)).toEqual([]), 20_000);
});

it('ends a survey of partitions on Cancel, and when another is asked for', async () => {
  const { ask, refused } = engineForTest();
  await ask('open', { inputs: [sessionsCsv(Array(20_000).fill({}))] });
  const change = { from: 2, to: 3 };
  for (const next of ['stopPartitions', 'partitions']) {
    const [first] = await Promise.all([refused('partitions', change), ask(next, change)]);
    expect(first.code).toBe('cancelled');
  }
});

it('does not count a note that was added during a save as saved', async () => {
  const { ask } = engineForTest({
    progress: ({ stage }) => stage === 'saving' && void ask('editNotebook', { note: 'late' }),
  });
  await ask('open', { inputs });
  expect(await ask('save', { path: scratchPath('late.loupe') })).toMatchObject({ saved: false });
});

it('accepts an alias, login or title wherever its identifier goes', async () => {
  const { ask, refused } = engineForTest();
  await ask('open', { inputs });
  const ids = async (filter) =>
    (await ask('records', { filter, after: 0 })).records.map((record) => record.id);
  const request = { filter: { key: 'User_syncCursor' }, after: 0 };
  const [masked] = (await ask('records', request)).records;
  const [real] = (await ask('records', request, { audience: 'revealed' })).records;
  expect(masked.owner).toMatch(/^browser-\d+$/);
  expect(await ids({ owner: masked.owner, key: masked.key })).toEqual([real.id]);
  expect(await ids({ owner: real.owner.toLowerCase(), key: real.key })).toEqual([real.id]);
  expect((await ids({ user: 3 })).length).toBeGreaterThan(2);
  for (const user of ['k.ito', '伊藤健', '@3', 'user-3', '3'])
    expect(await ids({ user })).toEqual(await ids({ user: 3 }));
  expect(await ids({ site: '商談管理' })).toEqual(await ids({ page: 'items/6' }));
  expect(await refused('records', { filter: { user: '藤' }, after: 0 })).toMatchObject({
    code: 'several-matches',
  });
});

it('finds a key by the message on the screen, with no case open', async () => {
  const { keys } = await engineForTest().ask('catalog', {
    words: '別のタスクが処理中です。後で実行してください。',
  });
  expect(keys.map((article) => article.kind)).toEqual(['lock']);
});

it("words a reader's refusal, though it was made in another thread", async () => {
  const problem = await engineForTest().refused(
    'open',
    { inputs: [fileOf('a.dump', '')] },
    { language: 'ja' },
  );
  expect(problem.cause + problem.wayOut).toMatch(/^[^.]*。[^]*。$/);
});
