import { copyFileSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { scratchPath } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { installation } from '../../support/samples.ts';

/** `reopen` tells what a user sees of the case, and whether the rules ran for it. */
async function savedCase() {
  const [known, path, stages] = [scratchPath('known'), scratchPath('saved.loupe'), new Set()];
  const engine = engineForTest({ progress: ({ stage }) => stages.add(stage) }, { known });
  await engine.ask('open', { inputs: installation('bad-day').inputs, settings: { zone: '+09:00' } });
  await engine.ask('save', { path });
  async function reopen(file = path, settings = {}) {
    stages.clear();
    const shown = [await engine.ask('open', { inputs: [file], settings }), await engine.ask('findings')];
    return { shown, judged: stages.has('judging') };
  }
  return { ...engine, known, path, reopen };
}

test('reopens a case that it saved or has opened without judging it again, and shows the same', async () => {
  const { path, reopen } = await savedCase();
  const copy = scratchPath('saved.loupe');
  copyFileSync(path, copy);
  const [own, first, second] = [await reopen(), await reopen(copy), await reopen(copy)];
  expect([own.judged, first.judged, second.judged]).toEqual([false, true, false]);
  expect(first.shown[1].findings.length).toBeGreaterThan(0);
  expect(own.shown).toEqual(first.shown);
  expect(second.shown).toEqual(first.shown);
});

test('judges again under other settings, and when its record is damaged', async () => {
  const { known, path, reopen } = await savedCase();
  const { shown } = await reopen();
  const [record] = readdirSync(known).map((name) => join(known, name));
  writeFileSync(record, readFileSync(record).fill(1, 101, 110));
  expect(await reopen()).toEqual({ shown, judged: true });
  const other = await reopen(path, { 'Session.UseKeyValueStore': 'true' });
  expect(other.judged).toBe(true);
  expect(other.shown).not.toEqual(shown);
});

test('vets a known case again once it is altered, even with its dates put back', async () => {
  const { path, refused } = await savedCase();
  const { atime, mtime } = statSync(path);
  new Database(path).exec(`UPDATE owners SET alias = NULL WHERE kind = 'browser'`).close();
  utimesSync(path, atime, mtime);
  expect(await refused('open', { inputs: [path] })).toMatchObject({ code: 'altered-case' });
});

test('keeps no name from the case in the clear', async () => {
  const { known, path } = await savedCase();
  const db = new Database(path, { readonly: true });
  const names = db
    .prepare('SELECT name FROM owners WHERE alias NOT NULL UNION SELECT login FROM users')
    .pluck()
    .all();
  db.close();
  const record = readFileSync(join(known, readdirSync(known)[0]));
  expect(record.length).toBeGreaterThan(1000);
  expect(names.filter((name) => name.length > 4 && record.includes(name))).toEqual([]);
});
