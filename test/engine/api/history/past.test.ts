import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchPath } from '../../../support/dumps.ts';
import { all, opened, week } from './weeks.ts';

const recordsAt = async (ask, asOf, filter = {}) =>
  (await ask('records', { filter: { asOf, ...filter }, after: 0 }, { audience: 'revealed' })).records;

test.each(['ordinary', 'two-nodes', 'guid-cookie', 'upgrade'])(
  'the past stores of %s hold the views that were really there',
  async (name) => {
    const { inputs, observed } = week(name);
    const { ask } = await opened(inputs);
    const totals = { real: 0, told: 0, right: 0 };
    for (const { time, views } of observed.snapshots) {
      const records = await recordsAt(ask, time, { key: 'View' });
      const told = records
        .filter(({ page, provenance }) => /^items\/\d+$/.test(page) && provenance !== 'untold')
        .map(({ owner, page, value }) => `${owner} ${page} ${JSON.parse(value).Search ?? ''}`);
      totals.real += views.length;
      totals.told += told.length;
      totals.right += views.filter(({ owner, page, search }) =>
        told.includes(`${owner} ${page} ${search}`),
      ).length;
      expect(records.filter(({ updatedTime }) => updatedTime > time)).toEqual([]);
    }
    expect(totals.right / totals.real).toBeGreaterThan(0.93);
    expect(totals.right / totals.told).toBeGreaterThan(0.93);
  },
);

test('no value that the replay made up is given as stored', async () => {
  const { inputs, observed } = week('ordinary');
  const { ask } = await opened(inputs);
  const records = await recordsAt(ask, observed.snapshots[3].time);
  const madeUp = records.filter(
    ({ key, provenance }) => provenance !== 'captured' && /^(Authentication|ViewMode|\w+Time$)/.test(key),
  );
  expect(madeUp.length).toBeGreaterThan(100);
  for (const record of madeUp) expect(record).toMatchObject({ provenance: 'untold', value: '' });
});

test.each(['ordinary', 'redis-outage'])(
  'at the capture of %s, every captured entry is as stored',
  async (name) => {
    const { inputs } = week(name);
    const { ask } = await opened(inputs);
    const essence = (records) => records.map(({ owner, key, page, value }) => [owner, key, page, value]);
    const [then, now] = [await recordsAt(ask, '2027-01-01'), await recordsAt(ask, undefined)];
    const captured = then.filter(({ provenance }) => provenance === 'captured');
    expect(essence(captured)).toEqual(essence(now));
    expect(then.length - captured.length).toBeLessThan(now.length / 20);
  },
);

test('a past store is listed in every order and by person, and leaves the saved case as it is', async () => {
  const { ask } = await opened(week('ordinary').inputs);
  const path = scratchPath('week.loupe');
  await ask('save', { path });
  const { entries: captured } = await ask('open', { inputs: [path] });
  const digest = () => createHash('sha256').update(readFileSync(path)).digest('hex');
  const [before, asOf] = [digest(), '11/11 12:00'];
  const { entries, time } = await ask('pastStore', { asOf });
  expect(time).toBe('2026-11-11 12:00:00');
  const list = (filter, by = 'time') => ask('entries', { filter, sort: { by, descending: true }, ...all });
  for (const by of ['time', 'size', 'owner', 'key']) {
    const { rows, total } = await list({ asOf }, by);
    expect([rows.length, total]).toEqual([entries, entries]);
  }
  const { rows } = await list({ asOf, user: 5 });
  expect(new Set(rows.map(({ user }) => user)).size).toBe(1);
  for (const row of rows) expect(await ask('entry', { id: row.id, asOf })).toMatchObject(row);
  expect((await list({})).total).toBe(captured);
  expect(digest()).toBe(before);
});
