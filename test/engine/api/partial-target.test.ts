import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testFolder } from '../../support/cli.ts';
import { dumpText, guid } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';

const Sessions = Array.from({ length: 40 }, (_, n) => ({
  SessionGuid: guid(n),
  Key: 'Language',
  Value: 'ja',
}));
const dump = dumpText({ Sessions });

function desk() {
  const [engine, folder] = [engineForTest(), testFolder()];
  function file(name, text) {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  }
  const cutAt = (row) => file(`cut-${row}.sql`, dump.slice(0, dump.indexOf(guid(row)) + 5));
  const open = (...inputs) => engine.ask('open', { inputs });
  return { ...engine, folder, file, cutAt, open, whole: file('whole.sql', dump) };
}

test.each([
  ['save', 'case.loupe', {}],
  ['share', 'shared.loupe', {}],
  ['writeReport', 'report.html', { format: 'html', language: 'ja' }],
  ['writeReport', 'report.md', { format: 'md', language: 'en' }],
  ['writeReport', 'report.csv', { format: 'csv', language: 'en' }],
  ['writeReport', 'report.json', { format: 'json', language: 'en' }],
])('%s of a cut dump leaves a whole %s, and replaces only its own', async (call, name, more) => {
  const { ask, refused, folder, cutAt, open, whole } = desk();
  const request = { path: join(folder, name), replace: true, ...more };
  await open(cutAt(20));
  await ask(call, request);
  await ask(call, request);
  await open(whole);
  await ask(call, request);
  const before = readFileSync(request.path);

  await open(cutAt(20));
  expect((await refused(call, request)).code).toBe('partial-over-whole');
  expect(readFileSync(request.path).equals(before)).toBe(true);
});

test('a case is kept from one that was cut sooner, or that lost an input whole', async () => {
  const { ask, refused, folder, file, cutAt, open, whole } = desk();
  const request = { path: join(folder, 'case.loupe'), replace: true };
  await open(cutAt(20));
  await ask('save', request);
  await open(cutAt(10));
  expect((await refused('save', request)).code).toBe('partial-over-whole');

  await open(whole);
  await ask('save', request);
  await open(whole, file('dump.rdb', ''));
  expect((await refused('save', request)).code).toBe('partial-over-whole');
});

test('a whole report is kept from a comparison with a cut capture', async () => {
  const { ask, refused, folder, cutAt, open, whole } = desk();
  const request = { path: join(folder, 'diff.md'), replace: true, format: 'md', language: 'en' };
  await open(whole);
  await ask('writeReport', request);
  await ask('compareWith', { inputs: [cutAt(20)] });
  expect((await refused('writeReport', { ...request, subject: { diff: true } })).code).toBe(
    'partial-over-whole',
  );
});
