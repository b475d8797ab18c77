import { Redis } from 'ioredis';
import { createConnection } from 'mysql2/promise';
import pg from 'pg';

// Each is `{ send(text, args), state(), clear(), close() }`. Nothing here comes from the simulator.

const table = (flag, time) => `CREATE TABLE "Sessions" (
  "SessionGuid" varchar(32) NOT NULL, "Key" varchar(256) NOT NULL, "Page" varchar(32) NOT NULL,
  "Value" text NOT NULL, "ReadOnce" ${flag}, "UserArea" ${flag}, "Creator" int NOT NULL, "Updator" int NOT NULL,
  "CreatedTime" ${time} NOT NULL, "UpdatedTime" ${time} NOT NULL, PRIMARY KEY ("SessionGuid", "Key", "Page"))`;

const errorNames = { 23505: 'primary-key', 22001: 'too-long', ER_DUP_ENTRY: 'primary-key' };

const database = (query, close) => ({
  send: (text, args) =>
    query(text, args).catch((error) =>
      errorNames[error.code] ? { error: errorNames[error.code] } : Promise.reject(error),
    ),
  state: async () =>
    (await query('SELECT * FROM "Sessions"')).rows.map((row) => ({
      owner: row.SessionGuid,
      key: row.Key,
      page: row.Page,
      value: row.Value,
      readOnce: Boolean(row.ReadOnce),
      userArea: Boolean(row.UserArea),
      creator: row.Creator,
      updator: row.Updator,
    })),
  clear: () => query('DELETE FROM "Sessions"'),
  close,
});

export async function postgresAt(port) {
  const client = new pg.Client({ host: '127.0.0.1', port, user: 'postgres' });
  await client.connect();
  await client.query(table('boolean', 'timestamp(3)'));
  return database(
    (text, args) => client.query(text, args),
    () => client.end(),
  );
}

export async function mariadbAt(port) {
  const client = await createConnection({ host: '127.0.0.1', port, user: 'root', charset: 'utf8mb4' });
  for (const statement of [
    'CREATE DATABASE sessions COLLATE utf8mb4_general_ci',
    'USE sessions',
    "SET sql_mode = 'ANSI_QUOTES'",
    table('tinyint(1)', 'datetime(3)'),
  ])
    await client.query(statement);
  const query = async (text, args) => {
    const [result] = await client.query(text, args);
    return { rows: result, rowCount: result.affectedRows };
  };
  return database(query, () => client.end());
}

export function redisAt(port) {
  const client = new Redis({ host: '127.0.0.1', port });
  return {
    send: (name, args) => (name === 'HGETALL' ? client.hgetall(args[0]) : client.call(name, ...args)),
    async state() {
      const names = await client.keys('*');
      return Object.fromEntries(
        await Promise.all(names.map(async (name) => [name, await client.hgetall(name)])),
      );
    },
    /** Its clock cannot be moved, so each time to live is shortened instead. */
    async age(seconds) {
      for (const name of await client.keys('*'))
        await client.pexpire(name, (await client.pttl(name)) - seconds * 1000);
    },
    clear: () => client.flushall(),
    close: () => client.quit(),
  };
}
