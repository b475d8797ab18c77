import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loupe, parseLines } from '../../../support/cli.ts';
import { fileOf } from '../../../support/dumps.ts';
import { installation, samples } from '../../../support/samples.ts';
import { header, sessions } from './rows.ts';
import { workbookOf } from './workbook.ts';

const forms = [
  ...[
    'psql.csv',
    'psql-unaligned.csv',
    'psql-aligned.txt',
    'psql-expanded.txt',
    'copy.tsv',
    'json-agg.json',
  ].map((file) => ['healthy', file]),
  ...['batch.tsv', 'table.txt', 'vertical.txt'].map((file) => ['mysql-container', file]),
];

test.concurrent.each(forms)(
  "%s as %s gives the installation's entries",
  async (name, file) => {
    const { entries } = installation(name);
    const { status, stdout } = await loupe([
      'entries',
      join(samples, name, 'forms', file),
      '--json',
      '--reveal',
    ]);
    const fields = Object.keys(entries[0]);
    const sorted = (list) => list.map((entry) => JSON.stringify(fields.map((field) => entry[field]))).sort();
    // psql's padded layouts turn a tab into spaces.
    const tab = /^psql-.*\.txt$/.test(file) ? ' '.repeat(8) : '\t';
    expect(status).toBe(0);
    expect(sorted(parseLines(stdout))).toEqual(
      sorted(entries.map((entry) => ({ ...entry, value: entry.value.replace('\t', tab) }))),
    );
  },
  60_000,
);

test('the command reads a workbook', async () => {
  const file = fileOf('result.xlsx', workbookOf([header, ...sessions.map(Object.values)]));
  const { stdout } = await loupe(['peek', file, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ format: 'xlsx', tables: [{ name: 'Sessions', rows: 91 }] });
}, 60_000);
