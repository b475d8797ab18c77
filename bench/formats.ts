import { createWriteStream, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { plainBackup } from '../test/engine/read/sqlserver/build-backup.ts';
import { bacpacMembers, scriptOf, utf16File, zipped } from '../test/engine/read/sqlserver/build-exports.ts';
import { Database } from '../test/engine/read/sqlserver/build-pages.ts';
import { sessions } from '../test/engine/read/sqlserver/tables.ts';
import { workbookOf } from '../test/engine/read/results/workbook.ts';
import { blob, hex, idOf, instance, int, join as bytes, object, str } from '../test/support/aspnet-blobs.ts';
import { startPostgres } from '../test/support/servers.ts';
import { redisCommands, shuffled, wall, writeDump } from './data.ts';
import { compare, heading } from './measure.ts';

// The formats that have no peer, on a tenth of the rows. PostgreSQL writes its own; the tests' builders write the rest.

async function fromPostgres(plain, path) {
  const server = await startPostgres();
  const dump = (name, ...options) => {
    server.client('pg_dump', [...options, '-f', path(name), 'postgres']);
    return path(name);
  };
  const table = '"Implem.Pleasanter"."Sessions"';
  const query = (name, sql, ...options) => {
    server.client('psql', [...options, '-o', path(name), '-c', sql]);
    return path(name);
  };
  try {
    server.client('psql', ['-q', '-f', plain]);
    return {
      'pg_dump, directory': dump('directory', '-Fd'),
      'pg_dump, tar': dump('backup.tar', '-Ft'),
      'pg_dump, `--column-inserts`': dump('inserts.sql', '--column-inserts'),
      'psql, unaligned': query('unaligned.txt', `TABLE ${table}`, '-A'),
      'psql, expanded': query('expanded.txt', `TABLE ${table}`, '-x', '-A'),
      JSON: query('rows.json', `SELECT json_agg(s) FROM ${table} s`, '-A', '-t'),
    };
  } finally {
    await server.stop();
  }
}

function sessionsTable(count) {
  const rows = Array.from(shuffled(count), ({ owner, key, page, value, userId, time }) => {
    const [user, written] = [String(userId), wall(time - (time % 10))];
    return [
      owner,
      key,
      page,
      value,
      '0',
      key.startsWith('User_') ? '1' : '0',
      '1',
      null,
      user,
      user,
      written,
      written,
    ];
  });
  return { ...sessions([]), rows };
}

function sqliteOf({ columns, rows }) {
  const db = new Sqlite(':memory:').exec(`CREATE TABLE Sessions (${columns.map(([name]) => name).join()})`);
  const insert = db.prepare(`INSERT INTO Sessions VALUES (${columns.map(() => '?').join()})`);
  for (const row of rows) insert.run(row);
  return db.serialize();
}

/** Five items to a session, one of them an object. */
function aspNetCsv(count) {
  const time = '2026-09-15 03:00:00.000';
  const lines = Array.from({ length: count / 5 }, (_, at) => {
    const cart = object(instance(1, 'Shop.Cart', { Owner: bytes(6, int(3), str(`利用者 ${at}`)) }));
    const text = (value) => bytes(1, str(value));
    const items = {
      Cart: cart,
      Login: text(`user${at}`),
      Search: text('見積'),
      Page: bytes(2, int(at)),
      Theme: text('a'),
    };
    return [`${idOf(at)}0000abcd`, time, time, time, time, 1, 20, 0, hex(blob(items)), 'NULL', 0].join();
  });
  const header =
    'SessionId,Created,Expires,LockDate,LockDateLocal,LockCookie,Timeout,Locked,SessionItemShort,SessionItemLong,Flags';
  return [header, ...lines, ''].join('\r\n');
}

export async function benchFormats({ scratch: folder, entries }) {
  const count = entries / 10;
  const path = (name) => join(folder, `formats-${name}`);
  const file = (name, content) => {
    writeFileSync(path(name), content);
    return path(name);
  };
  const [plain, aof, table] = [path('plain.sql'), path('appendonly.aof'), sessionsTable(count)];
  await writeDump(plain, count, 0);
  await pipeline(redisCommands(count), createWriteStream(aof));
  const sheet = [
    table.columns.map(([name]) => name),
    ...table.rows.map((row) => row.map((cell) => cell ?? '')),
  ];
  const inputs = {
    'pg_dump, plain': plain,
    'The same, in gzip': file('plain.sql.gz', gzipSync(readFileSync(plain))),
    'The same, in a zip': file('plain.zip', zipped({ 'plain.sql': readFileSync(plain) })),
    ...(await fromPostgres(plain, path)),
    Workbook: file('rows.xlsx', workbookOf(sheet)),
    SQLite: file('rows.db', sqliteOf(table)),
    'SQL Server, .bak': file('rows.bak', plainBackup([{ extents: [new Database([table]).toFile()] }])),
    'SQL Server, .bacpac': file('rows.bacpac', zipped(bacpacMembers([table]))),
    'SQL Server, script': file('script.sql', utf16File(scriptOf([table]))),
    AOF: aof,
    'ASP.NET, CSV': file('ASPStateTempSessions.csv', aspNetCsv(count)),
  };
  heading(`\`check\` on ${count} entries`, 'Time', 'Processor', 'Peak memory');
  for (const [label, input] of Object.entries(inputs)) await compare(label, ['check', input], { runs: 1 });
  await compare('`replay` of that AOF', ['replay', aof], { runs: 1 });
}
