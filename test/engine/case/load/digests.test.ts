import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { dumpText, fileOf, scratchPath } from '../../../support/dumps.ts';
import { engineForTest } from '../../../support/engine.ts';

const dump = dumpText({ Sessions: [{ Key: 'Language', Value: 'ja' }] });
const large = dump + ' '.repeat(33 << 20);
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const digestIn = (summary) => summary.sources[0].sha256;

it('hashes a large file only for saving, and keeps its path out of the case', async () => {
  const { ask } = engineForTest();
  const [input, path] = [fileOf('large.sql', large), scratchPath('saved.loupe')];
  expect(digestIn(await ask('open', { inputs: [input] }))).toBeNull();
  expect(digestIn(await ask('save', { path }))).toBe(sha256(large));
  expect(digestIn(await ask('open', { inputs: [path] }))).toBe(sha256(large));
  expect(readFileSync(path).includes(dirname(input))).toBe(false);
});

it('gives no hash for a file that changed after it was read', async () => {
  const { ask } = engineForTest();
  const input = fileOf('large.sql', large);
  await ask('open', { inputs: [input] });
  appendFileSync(input, ' ');
  expect(digestIn(await ask('save', { path: scratchPath('saved.loupe') }))).toBeNull();
});

it('opens pasted text as a file', async () => {
  const summary = await engineForTest().ask('open', { inputs: [], pasted: dump });
  expect(summary).toMatchObject({ name: 'pasted', entries: 1, sources: [{ sha256: sha256(dump) }] });
});
