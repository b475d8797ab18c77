import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { peekFile } from '../../../src/engine/api/jobs/peek.ts';
import { zipOf } from '../../support/archives.ts';
import { available } from '../../support/available.ts';
import { fileOf } from '../../support/dumps.ts';
import { installation, publicSamples, samples } from '../../support/samples.ts';
import { sample, scratchFolder } from './collect.ts';

/** The rows of one table, each by column. */
async function peek(input, table) {
  const found = [];
  const rows = ({ columns, rows: batch }) =>
    found.push(
      ...batch.map((row) =>
        Object.fromEntries(row.map((cell, at) => [columns[at].text, cell?.text ?? cell])),
      ),
    );
  const scratch = scratchFolder();
  const { problem } = await peekFile({ input, table, scratch }, { check() {}, progress() {}, rows });
  expect([problem, readdirSync(scratch)]).toEqual([null, []]);
  return found;
}

describe.each(['healthy', 'mysql-container'])('%s', (name) => {
  const folder = join(samples, name, 'forms');
  const expected = installation(name).entries.map(({ owner, key, page, value }) => [owner, key, page, value]);

  test.each(readdirSync(folder).filter((file) => /\.sql|\.tar|directory/.test(file)))('%s', async (file) => {
    const rows = await peek(join(folder, file), 'Sessions');
    const actual = rows.map(({ SessionGuid, Key, Page, Value }) => [SessionGuid, Key, Page, Value]);
    expect(actual.sort()).toEqual(expected.toSorted());
  });
});

test('an archive gives the tables and keys of its files', async () => {
  const members = ['pleasanter.dump', 'dump.rdb', 'Parameters/Rds.json'];
  const path = fileOf('sent.zip', zipOf(members.map((name) => [name, sample(`redis/${name}`)])));
  expect(await peek(path, 'Sessions')).toEqual(
    await peek(join(samples, 'redis/pleasanter.dump'), 'Sessions'),
  );
  expect(await peek(path, 'keys')).toHaveLength(25);
  expect(await peek(join(samples, 'redis/appendonlydir'), 'keys')).toHaveLength(25);
});

const archives = join(publicSamples, 'pgdumpx');
const present = available('the public samples', existsSync(archives), 'peek on third-party archives');

test.runIf(present)('every third-party archive gives its orders', async () => {
  const files = readdirSync(archives).filter((file) => file.endsWith('.dump'));
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) {
    const rows = await peek(join(archives, file), 'orders');
    expect(rows.map(({ order_id }) => order_id).join('')).toBe('1234567');
  }
});
