import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, it, onTestFinished } from 'vitest';
import { openReplica } from '../../../src/engine/case/file.ts';
import { upgradeCopy } from '../../../src/engine/case/upgrade.ts';
import { allRequests } from '../../../src/engine/pleasanter/context/requests.ts';
import { upgrades } from '../../../src/engine/pleasanter/context/upgrades.ts';
import { loupe, parseLines } from '../../support/cli.ts';
import { fileOf, scratchPath } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { installation, root } from '../../support/samples.ts';

// These files are never made again: a change of format needs a migration that passes these tests.
const savedCase = (name) =>
  fileOf(name, gunzipSync(readFileSync(join(root, 'test/samples/cases', `${name}.gz`))));

async function valuesIn(...inputs) {
  const lines = parseLines((await loupe(['entries', ...inputs, '--json', '--reveal'])).stdout);
  return lines
    .map(({ store, owner, key, page, value }) => JSON.stringify([store, owner, key, page, value]))
    .sort();
}

it('opens a Pleasanter case of format 1 whole', async () => {
  const [path, { inputs, entries, expected }] = [
    savedCase('format-1-pleasanter.loupe'),
    installation('redis'),
  ];
  const values = await valuesIn(path);
  expect(values).toHaveLength(entries.length);
  expect(values).toEqual(await valuesIn(...inputs));

  const { ask } = engineForTest();
  await ask('open', { inputs: [path] });
  expect((await ask('findings')).findings.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(expected.findings),
  );
  expect(await ask('notebook')).toMatchObject({
    notes: [{ text: '金曜に Redis へ移行' }],
    investigations: [{ verdict: { outcome: 'expired' } }],
  });
});

it('opens an ASP.NET case of format 1 whole', async () => {
  const path = savedCase('format-1-aspnet.loupe');
  const values = await valuesIn(path);
  expect(values.length).toBeGreaterThan(40);
  expect(values).toEqual(await valuesIn(join(root, 'test/samples/aspnet/dump.rdb')));
  const { findings } = JSON.parse((await loupe(['check', path, '--json'])).stdout);
  expect(findings.map(({ checklist }) => checklist)).toEqual(expect.arrayContaining([4, 27, 33]));
});

it.each(['format-1-filters', 'format-1-shareable', 'format-2-filters', 'format-3-filters'])(
  'opens %s with its notebook, leaves the file as it is, and saves it in the current format',
  async (name) => {
    const [path, again] = [savedCase(`${name}.loupe`), scratchPath('again.loupe')];
    const bytes = readFileSync(path);
    const { ask } = engineForTest();
    const notebook = {
      notes: [{ text: 'フィルタが消えるとの問い合わせ' }],
      investigations: [{ verdict: { outcome: 'expired' } }],
    };
    const summary = await ask('open', { inputs: [path], browse: true });
    expect(summary).toMatchObject({ saved: true, entries: installation('lost-filters').entries.length });
    expect(await ask('notebook')).toMatchObject(notebook);
    await ask('save', { path: again });
    expect(readFileSync(path).equals(bytes)).toBe(true);
    expect(readdirSync(dirname(path))).toHaveLength(1);

    expect(await ask('open', { inputs: [again] })).toMatchObject({ entries: summary.entries });
    expect(await ask('notebook')).toMatchObject(notebook);
  },
);

function loggedViews(path) {
  const db = new Database(path, { readonly: true });
  const sql =
    'SELECT details FROM requests r JOIN calls c ON c.id = call WHERE details NOT NULL ORDER BY r.id';
  const details = db.prepare(sql).pluck().all();
  db.close();
  return details
    .map((json) => JSON.parse(json))
    .filter(({ filters, sorters }) => filters ?? sorters)
    .map(({ filters = {}, sorters }) => ({
      filters: Object.entries(filters).map(([name, value]) => [name, value !== '']),
      sorted: sorters !== undefined,
    }));
}

