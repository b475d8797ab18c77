import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { tarOf, zipOf } from '../../../support/archives.ts';
import { dumpOf, dumpText, fileOf, guid, inWords, scratchPath, studyOf } from '../../../support/case.ts';
import { installation, samples } from '../../../support/samples.ts';

const row = (number, more = {}) => ({ SessionGuid: guid(number), Key: 'ViewMode', Value: '{}', ...more });
const dump = dumpText({ Sessions: [row(1), row(2)] });
const refusalOf = (...args) =>
  studyOf(...args).then(
    () => 'accepted',
    (error) => inWords(error.problem),
  );
const states = ({ replica }) => replica.sources.map(({ name, state }) => `${name} ${state}`);
const filesOf = (folder, as) =>
  readdirSync(join(samples, folder)).map((name) => [
    `${as}/${name}`,
    readFileSync(join(samples, folder, name)),
  ]);

function expectEntries({ replica }, name) {
  const sorted = (entries) =>
    entries
      .map(({ store, owner, key, page, value }) => JSON.stringify([store, owner, key, page, value]))
      .sort();
  const loaded = [...replica.entries({})].map((entry) => ({ ...entry, value: replica.value(entry.id) }));
  expect(sorted(loaded)).toEqual(sorted(installation(name).entries));
}

it.each([
  ['healthy', ['forms/archive.tar.gz'], ['pg_dump-tar']],
  ['healthy', ['forms/directory'], ['pg_dump-directory']],
  ['healthy', ['forms/directory/toc.dat'], ['pg_dump-directory']],
  ['redis', ['pleasanter.dump', 'appendonlydir'], ['pg_dump-custom', 'redis-aof']],
])('%s from %s gives its entries', async (name, paths, formats) => {
  const study = await studyOf(paths.map((path) => join(samples, name, path)));
  expect(study.replica.sources).toMatchObject(formats.map((format) => ({ format, state: 'whole' })));
  expectEntries(study, name);
});

it('leaves aside an AOF that lies beside a snapshot, and says so', async () => {
  const study = await studyOf(
    ['appendonlydir', 'dump.rdb', 'pleasanter.dump'].map((path) => join(samples, 'redis', path)),
  );
  expectEntries(study, 'redis');
  expect(inWords(study.replica.sources.at(-1))).toMatchObject({
    state: 'unused',
    problem: { code: 'aof-beside-snapshot' },
  });
});

describe('an archive of everything', () => {
  const members = [
    ['調査/表ソート.dump.gz', gzipSync(readFileSync(join(samples, 'redis/pleasanter.dump')))],
    ['調査/メモ.txt', 'よろしくお願いします。'],
    ['調査/手順.docx', zipOf([['[Content_Types].xml', '<Types/>']])],
    ['調査/redis.zip', zipOf(filesOf('redis/appendonlydir', 'appendonlydir'))],
    ...filesOf('redis/Parameters', '調査/App_Data/Parameters'),
  ];
  const fromWindows = members.map(([name, content]) => [
    iconv.encode(name.replaceAll('/', '\\'), 'cp932'),
    content,
  ]);

  it.each([
    ['a zip from Japanese Windows', () => zipOf(fromWindows)],
    ['a zip in UTF-8', () => zipOf(members)],
    ['a tar', () => tarOf([...members, ['link', undefined, { type: 'symlink', linkname: 'elsewhere' }]])],
    ['a gzipped tar', async () => gzipSync(await tarOf(members))],
  ])('makes one case, as %s, and leaves no copy', async (_, make) => {
    const content = await make();
    const path = fileOf('sent', content);
    const study = await studyOf([path], {}, { scratch: dirname(path) });
    expectEntries(study, 'redis');
    expect(states(study)).toEqual([
      '表ソート.dump.gz whole',
      'メモ.txt unused',
      '手順.docx unused',
      'appendonly.aof.manifest whole',
      'Parameters whole',
    ]);
    expect(study.settings['Session.UseKeyValueStore']).toMatchObject({ value: true, origin: 'file' });
    expect(study.replica.sources[0].sha256).toBe(createHash('sha256').update(content).digest('hex'));
    expect(readdirSync(dirname(path))).toEqual(['sent']);
  });
});

it('is partial when a tar is cut, even between two files, or a zip has a wrong checksum', async () => {
  const tar = await tarOf([
    ['a.sql', dump],
    ['b.bin', Buffer.alloc(2048, 1)],
  ]);
  for (const length of [tar.length - 1500, tar.length - 1024 - 2048 - 512])
    expect(states(await studyOf([fileOf('a.tar', tar.subarray(0, length))]))).toContain('a.tar partial');
  expect(states(await studyOf([fileOf('a.zip', zipOf([['a.sql', dump, { checksum: 1 }]]))]))).toEqual([
    'a.sql partial',
  ]);
  const archive = gunzipSync(readFileSync(join(samples, 'healthy/forms/archive.tar.gz')));
  const { replica } = await studyOf([fileOf('b.tar', archive.subarray(0, -20_000))]);
  expect(inWords(replica.sources)).toMatchObject([{ loaded: 91, problem: { code: 'cut-file' } }]);
});

