import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { readGiven } from '../../../src/engine/api/given-settings.ts';
import { dumpOf, scratchPath } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { root, samples } from '../../support/samples.ts';

const retention = 'Session.RetentionPeriod';
const aspNet = join(root, 'test/samples/aspnet/ASPStateTempSessions.csv');
const backup = () => dumpOf({ Sessions: [{ Key: 'Language', Value: 'ja' }] });

test.each([
  [retention, '６０', 60],
  [retention, '1,440', 1440],
  [retention, '１，４４０\u3000', 1440],
  ['executionTimeout', '３,６００', 3600],
  ['pleasanter', '１．５．３．０', '1.5.3.0'],
  ['Session.UseKeyValueStore', 'ｔｒｕｅ', true],
  ['Security.PrivilegedUsers', 'ａｄｍｉｎ', ['ａｄｍｉｎ']],
])('%s may be typed as %s', (name, text, value) => {
  expect(readGiven({ [name]: text }).given[name].value).toEqual(value);
});

test.each(['-5', '－５', '14,40', '1.440'])('a retention of %s is refused', (text) => {
  expect(() => readGiven({ [retention]: text })).toThrow('bad-setting');
});

test("one system's settings are refused on the other's case", async () => {
  const { ask, refused } = engineForTest();
  const foreign = { code: 'foreign-setting' };
  expect(await refused('open', { inputs: [aspNet], settings: { [retention]: '60' } })).toMatchObject(foreign);
  expect(await refused('open', { inputs: [backup()], settings: { executionTimeout: '9' } })).toMatchObject(
    foreign,
  );
  const { sources } = await ask('open', {
    inputs: [aspNet, join(samples, 'healthy/Parameters')],
    settings: { zone: 'Asia/Tokyo' },
  });
  expect(sources.at(-1)).toMatchObject({ state: 'unused', problem: { code: 'foreign-parameters' } });
  expect(await refused('correct', { name: 'pleasanter', value: '1.5.3.0' })).toMatchObject(foreign);
});

test('a case that was saved with such values still opens', async () => {
  const { ask } = engineForTest();
  const path = scratchPath('earlier.loupe');
  await ask('open', { inputs: [backup()], settings: { [retention]: '5' } });
  await ask('save', { path });
  const db = new Database(path);
  db.prepare("UPDATE settings SET value = '-5' WHERE name = ?").run(retention);
  db.exec("INSERT INTO settings (name, origin, value) VALUES ('executionTimeout', 'given', '9')").close();
  const { settings } = await ask('open', { inputs: [path] });
  expect(settings.find(({ name }) => name === retention).value).toBe(-5);
});
