import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { available } from '../../support/available.ts';
import { publicSamples } from '../../support/samples.ts';
import { collect } from './collect.ts';

const present = available('the public samples', existsSync(publicSamples), 'third-party dumps');
const files = present ? readdirSync(publicSamples, { recursive: true }).sort() : [];
const read = (path) => readFileSync(join(publicSamples, path));

/** One project lists its keys as records; the other maps names to values, a byte to a character, often without braces. */
function expectedValues(path) {
  const text = read(path).toString().trim();
  if (path.startsWith('hdt3213')) {
    const records = JSON.parse(text).filter(({ type }) => type === 'string' || type === 'hash');
    return Object.fromEntries(records.map((record) => [record.key, record.hash ?? record.value]));
  }
  return Object.assign({}, ...[JSON.parse(/^[[{]/.test(text) ? text : `{${text}}`)].flat());
}

describe.runIf(present)('third-party dumps', () => {
  test.each(files.filter((path) => path.endsWith('.rdb')))('%s is walked to its end', async (path) => {
    const whole = await collect(read(path));
    expect(whole.problem).toBeUndefined();
    expect(await collect(read(path), { step: 1 })).toEqual(whole);
    const skipped = await collect(read(path), { step: 7, keys: false });
    expect([skipped.problem, skipped.keys.length]).toEqual([undefined, whole.keys.length]);

    const expectedPath = path.replace(/rdb$/, 'json');
    if (!files.includes(expectedPath)) return;
    const decoded = whole.keys.filter(({ type }) => type === 'string' || type === 'hash');
    const actual = Object.fromEntries(decoded.map((key) => [key.name, key.fields ?? key.value]));
    const expected = expectedValues(expectedPath);
    if (path.startsWith('hdt3213')) expect(actual).toEqual(expected);
    else expect(expected).toMatchObject(actual);
  });

  test.each(files.filter((path) => path.endsWith('hfe.json')))(
    '%s has the expiries of its fields',
    async (path) => {
      const [{ expire }] = JSON.parse(read(path));
      const { keys } = await collect(read(path.replace(/json$/, 'rdb')));
      expect(keys[0].fieldExpiries).toEqual(
        Object.fromEntries(Object.entries(expire).filter(([, time]) => time > 0)),
      );
    },
  );

  test.each(files.filter((path) => /^pgdumpx.*dump$/.test(path)))('%s gives its rows', async (path) => {
    const { tables, problem } = await collect(read(path));
    expect(problem).toBeUndefined();
    expect((await collect(read(path), { step: 1, pipe: true })).tables).toEqual(tables);
    expect(tables).toMatchObject([{ schema: 'public', name: 'orders', ended: true }]);
    const notes = tables[0].rows.map((row) => row[tables[0].columns.indexOf('note')]);
    expect(notes.map((note) => note && note.replace(/[a-z\d]/g, ''))).toEqual([
      '',
      '\t',
      '\n',
      null,
      '',
      '\r',
      '\\',
    ]);
  });

  test('an archive of three tables gives each its rows', async () => {
    const { tables } = await collect(read('pgarchive/test.pgdump'));
    expect(tables.map(({ rows }) => rows.length)).toEqual([5, 13, 6]);
  });

  test.each(files.filter((path) => path.endsWith('.aof')))(
    '%s gives the hashes of its snapshot',
    async (path) => {
      const hashesOf = ({ keys }) =>
        Object.fromEntries(
          keys.filter(({ type }) => type === 'hash').map(({ name, fields }) => [name, fields]),
        );
      const log = await collect(read(path));
      expect(log.problem).toBeUndefined();
      expect(hashesOf(log)).toEqual(hashesOf(await collect(read(path.replace(/aof$/, 'rdb')))));
    },
  );
});
