import { describe, expect, it, onTestFinished } from 'vitest';
import { join } from '../../../support/aspnet-blobs.ts';
import { available } from '../../../support/available.ts';
import { fileOf } from '../../../support/dumps.ts';
import { installed, startMariadb, startPostgres } from '../../../support/servers.ts';
import { opened } from './opened.ts';

const session = join(2, 0, 0, 0, Buffer.alloc(16)).toString('hex');
const keyOf = (number) => `0f8fad5b-d9cb-469f-a165-${String(number).padStart(12, '0')}`;
const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString().slice(0, 23) + '456';

/** The tables as the providers for each DBMS create them, on servers whose zone is not UTC. */
const servers = {
  PostgreSQL: {
    found: installed.postgres,
    start: () => startPostgres({ settings: ['timezone=Asia/Tokyo'] }),
    run: (server, sql) => server.client('psql', ['-XAtq', '-v', 'ON_ERROR_STOP=1'], sql),
    dump: (server) => server.client('pg_dump', []),
    table: 'web."Site ""Cache"',
    create: (table) =>
      `CREATE SCHEMA IF NOT EXISTS web; CREATE TABLE ${table} ("Id" text PRIMARY KEY, "Value" bytea,
        "ExpiresAtTime" timestamptz, "SlidingExpirationInSeconds" double precision, "AbsoluteExpiration" timestamptz);`,
    row: (key, time) => `('${key}', '\\x${session}', '${time}Z', 1200, NULL)`,
  },
  MariaDB: {
    found: installed.mariadb,
    start: () => startMariadb({ options: ['--default-time-zone=+09:00'] }),
    run: (server, sql) =>
      server.client('mariadb', ['-N'], `CREATE DATABASE IF NOT EXISTS web; USE web;\n${sql}`),
    dump: (server) => server.client('mariadb-dump', ['web']),
    table: '`Site ``Cache`',
    create: (table) =>
      `CREATE TABLE ${table} (Id varchar(449) CHARACTER SET ascii PRIMARY KEY, AbsoluteExpiration datetime(6),
        ExpiresAtTime datetime(6) NOT NULL, SlidingExpirationInSeconds bigint, Value longblob NOT NULL);`,
    row: (key, time) => `('${key}', NULL, '${time}', 1200, 0x${session})`,
  },
};

for (const [name, { found, start, table, create, row, ...client }] of Object.entries(servers)) {
  describe.runIf(available(name, found, `ASP.NET Core’s clean-up on ${name}`))(name, () => {
    it('deletes a backlog in batches, but no row that is live by its own clock or was used since', async () => {
      const server = await start();
      onTestFinished(() => server.stop());
      const run = (sql) => client.run(server, sql).toString();
      const insert = (rows) =>
        run(
          `INSERT INTO ${table} VALUES ${rows.map(([number, minutes]) => row(keyOf(number), inMinutes(minutes)))};`,
        );
      const left = () =>
        run(`SELECT * FROM ${table} ORDER BY 1;`)
          .match(/(?<=a165-)\d+/g)
          .map(Number);
      run(create(table));
      // The last row comes from a web server whose clock is a day ahead, and makes the live one look long expired.
      const [live, used, ahead] = [5001, 5002, 5003];
      const backlog = Array.from({ length: 2100 }, (_, number) => [number, -60 - number]);
      insert([...backlog, [live, 10], [used, -90], [ahead, 1440]]);
      const { script, finding } = await opened([fileOf('web.sql', client.dump(server))]);
      expect(finding('undeleted-session').count).toBe(backlog.length + 2);
      run(`DELETE FROM ${table} WHERE ${name === 'MariaDB' ? 'Id' : '"Id"'} = '${keyOf(used)}';`);
      insert([[used, 20]]);

      const [look, change] = [await script('undeleted-session', true), await script('undeleted-session')];
      run(look);
      run(create('twin'));
      expect(() => run(change)).toThrow(/no single table/);
      expect(left()).toHaveLength(backlog.length + 3);
      run('DROP TABLE twin;');
      run(change);
      expect(left()).toEqual([live, used, ahead]);
    }, 120_000);
  });
}
