import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { available } from '../../../support/available.ts';
import { dumpOf, guid } from '../../../support/dumps.ts';
import { useMariadb, usePostgres, useRedis } from '../../../support/loaded-servers.ts';
import { samples } from '../../../support/samples.ts';
import { installed } from '../../../support/servers.ts';
import { opened } from './opened.ts';

const awkward = [
  "'; DELETE FROM x; --",
  'a`b"c',
  'end\\',
  "\\'",
  '\n\\! echo\nGO\n:r x',
  '$(x) :y',
  '%',
  '顧客😀',
  ' sp ace',
];
const missing = (before, after) => before.filter((row) => !after.includes(row));

/** Opens the server's present state. */
async function capture(server, sample, settings = {}) {
  const { findings, remedy, scriptable } = await opened(
    [server.dump(), join(samples, sample, 'Parameters')],
    settings,
  );
  return {
    counts: Object.fromEntries(findings.map(({ rule, severity, count }) => [`${rule} ${severity}`, count])),
    script: async (rule, more) => (await remedy(rule, { language: 'ja', ...more })).script,
    scriptable,
  };
}

/** What running a rule's script removes. Nothing may be added or altered, and looking first changes nothing. */
async function removedBy(server, captured, rule) {
  const before = server.rows();
  expect(server.run(await captured.script(rule, { lookOnly: true }))).not.toMatch(/^ERR/m);
  expect(server.rows()).toEqual(before);
  expect(server.run(await captured.script(rule))).not.toMatch(/^ERR/m);
  const after = server.rows();
  expect(missing(after, before)).toEqual([]);
  return missing(before, after);
}

