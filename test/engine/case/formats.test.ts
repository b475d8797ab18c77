import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { loupe, parseLines } from '../../support/cli.ts';
import { fileOf } from '../../support/dumps.ts';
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
