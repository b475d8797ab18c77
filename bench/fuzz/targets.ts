import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync, gzipSync, zstdCompressSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { parse } from 'csv-parse/sync';
import { workbookParts } from '../../test/engine/read/results/workbook.ts';
import { compressedBackup, plainBackup } from '../../test/engine/read/sqlserver/build-backup.ts';
import {
  bacpacMembers,
  scriptOf,
  utf16File,
  zipped,
} from '../../test/engine/read/sqlserver/build-exports.ts';
import { Database as DataFile } from '../../test/engine/read/sqlserver/build-pages.ts';
import { longText, sessions } from '../../test/engine/read/sqlserver/tables.ts';
import { tarOf, zipOf } from '../../test/support/archives.ts';
import { installation, root } from '../../test/support/samples.ts';
import * as parsers from './parsers.ts';

export interface Seed {
  bytes: Buffer;
  parse: parsers.Parse;
  /** Packs the changed bytes, so that a checksum around them does not stop every round at the door. */
  pack?(bytes: Buffer): Buffer;
}

const samples = join(root, 'test/samples');

function read(path: string): Buffer {
  const bytes = readFileSync(path);
  return path.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}

const sample = (path: string) => read(join(samples, path));

const filesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(folder, name));

const file = (bytes: Uint8Array, pack?: Seed['pack']): Seed => ({
  bytes: Buffer.from(bytes),
  parse: parsers.parseFile,
  pack,
});
const files = (pattern: RegExp) => filesIn(samples, pattern).map((path) => file(read(path)));

const eachMember = (members: Record<string, Uint8Array | string>): Seed[] =>
  Object.entries(members).map(([name, bytes]) =>
    file(Buffer.from(bytes), (changed) => zipped({ ...members, [name]: changed })),
  );

const csv = sample('pleasanter/healthy/forms/psql.csv');
const table = sessions(['', "it's\r\nGO\r\n", '{"a":"表"}', longText(9000), longText(60_000)]);
const dataFile = (textPointers: boolean) => new DataFile([{ ...table, textPointers }]).toFile();

function sqliteFile(): Buffer {
  const db = new Database(':memory:').exec('CREATE TABLE Sessions (SessionGuid, Key, Page, Value)');
  for (const row of table.rows) db.prepare('INSERT INTO Sessions VALUES (?, ?, ?, ?)').run(row.slice(0, 4));
  return db.serialize();
}

const blobs = (path: string, isCore: boolean): Seed[] =>
  Array.from(
    sample(path)
      .toString()
      .matchAll(/,0x([\dA-F]+)/g),
    ([, hex]) => ({
      bytes: Buffer.from(hex, 'hex'),
      parse: parsers.parseBlob(isCore),
    }),
  );

function storedValues(keep: (key: string) => boolean): Seed[] {
  const entries = ['healthy', 'bad-day', 'redis'].flatMap((name) => installation(name).entries);
  return [...new Map(entries.map((entry) => [entry.key.slice(0, 12), entry])).values()]
    .filter(({ key }) => keep(key))
    .map((entry) => ({ bytes: Buffer.from(entry.value), parse: parsers.parseValue(entry) }));
}

const isTicket = (key: string) => key === 'AuthenticationTicket';

const terminal = `127.0.0.1:6379> HGETALL @12\n1) "View_items/5"\n2) "{\\"Search\\":\\"\\xe8\\xa1\\xa8\\"}"
127.0.0.1:6379> TTL @12\n(integer) 60\n$ redis-cli --csv HGETALL @13\n"Language","ja"\n`;

/** The good inputs that are cut and changed, by family of parsers. */
export const targets: Record<string, () => Seed[] | Promise<Seed[]>> = {
  pg_dump: () => files(/healthy.(pleasanter\.dump|forms.*(\.sql|\.sql\.gz|\.tar\.gz))$/),
  mysqldump: () => files(/mysql-container.*\.sql(\.gz)?$/),
  results: () => files(/(\.csv|\.csv\.gz|\.tsv|\.txt|json-agg\.json)$/),
  xlsx: () => eachMember(workbookParts(parse(csv).slice(0, 12))),
  sqlite: () => [file(sqliteFile())],
  archives: async () => [
    file(gzipSync(csv)),
    file(zstdCompressSync(csv)),
    // One LZ4 block: a run of 19 commas, and the five literals with which a block ends.
    file(Buffer.from('04224d186040820b000000' + '1e2c0100' + '60' + '612c622c630a' + '00000000', 'hex')),
    file(
      zipOf([
        ['a/inner.zip', zipOf([['s.csv', csv]]), { method: 0 }],
        ['b.txt', 'note'],
      ]),
    ),
    file(
      await tarOf([
        [`${'long/'.repeat(40)}s.csv`, csv.subarray(0, 900)],
        ['b.txt', 'note'],
      ]),
    ),
  ],
  'sqlserver-pages': () => [
    file(dataFile(false)),
    file(dataFile(true), (bytes) => plainBackup([{ extents: [bytes] }])),
    file(plainBackup([{ extents: [dataFile(false)] }])),
    file(compressedBackup([{ extents: [dataFile(true)] }])),
  ],
  'sqlserver-exports': () => [
    ...eachMember(bacpacMembers([table])),
    file(Buffer.from(scriptOf([table]))),
    file(utf16File(scriptOf([table]))),
  ],
  'redis-snapshots': () => [...files(/\.(rdb|aof)$/), file(Buffer.from(terminal))],
  'redis-logs': () =>
    filesIn(samples, /\.(aof|manifest|log\.gz)$/).map((path) => ({
      bytes: read(path),
      parse: parsers.parseLog,
    })),
  scripts: () =>
    filesIn(samples, /traces.*\.json$/)
      .flatMap((path) => JSON.parse(read(path).toString()) as object[])
      .map((script) => ({
        bytes: Buffer.from(JSON.stringify({ ...script, expected: undefined })),
        parse: parsers.parseScript,
      })),
  settings: () =>
    filesIn(samples, /redis.Parameters.*json$/).map((path) => ({
      bytes: read(path),
      parse: parsers.parseSettings(basename(path)),
    })),
  values: () => storedValues((key) => !isTicket(key)),
  tickets: () =>
    storedValues(isTicket).map((seed) => ({
      ...seed,
      bytes: Buffer.from(seed.bytes.toString(), 'base64'),
      pack: (bytes) => Buffer.from(bytes.toString('base64')),
    })),
  'aspnet-blobs': () => [
    ...blobs('aspnet/ASPStateTempSessions.csv', false),
    ...blobs('aspnet/CoreSessionCache.csv', true),
  ],
  'aspnet-sites': () =>
    filesIn(samples, /\.(config|as[ph]x)$/).map((path) => ({
      bytes: read(path),
      parse: parsers.parseSiteFile(basename(path)),
    })),
};

/** More seeds from a folder of one's own, such as real backups. */
export const seedsIn = (folder: string): Seed[] =>
  filesIn(folder, /\.(rdb|aof|dump|backup|bak|mdf|bacpac|sql|lz4|zst|tar|zip|xlsx|csv)(\.gz)?$/).map((path) =>
    file(read(path)),
  );