function describeDatabase(server, sample, { dbms, quote, text, prelude }) {
  const columns = ['SessionGuid', 'Key', 'Page', 'Value', 'Ver', 'Creator', 'Updator', 'UpdatedTime'].map(
    quote,
  );
  const insert = (rows, time = '2026-10-06 09:00:00.120', value = '{"a":"表\\n"}') =>
    server.run(
      `INSERT INTO ${server.table} (${columns}) VALUES ${rows.map((row) => `(${[...row, value].map(text)}, 1, 0, 0, '${time}')`)}`,
    );
  /** The server's wall time. */
  const now = () => Date.parse(`${server.run('SELECT LOCALTIMESTAMP(0)').trim().replace(' ', 'T')}Z`);
  const iso = (time) => new Date(time).toISOString();
  const twins = (owner, key) => [
    [owner, key, ''],
    [owner, key, 'items/5'],
  ];

  it('cures duplicate-key by deleting the page-less rows, and changes nothing else', async () => {
    insert([...twins('@901', 'View'), ['@901', 'View', 'items/6']]);
    const first = await capture(server, sample);
    const removed = await removedBy(server, first, 'duplicate-key');
    expect(removed).toHaveLength(sample === 'bad-day' ? 2 : 1);
    expect(removed.join()).not.toMatch(/(\t|"Page":")items/);
    const { 'duplicate-key error': cured, ...others } = first.counts;
    expect(cured).toBeGreaterThan(0);
    // The planted owner is no user, so its deleted row was an orphan too.
    others['orphaned-user-data info']--;
    expect((await capture(server, sample)).counts).toEqual(others);
  });

  it('covers more entries than the evidence shows, whatever their names hold', async () => {
    const many = Array.from({ length: 210 }, (_, index) => twins(guid(index + 1), 'View'));
    insert([
      ...awkward.flatMap((key) => twins(`o${key}`, key)),
      ...awkward.flatMap((key) => twins('@902', key)),
      ...many.flat(),
    ]);
    const captured = await capture(server, sample);
    const withMode = { ...server, run: (script) => server.run(prelude + script) };
    expect(await removedBy(withMode, captured, 'duplicate-key')).toHaveLength(210 + 2 * awkward.length);
    expect((await capture(server, sample)).counts).not.toHaveProperty(['duplicate-key error']);
  });

  it('leaves alone a row that was rewritten after the capture, and the trial licence', async () => {
    insert(['@903', '@904', '@905', '@TrialLicense'].flatMap((owner) => twins(owner, 'View')));
    const captured = await capture(server, sample);
    const update = (column, value, owner) =>
      server.run(`UPDATE ${server.table} SET ${quote(column)} = '${value}' WHERE ${columns[0]} = '${owner}'`);
    update('UpdatedTime', '2026-10-06 09:00:00.121', '@903');
    update('Value', '{}', '@904');
    expect(await removedBy(server, captured, 'duplicate-key')).toEqual([expect.stringContaining('@905')]);
    server.run(`DELETE FROM ${server.table} WHERE ${columns[0]} IN ('@903', '@904', '@TrialLicense')`);
  });

  it('deletes overdue rows by their age, sparing permanent owners', async () => {
    insert(
      [
        [guid(900), 'Language', ''],
        [guid(901), 'Language', ''],
        ['@1', 'Old', ''],
      ],
      '2026-01-01 00:00:00',
    );
    const captured = await capture(server, sample);
    expect(await captured.script('stalled-cleanup')).not.toContain(guid(900));
    const removed = await removedBy(server, captured, 'stalled-cleanup');
    expect(removed).toHaveLength(captured.counts['stalled-cleanup warning']);
    expect(removed.join()).toContain(guid(901));
  });

  /** Plants rows `[owner, key, minutes from now, value]`, and gives the owners that a rule's script removes of them. */
  async function removedDespite(rule, capturedIn, rows, afterCapture = () => undefined) {
    const start = now();
    const wall = (minutes) => iso(start + minutes * 60_000).slice(0, -1);
    const Sessions = rows.map(([SessionGuid, Key, minutes, Value = '{}']) => ({
      ...{ SessionGuid, Key, Value },
      ...{ ReadOnce: Key === 'Message', UpdatedTime: wall(minutes) },
    }));
    const kept = server.table.replace('Sessions', 'Kept');
    server.run(`CREATE TABLE ${kept} AS SELECT * FROM ${server.table}; DELETE FROM ${server.table}`);
    onTestFinished(() => {
      server.run(
        `DELETE FROM ${server.table}; INSERT INTO ${server.table} SELECT * FROM ${kept}; DROP TABLE ${kept}`,
      );
    });
    for (const { SessionGuid, Key, Value, UpdatedTime } of Sessions)
      insert([[SessionGuid, Key, '']], UpdatedTime, Value);
    const { remedy } = await opened([dumpOf({ Sessions })], {
      ...{ 'Rds.Dbms': dbms, 'Session.RetentionPeriod': 1440, 'Session.UseKeyValueStore': false },
      capturedAt: iso(Date.now() + capturedIn * 60_000),
      zone: `UTC${start > Date.now() - 60_000 ? '+' : '-'}${Math.abs(Math.round((start - Date.now()) / 3_600_000))}`,
    });
    afterCapture(wall);
    const removed = await removedBy(
      server,
      { script: async (...order) => (await remedy(...order)).script },
      rule,
    );
    return { listed: (await remedy(rule)).entries, removed: removed.join() };
  }

  it('deletes no login that is young by the server’s clock, or refreshed, when the capture is dated a week late', async () => {
    const [young, refreshed, overdue, ahead] = [1, 2, 3, 4].map(guid);
    const rows = [
      [young, 'AuthenticationTicket', -60],
      [refreshed, 'AuthenticationTicket', -5000],
      [overdue, 'AuthenticationTicket', -5000],
      [ahead, 'StartTime', 10_000],
      [ahead, 'Language', 10_000],
    ];
    const { listed, removed } = await removedDespite('stalled-cleanup', 10_001, rows, (wall) =>
      server.run(
        `UPDATE ${server.table} SET ${columns[7]} = '${wall(0)}' WHERE ${columns[0]} = '${refreshed}'`,
      ),
    );
    expect([listed, removed.match(/AB0+\d/g)]).toEqual([3, [overdue]]);
  });

  it('deletes no notice that is young by the server’s clock', async () => {
    const rows = [
      [guid(1), 'Message', -1],
      [guid(2), 'Message', -10],
    ];
    const { listed, removed } = await removedDespite('lingering-message', 600, rows);
    expect([listed, removed.match(/AB0+\d/g)]).toEqual([2, [guid(2)]]);
  });

  it.each([
    ['stale-lock', 600, ['SiteId=1']],
    ['held-lock', -600, ['SiteId=1', 'SiteId=3']],
  ])('lets %s delete no lock that holds by the server’s clock', async (rule, capturedIn, gone) => {
    const locks = [-10, 0, 60].map((minutes, at) => [
      ...['SessionExclusive', `TableExclusive_SiteId=${at + 1}`, minutes],
      JSON.stringify({ SiteId: at + 1, UpdatedTime: iso(Date.now() + minutes * 60_000) }),
    ]);
    const { listed, removed } = await removedDespite(rule, capturedIn, locks);
    expect([listed, removed.match(/SiteId=\d/g)]).toEqual([3, gone]);
  });

  it('spares the rows of a user or site that the server has, though the export left them out', async () => {
    const rows = [
      ['@1', 'User_kept', ''],
      ['@0', 'View', 'items/1'],
      ['@9001', 'User_gone', ''],
      ['@0', 'View', 'items/9002'],
    ];
    insert(rows);
    const Sessions = rows.map(([SessionGuid, Key, Page]) => ({
      SessionGuid,
      Key,
      Page,
      Value: '{"a":"表\\n"}',
      UpdatedTime: '2026-10-06 09:00:00.120',
    }));
    const part = dumpOf({ Sessions, Users: [{ UserId: 2 }], Sites: [{ SiteId: 2 }] });
    const { remedy } = await opened([part], { 'Rds.Dbms': dbms });
    const script = async (rule, more) => (await remedy(rule, more)).script;
    const removed = await removedBy(server, { script }, 'orphaned-user-data');
    expect(removed).toHaveLength(2);
    expect(removed.join()).toMatch(/@9001.*items\/9002|items\/9002.*@9001/);
  });

  it('cures every other finding that has a script', async () => {
    const captured = await capture(server, sample);
    const rules = [...new Set((await captured.scriptable()).map(({ rule }) => rule))];
    expect(rules).toContain('orphaned-user-data');
    for (const rule of rules) server.run(await captured.script(rule));
    expect(await (await capture(server, sample)).scriptable()).toEqual([]);
  });
}

const hex = (value) => Buffer.from(value).toString('hex');

describe.runIf(available('PostgreSQL', installed.postgres, 'remedies on PostgreSQL'))('PostgreSQL', () => {
  describeDatabase(usePostgres('bad-day'), 'bad-day', {
    dbms: 'PostgreSQL',
    quote: (name) => `"${name}"`,
    text: (value) => `convert_from(decode('${hex(value)}', 'hex'), 'UTF8')`,
    prelude: '\\encoding SJIS\n',
  });
});

describe.runIf(available('MariaDB', installed.mariadb, 'remedies on MariaDB'))('MariaDB', () => {
  describeDatabase(useMariadb('mysql-container'), 'mysql-container', {
    dbms: 'MySQL',
    quote: (name) => `\`${name}\``,
    text: (value) => `_utf8mb4 X'${hex(value)}'`,
    prelude: "SET sql_mode = 'ANSI_QUOTES,NO_BACKSLASH_ESCAPES';\n",
  });
});

describe.runIf(available('Redis', installed.redis, 'remedies on Redis'))('Redis', () => {
  const server = useRedis('redis');
  const plant = (hash, key) =>
    [key, `${key}_items/5`].forEach((field) => server.set(hash, field, '{"a":"表"}'));

  it('cures duplicate-key by deleting the page-less fields, and changes nothing else', async () => {
    plant('@2', 'View');
    for (const key of awkward) plant(guid(1), key);
    server.set(guid(1), 'Language', 'ja');
    const first = await capture(server, 'redis');
    const removed = (await removedBy(server, first, 'duplicate-key')).map((row) => JSON.parse(row)[1]);
    expect(removed.sort()).toEqual(['View', ...awkward].sort());
    const { 'duplicate-key error': cured, ...others } = first.counts;
    expect(cured).toBeGreaterThan(0);
    expect((await capture(server, 'redis')).counts).toEqual(others);
  });

  it('leaves alone a field that was rewritten after the capture', async () => {
    for (const hash of ['@903', '@904']) plant(hash, 'View');
    const captured = await capture(server, 'redis');
    server.set('@903', 'View', '{}');
    expect(await removedBy(server, captured, 'duplicate-key')).toEqual([expect.stringContaining('@904')]);
  });

  it('deletes no notice that is young by its TTL, though it reads as the captured one did', async () => {
    const [again, waiting] = [21, 22].map((number) => `${guid(number)}_readOnce`);
    const notify = (hash, ttl) => server.run(`HSET ${hash} Message {}\nEXPIRE ${hash} ${ttl}`);
    for (const hash of [again, waiting]) notify(hash, 80_000);
    const captured = await capture(server, 'redis');
    notify(again, 86_400);
    expect(await removedBy(server, captured, 'lingering-message')).toEqual([
      expect.stringContaining(waiting),
    ]);
  });

  it('gives a TTL to hashes that have none, unless they have changed', async () => {
    const hashes = [guid(11), `${guid(11)}_readOnce`, guid(12), guid(13), '@TrialLicense'];
    for (const hash of hashes)
      server.command('HSET', hash, hash.endsWith('Once') ? 'Message' : 'Language', 'ja');
    const script = await (await capture(server, 'redis')).script('bad-retention');
    server.command('HSET', guid(12), 'Responsive', 'true');
    server.command('EXPIRE', guid(13), '600');
    server.run(script);
    expect(hashes.map((hash) => Math.round(Number(server.command('TTL', hash)) / 600))).toEqual([
      144, 144, -0, 1, -0,
    ]);
  });

  it('empties Redis of leftovers once the database is the back end', async () => {
    const captured = await capture(server, 'redis', { 'Session.UseKeyValueStore': 'false' });
    await removedBy(server, captured, 'switched-backend');
    expect(server.command('KEYS', '*')).toBe('@TrialLicense');
  });
});
