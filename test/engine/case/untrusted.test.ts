import { copyFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startEngine } from '../../../src/engine/api/client.ts';
import { loupe } from '../../support/cli.ts';
import { scratchPath } from '../../support/dumps.ts';
import { installation, root } from '../../support/samples.ts';

const engine = startEngine({ demos: join(root, 'resources/demos') });
const call = (name, request) =>
  engine.call(name, request, { language: 'en', audience: 'outside', form: 'text' });
const sound = scratchPath('sound.loupe');

beforeAll(async () => {
  await call('open', { inputs: installation('bad-day').inputs, settings: { zone: '+09:00' } });
  await call('save', { path: sound });
}, 60_000);
afterAll(() => engine.stop());

function changedBy(sql) {
  const path = scratchPath('theirs.loupe');
  copyFileSync(sound, path);
  const db = new Database(path);
  db.unsafeMode().exec(sql).close();
  return path;
}

const forever = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';
const inSource = (field, json) =>
  `UPDATE sources SET description = json_set(description, '$.${field}', json('${json}'))`;

test('a case opens as it was saved', async () => {
  expect(await call('open', { inputs: [changedBy('VACUUM')] })).toMatchObject({ value: { entries: 577 } });
});

test.each([
  [
    'an endless view for a table',
    `DROP TABLE sources; CREATE VIEW sources AS ${forever} SELECT i id, '' description FROM n`,
  ],
  ['a trigger', `CREATE TRIGGER t AFTER DELETE ON settings BEGIN ${forever} SELECT max(i) FROM n; END`],
  ['a virtual table', 'DROP TABLE notebook; CREATE VIRTUAL TABLE notebook USING fts5(id, kind, text)'],
  ['a computed column', 'ALTER TABLE about ADD COLUMN x AS (zeroblob(1e9))'],
  ['a missing index', 'DROP INDEX entries_by_owner'],
  ['a missing table', 'DROP TABLE users'],
  ['text for a number', `UPDATE entries SET creator = 'SECRET' WHERE id = 9`],
  ['a blob for a text', `UPDATE owners SET name = x'00' WHERE id = 3`],
  ['a time past the calendar', 'UPDATE requests SET time = 1e18 WHERE id = 1'],
  ['an entry of no owner', 'UPDATE entries SET owner = 99999 WHERE id = 9'],
  ['a GUID without its alias', `UPDATE owners SET alias = NULL WHERE kind = 'browser'`],
  ['a GUID as its own alias', `UPDATE owners SET alias = name WHERE kind = 'browser'`],
  ['details that are not JSON', `UPDATE entries SET details = '{' WHERE id = 9`],
  ['a source that is null', `UPDATE sources SET description = 'null'`],
  ['text for a count', inSource('loaded', '"SECRET"')],
  ['a bare text for a notice', inSource('notices', '["SECRET"]')],
  ['a notice without its values', inSource('notices', '[{"tag":"message","id":"place.line","params":{}}]')],
  ['deep JSON', inSource('notices', `${'['.repeat(900)}${']'.repeat(900)}`)],
  ['free text for a setting', `UPDATE settings SET value = '"SECRET"' WHERE name = 'zone'`],
  [
    'an object for a setting',
    `UPDATE settings SET value = '{"a":"SECRET"}' WHERE name = 'Session.RetentionPeriod'`,
  ],
])(
  'refuses a case with %s',
  async (_, sql) => {
    const answer = await call('open', { inputs: [changedBy(sql)] });
    expect(answer.problem).toMatchObject({ code: 'altered-case', file: 'theirs.loupe' });
    expect(JSON.stringify(answer)).not.toContain('SECRET');
  },
  30_000,
);

test('refuses a cut case, and one whose pages are overwritten', async () => {
  const [cut, overwritten] = [changedBy(''), changedBy('')];
  truncateSync(cut, 100_000);
  writeFileSync(overwritten, readFileSync(overwritten).fill(0x41, 100_000, 200_000));
  for (const path of [cut, overwritten])
    expect((await call('open', { inputs: [path] })).problem.code).toBe('damaged-case');
}, 30_000);

test.each(['check', 'peek'])(
  '%s refuses a newer format by its number, whatever it holds',
  async (command) => {
    const path = changedBy('DROP TABLE sources; CREATE VIEW later AS SELECT 1; PRAGMA user_version = 99');
    const { status, stdout, stderr } = await loupe([command, path]);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/newer-case[^]*format 3[^]*Update Session Loupe/);
  },
  30_000,
);

test('a case that another program has locked is not called damaged', async () => {
  const path = changedBy('VACUUM');
  const db = new Database(path).exec('BEGIN EXCLUSIVE');
  const { stderr } = await loupe(['check', path]);
  db.close();
  expect(stderr).toContain('no other program holds them');
});
