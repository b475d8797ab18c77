import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { installation, root, samples } from './samples.ts';

/** Holds what a URL, an ADO.NET string and a shell each treat specially. */
export const password = 'Tr0ub4d@r/#?%&;=パス';
export const reader = `loupe_reader:${encodeURIComponent(password)}`;
export const database = 'Implem.Pleasanter';

/** The statements under a heading of the manual, word for word. */
export function documentedGrants(heading) {
  const manual = readFileSync(join(root, 'docs/live.md'), 'utf8');
  return new RegExp(`### ${heading}\\n[^#]*?\`\`\`\\w*\\n(.*?)\\n\`\`\``, 's').exec(manual)[1];
}

const withPassword = (heading) => documentedGrants(heading).replace(/(?<=['>])PASSWORD/, password);

export function loadPostgres(server, name) {
  server.sql(`CREATE DATABASE "${database}"`, 'postgres');
  server.client('pg_restore', ['-Ox', '-d', database, join(samples, name, 'pleasanter.dump')]);
  server.sql(`CREATE TABLE "${database}"."Parameters" ("Title" text, "Body" text);
    ALTER ROLE postgres SET search_path = "${database}"; ${withPassword('PostgreSQL')}`);
}

export function loadMariadb(server, name) {
  const dump = gunzipSync(readFileSync(join(samples, name, 'pleasanter.sql.gz'))).toString();
  server.sql(`CREATE DATABASE IF NOT EXISTS \`${database}\`; USE \`${database}\`; ${dump}
    CREATE TABLE Parameters (Title text, Body longtext); ${withPassword('MySQL and MariaDB')}`);
}

export const addRedisReader = (server) => server.cli(...withPassword('Redis and Valkey').split(' '));

/** The sample's hashes have long expired, so their lives are moved to end from tomorrow on. */
export function redisSample() {
  const entries = installation('redis').entries.filter(({ store }) => store === 'redis');
  const shift = Date.now() + 86_400_000 - Math.min(...entries.map(({ expiresAt }) => Date.parse(expiresAt)));
  return entries.map((entry) => ({
    ...entry,
    expiresAt: new Date(Date.parse(entry.expiresAt) + shift).toISOString(),
  }));
}

/** `options` are those of redis-cli, such as `-c` for a cluster. */
export function loadRedis(server, entries, ...options) {
  const commands = [...Map.groupBy(entries, (entry) => entry.hash)].flatMap(([hash, fields]) => [
    ['HSET', hash, ...fields.flatMap(({ field, value }) => [field, value])],
    ['PEXPIREAT', hash, Date.parse(fields[0].expiresAt)],
  ]);
  server.cliEach(commands, ...options);
}

const identity = ({ store, owner, key, page, hash }) => JSON.stringify([store, owner, key, page, hash]);
export const sorted = (entries) => entries.toSorted((a, b) => (identity(a) < identity(b) ? -1 : 1));

/** Every entry of the engine's open case, unmasked. */
export async function entriesOf({ ask }) {
  const entries = [];
  for (let after = 0; after !== null;) {
    const batch = await ask('records', { filter: {}, after }, { audience: 'revealed' });
    entries.push(...batch.records);
    after = batch.next;
  }
  return sorted(entries);
}
