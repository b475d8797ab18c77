import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { join } from '../../../support/aspnet-blobs.ts';
import { available } from '../../../support/available.ts';
import { scratchPath } from '../../../support/dumps.ts';
import { engineForTest } from '../../../support/engine.ts';
import {
  database,
  entriesOf,
  loadMariadb,
  loadPostgres,
  password,
  reader,
  sorted,
} from '../../../support/live-samples.ts';
import {
  elsewhere,
  startGuardedMariadb,
  startGuardedPostgres,
  startRelay,
  tools,
} from '../../../support/live-servers.ts';
import { installation } from '../../../support/samples.ts';
import { freePort, installed, until } from '../../../support/servers.ts';
import { problemAt, tour, tourLimit } from './tour.ts';

const postgres = {
  scheme: 'postgres',
  program: installed.postgres,
  sample: 'healthy',
  start: startGuardedPostgres,
  load: loadPostgres,
  preamble: '',
  statementsIn: (log) =>
    [...log.matchAll(/^\S+ LOG: +(?:statement|execute [^:]*): (.*)$/gm)].flatMap(([, text]) =>
      text.split('; '),
    ),
  allowed:
    /^(BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY|SET LOCAL (\w+_timeout = \d+|DateStyle = ISO|row_security = off)|(DECLARE loupe NO SCROLL CURSOR FOR )?SELECT [^;]*|FETCH \d+ FROM loupe|CLOSE loupe|ROLLBACK)$/,
  accounts: `CREATE ROLE tls_only LOGIN PASSWORD 'p' IN ROLE loupe_reader; CREATE ROLE nothing LOGIN PASSWORD 'p';
    CREATE ROLE little LOGIN PASSWORD 'p'; GRANT USAGE ON SCHEMA "${database}" TO little; GRANT SELECT ON "Sessions" TO little`,
  other: 'postgres',
  noDatabase: 'unknown-database',
  binary: { type: 'bytea', of: (hex) => `'\\x${hex}'` },
  inShop: (server, text) => server.sql(`SET search_path = public; ${text}`, 'shop'),
};

const mariadb = {
  scheme: 'mysql',
  program: installed.mariadb,
  sample: 'mysql-container',
  start: startGuardedMariadb,
  load: loadMariadb,
  preamble: `SET sql_mode = ANSI_QUOTES; USE "${database}";`,
  statementsIn: (log) =>
    [...log.matchAll(/^[\d :]*\t+ *\d+ (?!Connect|Quit)[\w ]+\t(.*)$/gm)]
      .map(([, text]) => text)
      .filter((text) => text !== 'SET sql_log_off = 1'),
  allowed:
    /^(SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY|SET NAMES utf8mb4|SET SESSION sql_mode = '', sql_select_limit = \d+(, \w+_time(out)? = \d+)+|START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY|SELECT [^;]*|ROLLBACK)$/,
  accounts: `CREATE USER tls_only IDENTIFIED BY 'p' REQUIRE SSL; GRANT SELECT ON "Sessions" TO tls_only;
    CREATE USER nothing IDENTIFIED BY 'p'; CREATE USER little IDENTIFIED BY 'p'; GRANT SELECT ON "Sessions" TO little`,
  other: 'information_schema',
  // MariaDB does not tell a stranger which databases exist.
  noDatabase: 'no-permission',
  binary: { type: 'longblob', of: (hex) => `0x${hex}` },
  inShop: (server, text) => server.sql(`SET sql_mode = ANSI_QUOTES; USE shop; ${text}`),
};

