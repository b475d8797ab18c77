import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { findInputs, readInput } from '../../../src/engine/read/index.ts';
import { installation, installations, samples } from '../../support/samples.ts';
import { collect, collector, only, sample } from './collect.ts';

const backups = installations.map(
  (name) => `${name}/pleasanter.${name === 'mysql-container' ? 'sql.gz' : 'dump'}`,
);
const forms = [
  'healthy/forms/archive.tar.gz',
  'healthy/forms/column-inserts.sql',
  'healthy/forms/inserts-data-only.sql',
  'healthy/forms/plain.sql.gz',
  'healthy/forms/table-sjis.sql',
  'healthy/forms/table.sql',
  'mysql-container/forms/ansi-inserts.sql',
  'mysql-container/forms/table.sql',
];

const pick = ({ name }) => (name === 'Sessions' ? [0, 1, 2, 3, 4, 9, 11] : undefined);
const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();

describe.each([...backups, ...forms])('%s', (path) => {
  test('gives the rows that the server held', async () => {
    const { found, sink } = collector({ pick });
    const [input] = await findInputs([join(samples, path)]);
    await readInput(input, sink, { progress() {} });

    expect(found.tables).toMatchObject([{ ended: true, rejected: [] }]);
    const actual = found.tables[0].rows.map(([owner, key, page, value, readOnce, updator, time]) => [
      [owner, key, page, value],
      [readOnce === 't' || readOnce === '1', Number(updator), Date.parse(`${time.replace(' ', 'T')}Z`)],
    ]);
    const expected = installation(path.split('/')[0])
      .entries.filter(({ store }) => store === 'rdb')
      .map((entry) => [
        [entry.owner, entry.key, entry.page, entry.value],
        [Boolean(entry.readOnce), entry.updator, Date.parse(`${entry.updatedTime}Z`)],
      ]);
    expect(sorted(actual)).toEqual(sorted(expected));
  });
});

test.each([...forms.filter((path) => !path.endsWith('.gz')), 'healthy/pleasanter.dump', 'redis/dump.rdb'])(
  '%s reads alike a byte at a time',
  async (path) => {
    const whole = await collect(sample(path), { pick });
    expect(whole.problem).toBeUndefined();
    expect(await collect(sample(path), { pick, step: 1, pipe: true })).toEqual(whole);
  },
);

test('the Redis snapshot gives the fields and expiries that the server held', async () => {
  const { keys, facts } = await collect(sample('redis/dump.rdb'));
  const actual = keys.flatMap(({ name, fields, expiresAt }) =>
    Object.entries(fields).map(([field, value]) => [name, field, value, expiresAt && new Date(expiresAt)]),
  );
  const expected = installation('redis').entries.filter(({ store }) => store === 'redis');
  expect(sorted(actual)).toEqual(
    sorted(expected.map((entry) => [entry.hash, entry.field, entry.value, entry.expiresAt])),
  );
  expect(facts).toMatchObject({ format: 'redis-rdb', capturedAt: { clock: 'utc' } });
});

test.each([
  ['healthy/pleasanter.dump', 'pg_dump-custom', 'PostgreSQL', '15.18', '2026-10-06T14:05:50Z'],
  ['mysql-container/pleasanter.sql.gz', 'mysqldump', 'MySQL', '10.11.19-MariaDB', '2026-10-06T15:20:06Z'],
])('%s describes itself', async (path, format, dbms, serverVersion, time) => {
  const { facts, tables } = await collect(sample(path), { pick: only('Sessions') });
  const capturedAt = { clock: 'local', time: Date.parse(time) };
  expect(facts).toEqual({
    format,
    dbms,
    serverVersion,
    capturedAt,
    ...(format !== 'pg_dump-custom' && { compression: 'gzip' }),
  });
  expect(tables[0].database).toBe('Implem.Pleasanter');
});

describe.each(forms.filter((path) => /inserts\.sql|table\.sql/.test(path)))('%s saved again', (path) => {
  const text = sample(path).toString();
  const crlf = text.replaceAll('\n', '\r\n');
  test.each([
    ['with CRLF', crlf],
    ['with a byte order mark', `\ufeff${text}`],
    ['by PowerShell', Buffer.from(`\ufeff${crlf}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['in two layers of gzip', gzipSync(gzipSync(text))],
    ['in two gzip members', Buffer.concat([gzipSync(text.slice(0, 900)), gzipSync(text.slice(900))])],
    ['in gzip padded with zeros', Buffer.concat([gzipSync(text), Buffer.alloc(2000)])],
    ["after the program's warning", `mysqldump: [Warning] Using a password isn't safe\n${text}`],
  ])('%s gives the same rows', async (_, content) => {
    const { tables, problem } = await collect(content, { step: 333 });
    expect(problem).toBeUndefined();
    expect(tables).toEqual((await collect(text)).tables);
  });
});

test('a named encoding overrides the one that a dump declares', async () => {
  const text = sample('healthy/forms/table.sql').toString();
  const { tables } = await collect(text);
  expect((await collect(text.replace("'UTF8'", "'SJIS'"), { encoding: 'utf-8' })).tables).toEqual(tables);
  expect((await collect(Buffer.from(text, 'utf16le'), { encoding: 'utf-16le' })).tables).toEqual(tables);
  expect((await collect(text, { encoding: 'klingon' })).code).toBe('unknown-encoding');
});