it.each([
  ['a password', zipOf([['a.sql', dump, { flags: 1 }]]), /zip with a password/],
  ['Deflate64', zipOf([['a.sql', dump, { method: 9 }]]), /Deflate64/],
  ['its end cut off', zipOf([['a.sql', dump]]).subarray(0, -30), /cut short/],
  ['five levels', [1, 2, 3, 4, 5].reduce((inner) => zipOf([['in', inner]]), dump), /4 archives one inside/],
  [
    '20,001 files',
    zipOf(Array.from({ length: 20_001 }, (_, at) => [String(at), '', { method: 0 }])),
    /20,000 files/,
  ],
  ['a vast member', zipOf([['a.sql', dump, { size: 4e9 }]]), /times its own size/],
  [
    'two captures',
    zipOf([
      ['a.sql', dump],
      ['b.sql', dump],
    ]),
    /a\.sql both hold Sessions/,
  ],
  ['nothing of use', zipOf([['a.txt', 'hello']]), /No session data/],
])('refuses a zip with %s', async (_, content, cause) => {
  expect((await refusalOf([fileOf('a.zip', content)])).cause).toMatch(cause);
});

it('offers the databases of a dump in an archive', async () => {
  const both = dumpText({ Sessions: [row(1)] }, 'one') + dumpText({ Sessions: [row(1), row(2)] }, 'two');
  const paths = [fileOf('a.zip', zipOf([['all.sql', both]]))];
  expect(await refusalOf(paths)).toMatchObject({ file: 'all.sql', choices: ['one', 'two'] });
  expect((await studyOf(paths, {}, { database: 'two' })).replica.sources).toMatchObject([
    { schema: 'two', loaded: 2 },
  ]);
});

it('refuses a compressed case by name', async () => {
  const { replica } = await studyOf([fileOf('a.sql', dump)]);
  expect((await refusalOf([fileOf('a.loupe.gz', gzipSync(replica.db.serialize()))])).cause).toMatch(
    /saved case/,
  );
});

it.each(['DELETE', 'WAL'])('reads SQLite with a %s journal, and changes nothing beside it', async (mode) => {
  const path = scratchPath('sessions.db');
  const db = new Database(path);
  db.exec(`PRAGMA journal_mode = ${mode}; CREATE TABLE sessions (Value, "Key", Page, SessionGuid, Updator, ReadOnce);
    INSERT INTO sessions VALUES ('表', 'Language', '', '@5', 5, NULL), (12, 'Responsive', '', '@5', 5, 1)`);
  const folder = () =>
    readdirSync(dirname(path)).map((name) => [name, statSync(join(dirname(path), name)).mtimeMs]);
  for (const step of [() => undefined, () => db.close()]) {
    step();
    const before = folder();
    const { replica } = await studyOf([path]);
    expect(
      [...replica.entries({})].map(({ id, updator, readOnce }) => [replica.value(id), updator, readOnce]),
    ).toEqual([
      ['表', 5, null],
      ['12', 5, true],
    ]);
    expect(folder()).toEqual(before);
  }
});

it('rejects a row whose primary key repeats, however far back', async () => {
  const rows = Array.from({ length: 3000 }, (_, at) => row(at >> 1, { Page: at % 2 ? 'items/1' : '' }));
  const { replica } = await studyOf([dumpOf({ Sessions: [...rows, row(3, { Value: 'again' })] })]);
  expect(inWords(replica.sources)).toMatchObject([
    {
      loaded: 3000,
      rejected: 1,
      storeComplete: false,
      problem: { code: 'repeated-key', place: 'table Sessions, row 3,001' },
    },
  ]);
});

describe('the Parameters table', () => {
  const change = (op, path, value) => ({ op, path, value });
  const backup = dumpOf({
    Sessions: [row(1)],
    Parameters: [
      { Title: 'Session', Body: [change('replace', '/RetentionPeriod', 30)] },
      {
        Title: 'Security',
        Body: [change('replace', '/PrivilegedUsers/0', 'b'), change('add', '/PrivilegedUsers/-', 'c')],
      },
      { Title: 'Rds', Body: [change('replace', '/Dbms', 'MySQL')] },
      { Title: 'General', Body: 'not JSON' },
    ],
  });
  const files = [
    fileOf('Session.json', '{"retentionPeriod":1440,"UseKeyValueStore":true}'),
    fileOf('Security.json', '{"PrivilegedUsers":["a"]}'),
  ];

  it('patches the files, and only the keys that it names', async () => {
    const { settings, replica } = await studyOf([backup, ...files]);
    expect(settings).toMatchObject({
      'Session.RetentionPeriod': { value: 30 },
      'Session.UseKeyValueStore': { value: true },
      'Security.PrivilegedUsers': { value: ['a', 'b', 'c'] },
      'Rds.Dbms': { value: 'PostgreSQL' },
    });
    expect(inWords(replica.sources[0].notices).join()).toMatch(
      /General\.json.*cannot be read.*Session\.RetentionPeriod/,
    );
    expect((await studyOf([backup])).settings['Session.UseKeyValueStore'].origin).not.toBe('file');
  });

  it('is left aside when screen management is off', async () => {
    const off = fileOf('ParameterSetting.json', '{"EnableScreenManagement":false}');
    expect((await studyOf([backup, off, ...files])).settings['Session.RetentionPeriod'].value).toBe(1440);
  });
});