for (const dbms of [postgres, mariadb]) {
  const isThere = available(
    `${dbms.scheme} and openssl`,
    dbms.program && tools.openssl,
    `live ${dbms.scheme}`,
  );
  describe.runIf(isThere)(dbms.scheme, () => {
    let server;
    const sql = (text) => server.sql(dbms.preamble + text).trim();
    const url = (
      options = '',
      { login = reader, host = '127.0.0.1', port = server.port, name = database } = {},
    ) => `${dbms.scheme}://${login}@${host}:${port}/${name}?${options}`;
    const newRow = (
      owner,
      key,
      user,
    ) => `INSERT INTO "Sessions" ("SessionGuid", "Key", "Page", "Value", "ReadOnce", "Ver", "Creator", "Updator")
      VALUES ('${owner}', '${key}', '', 'en', true, 1, ${user}, ${user});`;
    function afterwards(text) {
      onTestFinished(() => void sql(text));
    }

    beforeAll(async () => {
      server = await dbms.start();
      dbms.load(server, dbms.sample);
      sql(dbms.accounts);
    });
    afterAll(() => server?.stop());

    test(
      'a tour under the documented account reads every entry, sends only reads and changes nothing',
      tourLimit,
      async () => {
        sql(newRow('@2', 'Message', 2));
        afterwards(`DELETE FROM "Sessions" WHERE "SessionGuid" = '@2' AND "Key" = 'Message'`);
        const contents = () =>
          ['Sessions', 'SysLogs', 'Users'].map((table) => sql(`SELECT * FROM "${table}"`));
        const [before, logged] = [contents(), server.log().length];

        const entries = await tour([url()], 2);

        const own = entries.filter(({ owner, key }) => owner !== '@2' || key !== 'Message');
        expect(own).toMatchObject(sorted(installation(dbms.sample).entries));
        const statements = dbms.statementsIn(server.log().slice(logged));
        expect(statements.filter((text) => /"Sessions"|`Sessions`/.test(text)).length).toBeGreaterThan(3);
        expect(statements.filter((text) => !dbms.allowed.test(text))).toEqual([]);
        expect(statements.join()).not.toMatch(/ FOR (UPDATE|SHARE)| LOCK IN | INTO |Password|ApiKey/);
        expect(contents()).toEqual(before);
      },
    );

    test('gives the findings of the backup, and takes the DBMS, the time and overrides from the server', async () => {
      sql(
        `INSERT INTO "Parameters" VALUES ('Session', '[{"op": "replace", "path": "/RetentionPeriod", "value": 2880}]')`,
      );
      afterwards('DELETE FROM "Parameters"');
      const { ask } = engineForTest();
      const [backup, parameters] = installation(dbms.sample).inputs;
      const valuesOf = ({ settings }) => Object.fromEntries(settings.map(({ name, value }) => [name, value]));
      const began = Date.now();
      const live = valuesOf(await ask('open', { inputs: [url(), parameters] }));
      expect(live['Session.RetentionPeriod']).toBe(2880);
      expect(Math.abs(Date.parse(live.capturedAt) - began)).toBeLessThan(Date.now() - began + 1000);

      const settings = { 'Session.RetentionPeriod': '1440' };
      const dumped = valuesOf(await ask('open', { inputs: [backup, parameters], settings }));
      const findings = await ask('findings');
      await ask('open', {
        inputs: [url(), parameters],
        settings: { ...settings, capturedAt: dumped.capturedAt },
      });
      expect(await ask('findings')).toMatchObject({
        findings: findings.findings.map(({ rule, count }) => ({ rule, count })),
      });
      expect(live['Rds.Dbms']).toBe(dumped['Rds.Dbms']);
    });

    test('takes the zone from the server where the data does not tell it', async () => {
      sql(
        `CREATE TABLE kept AS SELECT * FROM "Sessions"; DELETE FROM "Sessions"; ${newRow('@2', 'Language', 2)}`,
      );
      afterwards('DELETE FROM "Sessions"; INSERT INTO "Sessions" SELECT * FROM kept; DROP TABLE kept');
      const { settings } = await engineForTest().ask('open', { inputs: [url()] });
      expect(settings.find(({ name }) => name === 'zone')).toMatchObject({
        value: 'UTC+9',
        origin: 'inferred',
      });
    });

    test('reads as many days of logs as it is asked for, and says from when', async () => {
      const { ask } = engineForTest();
      const logsOf = async (options) => {
        const [{ context, logsFrom, notices }] = (await ask('open', { inputs: [url(options)] })).sources;
        return {
          rows: context.find(({ table }) => table === 'SysLogs')?.rows,
          from: logsFrom?.time,
          notice: notices[0],
        };
      };
      const all = Number(sql('SELECT count(*) FROM "SysLogs"'));
      const newest = Date.parse(`${sql('SELECT max("CreatedTime") FROM "SysLogs"').slice(0, 19)}Z`);
      const oldest = sql('SELECT min("SysLogId") FROM "SysLogs"');
      sql(`UPDATE "SysLogs" SET "CreatedTime" = '2026-01-01' WHERE "SysLogId" = ${oldest}`);
      expect(await logsOf('')).toEqual({
        rows: all - 1,
        from: newest - 14 * 86_400_000,
        notice: expect.stringContaining('14 days'),
      });
      expect(await logsOf('days=all')).toEqual({ rows: all });
      expect(await logsOf('days=0')).toEqual({});
    });

    test('watches one person, and a browser that they begin to use', async () => {
      const { ask } = engineForTest();
      await ask('open', { inputs: [url()] });
      const look = async () =>
        (await ask('watch', { user: 2 })).changes.map(
          ({ change, owner, key }) => `${change} ${owner} ${key}`,
        );
      const browser = 'F'.repeat(32);
      afterwards(`DELETE FROM "Sessions" WHERE "SessionGuid" IN ('${browser}', '@3') AND "Key" = 'Language'`);
      expect(await look()).toEqual([]);
      sql(newRow('@2', 'Language', 2) + newRow('@3', 'Language', 3));
      expect(await look()).toEqual(['added @2 Language']);
      const mine = `WHERE "SessionGuid" = '@2' AND "Key" = 'Language'`;
      sql(`UPDATE "Sessions" SET "Value" = 'ja' ${mine}`);
      expect(await look()).toEqual(['changed @2 Language']);
      sql(`DELETE FROM "Sessions" ${mine}`);
      expect(await look()).toEqual(['removed @2 Language']);
      sql(newRow(browser, 'Language', 2));
      await expect.poll(look, { timeout: 30_000, interval: 200 }).toEqual(['found new-1 Language']);
    });

    test('finds the cache table of ASP.NET Core by its columns, and does not guess between two', async () => {
      const key = '0f8fad5b-d9cb-469f-a165-70867728950e';
      const session = join(2, 0, 0, 1, Buffer.alloc(16), 0, 1, Buffer.from('n'), 0, 0, 0, 4, 0, 0, 0, 227);
      sql('CREATE DATABASE shop');
      dbms.inShop(
        server,
        `CREATE TABLE "WebCache" ("Id" varchar(449), "Value" ${dbms.binary.type}, "ExpiresAtTime" timestamp(6),
          "SlidingExpirationInSeconds" bigint);
        CREATE TABLE "Another" AS SELECT * FROM "WebCache";
        INSERT INTO "WebCache" VALUES ('${key}', ${dbms.binary.of(session.toString('hex'))}, '2026-09-15 03:20', 1200);
        GRANT SELECT ON "WebCache" TO loupe_reader`,
      );
      const [engine, address] = [engineForTest(), url('', { name: 'shop' })];
      expect((await engine.ask('open', { inputs: [address] })).sources).toMatchObject([{ notices: [] }]);
      expect(await entriesOf(engine)).toMatchObject([{ owner: key, key: 'n', value: '227' }]);

      dbms.inShop(server, 'GRANT SELECT ON "Another" TO loupe_reader');
      expect((await problemAt(address)).code).toBe('several-tables');
    });

    if (dbms === mariadb) {
      test('reads every row exactly, whatever limit and character set the server gives a session', async () => {
        sql(
          `${newRow('@2', 'User_😀', 2)} SET GLOBAL sql_select_limit = 30, init_connect = 'SET NAMES latin1'`,
        );
        afterwards(`SET GLOBAL sql_select_limit = DEFAULT, init_connect = '';
          DELETE FROM "Sessions" WHERE "Key" = 'User_😀'`);
        const engine = engineForTest();
        await engine.ask('open', { inputs: [url()] });
        const expected = [
          ...installation(dbms.sample).entries,
          { store: 'rdb', owner: '@2', key: 'User_😀', page: '' },
        ];
        expect(await entriesOf(engine)).toMatchObject(sorted(expected));
      });
    } else {
      test('takes the mode and the authority from PGSSLMODE and PGSSLROOTCERT', async () => {
        onTestFinished(() => void vi.unstubAllEnvs());
        vi.stubEnv('PGSSLMODE', 'verify-full');
        expect((await problemAt(url())).code).toBe('bad-certificate');
        expect(await problemAt(url('tls=off'))).toBeNull();
        vi.stubEnv('PGSSLROOTCERT', server.ca);
        expect(await problemAt(url())).toBeNull();
        vi.stubEnv('PGSSLROOTCERT', `${server.folder}/none.pem`);
        expect((await problemAt(url())).cause).toContain('PGSSLROOTCERT');
        vi.stubEnv('PGSSLMODE', 'disable');
        expect(await problemAt(url('', { host: elsewhere }))).toBeNull();
      });

      test('refuses a table of which a policy would hide rows', async () => {
        sql(
          `ALTER TABLE "Sessions" ENABLE ROW LEVEL SECURITY; CREATE POLICY few ON "Sessions" USING ("Key" = 'View')`,
        );
        afterwards('ALTER TABLE "Sessions" DISABLE ROW LEVEL SECURITY');
        expect((await engineForTest().refused('open', { inputs: [url()] })).code).toBe('no-permission');
      });
    }

    test('verifies the certificate and its name unless told otherwise', async () => {
      const login = 'tls_only:p';
      expect(await problemAt(url(`ca=${server.ca}`, { login }))).toBeNull();
      expect(await problemAt(url('tls=unverified', { login }))).toBeNull();
      expect(await problemAt(url('sslmode=require'))).toMatchObject({
        code: 'bad-certificate',
        cause: expect.stringContaining('trusted authority'),
      });
      // For another host TLS is used unasked, and a failure is not got around.
      expect((await problemAt(url('', { host: elsewhere }))).code).toBe('bad-certificate');
      const misnamed = await problemAt(url(`ca=${server.ca}`, { host: 'localhost' }));
      expect(misnamed.cause).toContain('another host name');
    });

    test('says what to fix', async () => {
      const cases = [
        ['port-closed', url('', { port: await freePort() })],
        ['wrong-password', url('', { login: `${reader}x` })],
        ['wrong-password', url('', { login: 'loupe_reader' })],
        ['no-permission', url('', { login: 'nothing:p' })],
        [dbms.noDatabase, url('', { name: 'Elsewhere' })],
        ['missing-table', url('', { name: dbms.other })],
        ['unreadable-key-file', url(`ca=${server.folder}/none.pem`)],
      ];
      for (const [code, address] of cases) {
        const problem = await problemAt(address);
        expect(problem.code, address).toBe(code);
        expect(JSON.stringify(problem)).not.toContain(password.slice(0, 6));
      }
    });

    test('goes without the tables that it may not read, and names them', async () => {
      const { sources } = await engineForTest().ask('open', { inputs: [url('', { login: 'little:p' })] });
      expect(sources[0].loaded).toBe(installation(dbms.sample).entries.length);
      expect(sources[0].notices.join()).toMatch(/Users.*Sites.*SysLogs/);
    });

    test('keeps what had arrived when the connection is lost, and says that it is partial', async () => {
      const relay = await startRelay(server.port, 1000);
      onTestFinished(relay.stop);
      const engine = engineForTest();
      const target = { path: scratchPath(`whole-${dbms.scheme}.loupe`), replace: true };
      await engine.ask('open', { inputs: [url()] });
      await engine.ask('save', target);
      const summary = await engine.ask('open', { inputs: [url('', { port: relay.port })] });
      expect((await engine.refused('save', target)).code).toBe('partial-over-whole');
      expect(summary).toMatchObject({ partial: true, sources: [{ problem: { code: 'connection-lost' } }] });
      const all = installation(dbms.sample).entries.map(({ owner, key, value }) => owner + key + value);
      const kept = (await entriesOf(engine)).map(({ owner, key, value }) => owner + key + value);
      expect(all).toEqual(expect.arrayContaining(kept));
      expect(kept.length).toBeLessThan(all.length);
      await engine.ask('findings');
    });

    test('gives up a silent server, or lets go of it at Cancel', async () => {
      const relay = await startRelay(server.port, 1000, { stall: true });
      onTestFinished(relay.stop);
      let isReading = false;
      const { ask, refused } = engineForTest({ progress: ({ entries }) => (isReading = entries > 0) });
      const opening = refused('open', { inputs: [url('', { port: relay.port })] });
      await until(() => isReading);
      await ask('cancel');
      expect((await opening).code).toBe('cancelled');
      await expect.poll(relay.openSockets, { timeout: 20_000 }).toBe(0);

      const { sources } = await ask('open', { inputs: [url('timeout=2', { port: relay.port })] });
      expect(sources).toMatchObject([{ state: 'partial', problem: { code: 'no-answer' } }]);
    });
  });
}
