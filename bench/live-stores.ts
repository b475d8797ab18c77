import { createHash } from 'node:crypto';
import { Redis } from 'ioredis';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { addRedisReader, database, loadMariadb, loadPostgres, reader } from '../test/support/live-samples.ts';
import {
  startGuardedMariadb,
  startGuardedPostgres,
  startGuardedRedis,
} from '../test/support/live-servers.ts';

// Each store is filled with browsers of four entries. A write renews one browser and adds another.

const host = '127.0.0.1';
const guid = (number) => createHash('md5').update(String(number)).digest('hex').toUpperCase();
const view = JSON.stringify({
  Id: 0,
  Search: '顧客台帳',
  ColumnFilterHash: { Status: '["100","200"]' },
  ColumnSorterHash: { UpdatedTime: 'desc' },
});
const kinds = [
  ['LastAccessTime', '', '2026/10/05 9:06:28'],
  ['Language', '', 'ja'],
  ['ViewMode', 'items/5', 'Index'],
  ['View', 'items/5', view],
];

function writer(entries, write) {
  let count = 0;
  return () => write(guid((++count * 7919) % Math.ceil(entries / kinds.length)), guid(`new ${count}`));
}

const insert = 'INSERT INTO "Sessions" ("SessionGuid", "Key", "Page", "Value", "Ver", "Creator", "Updator")';

function fillStatement(numbers, quotient) {
  const pick = (at) =>
    `CASE n % 4 ${kinds.map((kind, index) => `WHEN ${index} THEN '${kind[at]}'`).join(' ')} END`;
  return `TRUNCATE "Sessions"; ${insert} SELECT upper(md5(${quotient})), ${pick(0)}, ${pick(1)}, ${pick(2)}, 1, 2, 2 FROM ${numbers} ORDER BY 1;`;
}

function sqlStore(scheme, server, client, entries) {
  return {
    url: `${scheme}://${reader}@${host}:${server.port}/${database}`,
    write: writer(entries, async (old, fresh) => {
      await client.query(`UPDATE "Sessions" SET "UpdatedTime" = now() WHERE "SessionGuid" = '${old}'`);
      await client.query(`${insert} VALUES ('${fresh}', 'StartTime', '', '2026/10/05 9:06:28', 1, 0, 0)`);
    }),
    stop: () => client.end().finally(server.stop),
  };
}

export const stores = {
  async postgres(entries) {
    const server = await startGuardedPostgres({ logged: false });
    loadPostgres(server, 'healthy');
    server.sql(
      `${fillStatement(`generate_series(0, ${entries - 1}) n`, '(n / 4)::text')} VACUUM ANALYZE; CHECKPOINT`,
    );
    const client = new pg.Client({ host, port: server.port, user: 'postgres', database });
    await client.connect();
    return sqlStore('postgres', server, client, entries);
  },
  async mariadb(entries) {
    const server = await startGuardedMariadb({ logged: false });
    loadMariadb(server, 'mysql-container');
    const numbers = `(SELECT seq AS n FROM seq_0_to_${entries - 1}) numbers`;
    server.sql(`SET sql_mode = ANSI_QUOTES; USE "${database}"; ${fillStatement(numbers, 'n DIV 4')}`);
    const client = await mysql.createConnection({ host, port: server.port, user: 'root', database });
    await client.query('SET sql_mode = ANSI_QUOTES');
    return sqlStore('mysql', server, client, entries);
  },
  async redis(entries) {
    const server = await startGuardedRedis();
    addRedisReader(server);
    const client = new Redis(server.port, host);
    const set = (to, owner, field, value) => to.hset(owner, field, value).expire(owner, 86_400);
    for (let from = 0; from < entries; from += 10_000) {
      const batch = client.pipeline();
      for (let n = from; n < Math.min(entries, from + 10_000); n++) {
        const [key, page, value] = kinds[n % kinds.length];
        set(batch, guid(Math.floor(n / kinds.length)), page ? `${key}_${page}` : key, value);
      }
      await batch.exec();
    }
    return {
      url: `redis://${reader}@${host}:${server.port}`,
      write: writer(entries, (old, fresh) =>
        set(set(client.pipeline(), old, 'Language', 'en'), fresh, 'StartTime', '2026/10/05 9:06:28').exec(),
      ),
      stop: () => client.quit().finally(server.stop),
    };
  },
};
