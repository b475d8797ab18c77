import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loupe, remarksIn, testFolder } from '../../support/cli.ts';
import { dumpText } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { installation } from '../../support/samples.ts';

const dump = dumpText({ Sessions: [{ Key: 'Language', Value: 'ja' }] });

function folderWith(name) {
  const cwd = testFolder();
  writeFileSync(join(cwd, name), dump);
  return cwd;
}

test('report writes the sections asked for, with the hash of each source', async () => {
  const cwd = folderWith('a.sql');
  const args = ['report', 'a.sql', '--out', 'R.JSON', '--sections', 'not-checked,sources', '--lang', 'ja'];
  const written = await loupe(args, { cwd });
  expect([written.status, remarksIn(written.stderr)]).toEqual([0, '']);
  const report = JSON.parse(readFileSync(join(cwd, 'R.JSON'), 'utf8'));
  expect(report).toMatchObject({
    language: 'ja',
    sources: [{ name: 'a.sql', size: dump.length, sha256: createHash('sha256').update(dump).digest('hex') }],
  });
  expect(report.notChecked.length).toBeGreaterThan(0);
  expect(report.findings).toBeUndefined();
});

test('one command makes a shareable case, which says that it is redacted', async () => {
  const cwd = folderWith('a.sql');
  expect((await loupe(['report', 'a.sql', '--out', 'b.loupe'], { cwd })).status).toBe(0);
  expect(await loupe(['check', 'b.loupe'], { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('redacted'),
  });
  expect(readdirSync(cwd)).toEqual(['a.sql', 'b.loupe']);
});

test.each([
  [['--out', 'r.docx'], 'unknown-report-format'],
  [['--out', 'r.md', '--sections', 'all'], 'usage'],
  [['--out', 'a.csv', '--force'], 'not-replaceable'],
])('%j is refused with %s, and the input stays', async (args, code) => {
  const cwd = folderWith('a.csv');
  expect(await loupe(['report', 'a.csv', ...args], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`[${code}]`),
  });
  expect(readdirSync(cwd)).toEqual(['a.csv']);
  expect(readFileSync(join(cwd, 'a.csv'), 'utf8')).toBe(dump);
});

test('only an earlier report or shareable case is replaced, and only on request', async () => {
  const folder = folderWith('a.sql');
  const { ask, refused } = engineForTest();
  await ask('open', { inputs: [join(folder, 'a.sql')] });
  for (const format of ['html', 'md', 'json', 'csv']) {
    const request = { path: join(folder, `r.${format}`), format, language: 'ja' };
    await ask('writeReport', request);
    expect((await refused('writeReport', request)).code).toBe('report-exists');
    await ask('writeReport', { ...request, replace: true });
  }

  const [full, shared] = ['full.loupe', 'shared.loupe'].map((name) => join(folder, name));
  const refusal = async (path, replace = true) => (await refused('share', { path, replace })).code;
  await ask('save', { path: full });
  await ask('share', { path: shared });
  await ask('share', { path: shared, replace: true });
  expect(await refusal(shared, false)).toBe('file-exists');
  expect(await refusal(full)).toBe('not-replaceable');
  expect(await refusal(join(folder, 'a.sql'))).toBe('not-a-case');
  expect(await refusal(join(folder, 'none', 'x.loupe'))).toBe('no-folder');
  await ask('open', { inputs: [shared] });
  expect(await refusal(shared)).toBe('not-replaceable');
});

test.each([
  [['preflight', installation('healthy').inputs[0], '--to', 'redis'], 'Redis'],
  [['diff', installation('healthy').inputs[0], installation('lost-filters').inputs[0]], 'Added'],
])('writes a report of its own for %j', async (args, words) => {
  const out = join(testFolder(), 'own.md');
  expect((await loupe([...args, '--out', out])).status).toBe(0);
  expect(readFileSync(out, 'utf8')).toContain(words);
});
