import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { available } from '../../../support/available.ts';
import { dumpOf, guid, ticketOf } from '../../../support/dumps.ts';
import { useMariadb, usePostgres, useRedis } from '../../../support/loaded-servers.ts';
import { samples } from '../../../support/samples.ts';
import { installed } from '../../../support/servers.ts';
import { opened } from './opened.ts';

const ticket = (login, day = 6) =>
  ticketOf(login, `2026-10-0${day}T00:00:00Z`, `2026-10-0${day + 1}T00:00:00Z`);
const Users = ['sato', 'sato2'].map((LoginId, index) => ({
  UserId: 901 + index,
  LoginId,
  Name: `Mr ${LoginId}`,
}));
const key = 'AuthenticationTicket';

/** `[owner, key, value, user]`. Those of `sato` are 1 to 5. */
const planted = [
  [guid(1), key, ticket('sato'), 0],
  [guid(2), key, ticket('SATO'), 0],
  [guid(3), key, ticket('sato'), 0],
  [guid(4), 'Language', 'ja', 901],
  [guid(5), 'Language', 'ja', 901],
  [guid(6), key, ticket('sato2'), 0],
  [guid(7), 'Language', 'ja', 902],
  [guid(8), 'SwitchLoginId', 'sato', 902],
  ['@901', 'Language', 'ja', 901],
];
const SysLogs = [
  ...planted
    .filter(([owner, , , user]) => user && owner !== '@901')
    .map(([SessionGuid, , , Creator]) => ({ SessionGuid, Creator })),
  {
    SessionGuid: guid(8),
    Creator: 902,
    Class: 'users',
    Method: 'switchuser',
    CreatedTime: '2026-10-06 09:01:00',
  },
  { SessionGuid: guid(8), Creator: 901, CreatedTime: '2026-10-06 09:02:00' },
];

/** Ends the sessions of `sato`, after one ticket is renewed, one has passed to another login and one value has changed. */
async function expectEnded(server, inputs, rewrite, settings) {
  const { endSessions } = await opened(inputs, settings);
  rewrite(guid(2), key, ticket('SATO', 7));
  rewrite(guid(3), key, ticket('sato2', 7));
  rewrite(guid(5), 'Language', 'en');
  const before = server.rows();
  expect(server.run((await endSessions('sato', { lookOnly: true })).script)).toContain(guid(2));
  expect(server.rows()).toEqual(before);
  const { script } = await endSessions('sato', { language: 'ja' });
  expect(script).not.toContain(ticket('sato').slice(0, 24));
  expect(server.run(script)).not.toMatch(/^ERR/m);
  const ended = [1, 2, 4].map(guid);
  expect(server.rows()).toEqual(before.filter((row) => !ended.some((owner) => row.includes(owner))));
  expect(server.rows()).toHaveLength(before.length - ended.length);
}

function describeDatabase(server, sample, quote) {
  it('removes that person’s tickets and browsers alone', async () => {
    const names = (list) => list.split(' ').map(quote).join();
    const table = (name) => server.table.replace('Sessions', name);
    const rows = planted.map(
      ([owner, name, value, user]) => `('${owner}', '${name}', '', '${value}', 1, ${user}, ${user})`,
    );
    server.run(
      `INSERT INTO ${server.table} (${names('SessionGuid Key Page Value Ver Creator Updator')}) VALUES ${rows}`,
    );
    const users = Users.map(({ UserId, LoginId }) => `(1, ${UserId}, 1, '${LoginId}', 0, 0)`);
    server.run(
      `INSERT INTO ${table('Users')} (${names('TenantId UserId Ver LoginId Creator Updator')}) VALUES ${users}`,
    );
    const rewrite = (owner, _key, value) =>
      server.run(
        `UPDATE ${server.table} SET ${quote('Value')} = '${value}', ${quote('UpdatedTime')} = '2026-10-07 09:00:00' WHERE ${quote('SessionGuid')} = '${owner}'`,
      );
    await expectEnded(server, [server.dump(), join(samples, sample, 'Parameters')], rewrite);
  });
}

describe.runIf(available('PostgreSQL', installed.postgres, 'ending sessions on PostgreSQL'))(
  'PostgreSQL',
  () => {
    describeDatabase(usePostgres('bad-day'), 'bad-day', (name) => `"${name}"`);
  },
);

describe.runIf(available('MariaDB', installed.mariadb, 'ending sessions on MariaDB'))('MariaDB', () => {
  describeDatabase(useMariadb('mysql-container'), 'mysql-container', (name) => `\`${name}\``);
});

describe.runIf(available('Redis', installed.redis, 'ending sessions on Redis'))('Redis', () => {
  const server = useRedis('redis');

  it('removes that person’s tickets and browsers alone', async () => {
    for (const [owner, name, value] of planted) server.set(owner, name, value);
    await expectEnded(server, [server.dump(), dumpOf({ Users, SysLogs })], server.set, {
      'Session.UseKeyValueStore': true,
    });
  });
});

describe('the person whose sessions are to end', () => {
  const Sessions = planted.map(([SessionGuid, Key, Value, user]) => ({
    SessionGuid,
    Key,
    Value,
    Creator: user,
    Updator: user,
  }));
  const settings = { capturedAt: '2026-10-06 10:00', zone: 'UTC+9' };

  it('is found by a ticket’s login where the case has no Users table', async () => {
    const { endSessions } = await opened([dumpOf({ Sessions })], settings);
    const { entries, script } = await endSessions('sato2');
    expect([entries, script.includes(guid(6))]).toEqual([1, true]);
  });

  it('must be named in full, and have a ticket', async () => {
    const { endSessions } = await opened([dumpOf({ Sessions, Users })], settings);
    const refusal = (user) => endSessions(user).catch((error) => error.problem.code.text);
    expect(await Promise.all(['ato2', 'nobody', '77'].map(refusal))).toEqual([
      'inexact-name',
      'no-match',
      'no-ticket',
    ]);
  });
});
