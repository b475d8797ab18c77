import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { reportSchema } from '../../../src/engine/report/schema.ts';
import { dumpOf } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { leaksIn } from '../../support/leaks.ts';
import { formats, reportOf } from '../../support/reports.ts';
import { installation, root } from '../../support/samples.ts';

const schemaPath = join(root, 'docs/report.schema.json');
const published = () => z.fromJSONSchema(JSON.parse(readFileSync(schemaPath, 'utf8')));

test('the published schema is the one that reports are written by', async () => {
  const text = await format(JSON.stringify(z.toJSONSchema(reportSchema)), {
    parser: 'json',
    printWidth: 110,
  });
  await expect(text).toMatchFileSnapshot(schemaPath);
});

test('the report on the Redis sample is the golden one, and its JSON fits the schema', async () => {
  const { ask } = engineForTest();
  const { inputs, expected } = installation('redis');
  await ask('open', { inputs });
  await ask('editNotebook', { question: expected.tickets[0].ask });
  await ask('editNotebook', { note: 'Moved to Redis on Friday. n.ono reported it first.' });
  const cover = {
    addressee: 'Ms Ono',
    author: 'T. Takagi',
    company: 'Example',
    ticket: 'Q-12',
    date: '2026-10-06',
  };
  const golden = (await reportOf(ask, 'md', { cover })).replace(
    /^[\d :-]{17}UTC[+-]\d\d:\d\d$/m,
    '(when it was noted)',
  );
  await expect(golden).toMatchFileSnapshot('golden/redis.md.txt');
  const report = JSON.parse(await reportOf(ask, 'json'));
  expect(published().parse(report)).toEqual(report);
  expect(published().safeParse({ ...report, findings: [{}] }).success).toBe(false);

  const chosen = JSON.parse(await reportOf(ask, 'json', { sections: ['sources'], language: 'ja' }));
  expect(Object.keys(chosen)).toEqual([
    'generator',
    'version',
    'kind',
    'language',
    'withNames',
    'case',
    'sources',
  ]);
});

test('a move, a comparison and an investigation have reports of their own', async () => {
  const [earlier, later] = [installation('healthy'), installation('lost-filters')];
  const { ask } = engineForTest();
  await ask('open', { inputs: earlier.inputs });
  const { counts } = await ask('compareWith', { inputs: later.inputs, earlier: 'open' });
  const { findings } = await ask('preflight', { to: 'redis' });
  const subjects = [
    { diff: true },
    { preflight: { to: 'redis' } },
    { explain: earlier.expected.tickets[0].ask },
  ];

  const reports = [];
  for (const subject of subjects) {
    reports.push(published().parse(JSON.parse(await reportOf(ask, 'json', { subject }))));
    const hidden = [earlier, later].flatMap(({ secret, personal }) => [...secret, ...personal]);
    for (const each of formats) expect(leaksIn(await reportOf(ask, each, { subject }), hidden)).toEqual([]);
  }
  expect(reports[2].investigations[0].verdict.outcome).toBe(earlier.expected.tickets[0].outcome);
  expect(reports[0].diff.added).toHaveLength(counts.added);
  expect(reports[1].findings.map(({ rule }) => rule)).toEqual(findings.map(({ rule }) => rule));
});

test('stored text stays text in every format', async () => {
  const name = "=1+1 <script>alert(1)</script> '; -- | `x` [a](b) *c*\n# d";
  const notes = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=2', '＝3', '1. x\n\n<img src=x>'];
  const rows = ['', 'items/5'].map((Page) => ({ SessionGuid: '@1', Key: 'View', Page, Value: '{}' }));
  const { ask } = engineForTest();
  await ask('open', { inputs: [dumpOf({ Sessions: rows, Users: [{ Name: name }] }, '=cmd&#1;.sql')] });
  for (const note of notes) await ask('editNotebook', { note });
  const [html, markdown, json, csv] = await Promise.all(
    formats.map((each) => reportOf(ask, each, { withNames: true })),
  );

  expect(html).toContain('&lt;script&gt;alert(1)&lt;/script&gt;');
  expect(html).toContain('=cmd&amp;#1;.sql');
  expect(html).not.toMatch(/<script|<img/);
  expect(markdown).toContain(
    "=1+1 \\<script\\>alert(1)\\</script\\> '; -- \\| \\`x\\` \\[a\\](b) \\*c\\* \\# d",
  );
  expect(markdown).toContain('> 1\\. x\n>\n> \\<img src=x\\>');
  expect(JSON.parse(json).findings[0].evidence[0].summary).toContain(name);

  expect(csv).toMatch(/^\uFEFF".*"\r\n/);
  const cells = parse(csv, { bom: true }).flat();
  expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
  expect(cells).toEqual(expect.arrayContaining(["'=1+1", "'@SUM(A1)", "'=2", expect.stringContaining(name)]));
});
