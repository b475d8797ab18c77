import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plainBackup } from '../test/engine/read/sqlserver/build-backup.ts';
import { Database } from '../test/engine/read/sqlserver/build-pages.ts';
import { run, startMariadb } from '../test/support/servers.ts';
import { database } from './customer.ts';
import { root } from './measure.ts';

// Each writes the database of `withCustomer` to a path.

export function writeCustomDump(server, path) {
  server.client('pg_dump', ['-Fc', '-f', path, database]);
}

/** Runs the very script that a customer is sent. */
export function writeCollected(server, path) {
  const options = ['--dbms', 'postgresql', '--os', 'linux', '--days', '3650'];
  const letter = run(process.execPath, [
    join(root, 'bin/session-loupe.js'),
    'collect',
    ...options,
  ]).toString();
  mkdirSync(path);
  server.sql(`\\cd '${path}'\n${/<<'SQL'\n([^]*?)^SQL$/m.exec(letter)[1]}`);
}

/** By PostgreSQL's type, MariaDB's and SQL Server's. Any other is text. */
const types = {
  int4: ['int', 'int'],
  int8: ['bigint', 'bigint'],
  float8: ['double', 'float'],
  bool: ['bool', 'bit'],
  timestamp: ['datetime(3)', 'datetime'],
};

/** As COPY text, which MariaDB loads as it is. */
function rowsOf(server, table) {
  const cells = server.columnsOf(table).map(([name, type]) => `"${name}"${type === 'bool' ? '::int' : ''}`);
  return server.sql(`COPY (SELECT ${cells.join()} FROM "${table}") TO STDOUT`);
}

export async function writeMysqlDump(server, path) {
  const mariadb = await startMariadb();
  const sql = (script) => mariadb.client('mariadb', ['--local-infile'], script);
  try {
    sql('CREATE DATABASE pleasanter CHARACTER SET utf8mb4');
    for (const table of server.tables) {
      const columns = server
        .columnsOf(table)
        .map(([name, type]) => `\`${name}\` ${types[type]?.[0] ?? 'longtext'}`);
      const file = join(mariadb.folder, 'rows.txt');
      writeFileSync(file, rowsOf(server, table));
      sql(`USE pleasanter; CREATE TABLE ${table} (${columns.join()}) ENGINE = MyISAM;
        LOAD DATA LOCAL INFILE '${file}' INTO TABLE ${table} CHARACTER SET utf8mb4`);
    }
    mariadb.client('mariadb-dump', [
      '--default-character-set=utf8mb4',
      `--result-file=${path}`,
      'pleasanter',
    ]);
  } finally {
    await mariadb.stop();
  }
}

const escapes = { n: '\n', r: '\r', t: '\t' };
const cellOf = (text) =>
  text === '\\N' ? null : text.replace(/\\(.)/g, (_, letter) => escapes[letter] ?? letter);

/** No SQL Server is at hand, so the tests' builder lays out the pages. It has room for eight flags in a row. */
export function writeBak(server, path) {
  const tables = server.tables.map((name) => {
    let flags = 0;
    const columns = server
      .columnsOf(name)
      .map(([column, type]) => [
        column,
        type === 'bool' && ++flags > 8 ? 'int' : (types[type]?.[1] ?? 'nvarchar'),
        true,
      ]);
    const lines = rowsOf(server, name).split('\n').slice(0, -1);
    return { name, columns, rows: lines.map((line) => line.split('\t').map(cellOf)) };
  });
  writeFileSync(path, plainBackup([{ extents: [new Database(tables).toFile()] }]));
}