it('tells from the digests of format 1 which filters a request set and emptied', async () => {
  const [{ ask }, path] = [engineForTest(), scratchPath('upgraded.loupe')];
  await ask('open', { inputs: [savedCase('format-1-filters.loupe')] });
  await ask('save', { path });
  expect(loggedViews(path).length).toBeGreaterThan(3);
  expect(loggedViews(path)).toEqual(loggedViews(savedCase('format-3-filters.loupe')));
});

it('keeps every field of every request of format 2', async () => {
  const [{ ask }, path] = [engineForTest(), scratchPath('upgraded.loupe')];
  await ask('open', { inputs: [savedCase('format-2-filters.loupe')] });
  await ask('save', { path });
  const [upgraded, made] = [path, savedCase('format-3-filters.loupe')].map((file) => {
    const replica = openReplica(file);
    onTestFinished(() => replica.db.close());
    return allRequests(replica, 'ORDER BY r.id').map((each) => ({
      ...each,
      call: { ...each.call, pattern: [] },
    }));
  });
  expect(made.length).toBeGreaterThan(50);
  expect(upgraded).toEqual(made);
});

it('adds a later column to a table that an earlier step made', async () => {
  const path = savedCase('format-1-filters.loupe');
  const later = { format: 4, columns: { calls: ['language TEXT'] } };
  await upgradeCopy(path, { upgrades: [...upgrades, later], vet: async () => {}, check() {} });
  const db = new Database(path);
  onTestFinished(() => db.close());
  expect(db.prepare('SELECT DISTINCT language FROM calls').pluck().all()).toEqual([null]);
});

it('peeks at a case of format 1, compares with it, and asks for its files before adding to it', async () => {
  const [{ ask, refused }, path] = [engineForTest(), savedCase('format-1-filters.loupe')];
  expect((await loupe(['peek', path])).stdout).toContain('SysLogs');
  await ask('open', { inputs: [path] });
  const added = { inputs: installation('healthy').inputs, adding: true };
  expect(await refused('open', added)).toMatchObject({ code: 'originals-needed' });
  const compared = await loupe(['diff', savedCase('format-2-filters.loupe'), path, '--json']);
  expect(compared.status).toBe(0);
  expect(JSON.parse(compared.stdout)).toMatchObject({ added: [], removed: [], changed: [] });
});

it.each([
  ['format-1-filters', 'ALTER TABLE requests ADD COLUMN elapsed INTEGER', 'damaged-case'],
  ['format-1-filters', 'CREATE INDEX own ON sites (length(title))', 'altered-case'],
  ['format-1-filters', `UPDATE requests SET details = '{"filled":'`, 'altered-case'],
  ['format-2-filters', `UPDATE requests SET elapsed = 'long'`, 'altered-case'],
  ['format-2-filters', `UPDATE requests SET details = '{"filters":"Own"}'`, 'altered-case'],
  ['format-2-filters', `UPDATE requests SET details = '{"given":5}'`, 'altered-case'],
  ['format-2-filters', `UPDATE requests SET details = '{"sorters":{"Title":[]}}'`, 'altered-case'],
  ['format-3-filters', 'UPDATE requests SET call = 1e6', 'altered-case'],
  ['format-3-filters', 'DELETE FROM callers WHERE id = 0', 'altered-case'],
  ['format-3-filters', `UPDATE calls SET details = '{"given":5}'`, 'altered-case'],
  ['format-2-filters', `UPDATE sites SET labels = '[1]'`, 'altered-case'],
  ['format-2-filters', `UPDATE sites SET views = '{}'`, 'altered-case'],
  ['format-2-filters', `UPDATE sites SET views = '[null]'`, 'altered-case'],
  ['format-2-filters', `UPDATE sites SET filter_scripts = '[1]'`, 'altered-case'],
])('refuses %s after %s', async (name, sql, code) => {
  const path = savedCase(`${name}.loupe`);
  new Database(path).exec(sql).close();
  expect(await engineForTest().refused('open', { inputs: [path] })).toMatchObject({ code });
});
