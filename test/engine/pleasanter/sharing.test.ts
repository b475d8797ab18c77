import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fileOf, guid } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { share } from '../../support/reports.ts';
import { examples } from './catalog/examples.ts';

it('shares a case whose export cut values of every kind, and keeps nothing of them', async () => {
  const rows = examples.map(([key], index) => `${guid(index)},${key},,${'zqxj'.repeat(64)}\n`);
  const { ask } = engineForTest();
  await ask('open', { inputs: [fileOf('cut.csv', `SessionGuid,Key,Page,Value\n${rows.join('')}`)] });
  expect(readFileSync(await share(ask)).includes('zqxj')).toBe(false);
});
