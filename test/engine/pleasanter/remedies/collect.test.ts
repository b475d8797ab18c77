import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { available } from '../../../support/available.ts';
import { fileOf, guid, judge, scratchPath, studyOf } from '../../../support/case.ts';
import { loupe } from '../../../support/cli.ts';
import { useMariadb, usePostgres, useRedis } from '../../../support/loaded-servers.ts';
import { samples } from '../../../support/samples.ts';
import { installed } from '../../../support/servers.ts';
import { awkwardFolder, hasBash, platforms, runBlock } from '../../../support/shells.ts';
import { exported, guide, keyMaterial, token, withoutSecrets } from './exported.ts';
import { opened } from './opened.ts';

const everythingIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    .join('\n');

async function contentOf(inputs, settings) {
  const { study, findings } = await judge(inputs, settings);
  const { replica } = study;
  const entries = [...replica.entries({ orderBy: 'owner, key, page, e.read_once' })];
  return {
    entries: entries.map(({ id, ...entry }) => withoutSecrets({ ...entry, value: replica.value(id) })),
    context: ['users', 'sites', 'items'].map((table) => replica.rows(`SELECT * FROM ${table} ORDER BY 1`)),
    calls: replica.rows(
      `SELECT time, user_id, nullif(tool, ''), client, address FROM mcp_calls ORDER BY time`,
    ),
    requests: replica.rows(
      'SELECT time, path, path_id, fault, error, details FROM requests JOIN calls c ON c.id = call ORDER BY time, log_id',
    ),
    settings: replica.settings('file'),
    // That one describes the files, and not the installation.
    findings: findings
      .filter(({ rule }) => rule !== 'exposed-secrets')
      .map(({ rule, severity, count }) => [rule, severity, count]),
    problems: replica.sources.flatMap(({ problem }) => problem ?? []),
  };
}

const plantedSecrets = [
  ['SmtpOAuthToken', 'OAuthToken:client', token],
  ['SmtpOAuthToken', 'OAuthToken:odd', 'planted-token'],
  [
    '@AspNetCoreDataProtectionKeys',
    'key-00000000-0000-0000-0000-000000000001',
    '<key id="1"><descriptor>planted-cut',
  ],
];

async function expectNoSecret(folder, sample) {
  const text = everythingIn(folder);
  expect(text).not.toMatch(/planted|PWD=|abortConnect|<descriptor/);
  expect(text).not.toContain(keyMaterial(sample));
  expect((await judge([folder])).findings.map(({ rule }) => rule)).not.toContain('exposed-secrets');
}

function describeDatabase(target, server, sample, { quote, long, capturedAt }) {
  const parameters = join(samples, sample, 'Parameters');
  const order = () => ({ targets: [target], port: server.port });
  const table = (name) => server.table.replace('Sessions', name);

  const plant = (owner, key, value) =>
    server.run(`INSERT INTO ${server.table} (${['SessionGuid', 'Key', 'Page', 'Value', 'Ver', 'Creator', 'Updator', 'UpdatedTime'].map(quote)})
      VALUES ('${owner}', '${key}', '', '${value}', 1, 0, 0, '2026-10-06 09:00:00')`);

  beforeAll(() => {
    server.run(`UPDATE ${server.table} SET ${quote('Value')} = ${long} WHERE ${quote('Key')} = 'ViewMode';
      UPDATE ${table('Users')} SET ${quote('Password')} = 'planted-hash', ${quote('ApiKey')} = CONCAT('planted-key', ${quote('UserId')});`);
    for (const entry of plantedSecrets) plant(...entry);
  });

  it.each(platforms)(
    'gives on %s the case that a backup gives, long values included, but no secret',
    async (platform) => {
      const folder = exported({ ...order(), days: 30 }, parameters, platform);
      const collected = await contentOf([folder], { capturedAt });
      expect(Math.max(...collected.entries.map(({ size = 0 }) => size))).toBeGreaterThan(200_000);
      expect(collected).toEqual(await contentOf([server.dump(), parameters], { capturedAt }));
      await expectNoSecret(folder, sample);
    },
  );

  it('leaves out old log rows', () => {
    server.run(
      `UPDATE ${table('SysLogs')} SET ${quote('CreatedTime')} = '2026-01-01', ${quote('Url')} = 'planted-old' WHERE ${quote('SysLogId')} < 5`,
    );
    const text = everythingIn(exported(order(), parameters));
    expect(text).toContain('Administrator');
    expect(text).not.toContain('planted-old');
  });

  it('still scripts the removal of a key whose secret was left out', async () => {
    const { remedy } = await opened([exported(order(), parameters)], {
      'Session.UseKeyValueStore': true,
      'Rds.Dbms': target,
    });
    server.run((await remedy('switched-backend')).script);
    expect(server.rows().join()).not.toContain('<descriptor');
  });
}

const awkward = Buffer.from('表😀"\',\\\t\r\n\\.\nNULL').toString('hex');

describe.runIf(hasBash && available('PostgreSQL', installed.postgres, 'collecting from PostgreSQL'))(
  'PostgreSQL',
  () => {
    const server = usePostgres('bad-day');
    describeDatabase('postgresql', server, 'bad-day', {
      quote: (name) => `"${name}"`,
      long: `repeat(convert_from(decode('${awkward}', 'hex'), 'UTF8'), 10000)`,
      capturedAt: '2026-10-06T15:51:09+09:00',
    });

    it('finds the tables of an old installation: in public, and without McpLogs', async () => {
      server.run(`DROP TABLE "Implem.Pleasanter"."McpLogs"; ALTER SCHEMA public RENAME TO spare;
      ALTER SCHEMA "Implem.Pleasanter" RENAME TO public`);
      const folder = exported(
        { targets: ['postgresql'], port: server.port },
        join(samples, 'bad-day/Parameters'),
      );
      expect(readdirSync(folder)).not.toContain('McpLogs.csv');
      expect((await studyOf([folder])).replica.count({})).toBe(
        server.run('SELECT count(*) FROM "Sessions"') * 1,
      );
    });
  },
);

describe.runIf(hasBash && available('MariaDB', installed.mariadb, 'collecting from MariaDB'))(
  'MariaDB',
  () => {
    describeDatabase('mysql', useMariadb('mysql-container'), 'mysql-container', {
      quote: (name) => `\`${name}\``,
      long: `repeat(_utf8mb4 X'${awkward}', 10000)`,
      capturedAt: '2026-10-08T12:00:00+09:00',
    });
  },
);

describe.runIf(hasBash && available('Redis', installed.redis, 'collecting from Redis'))('Redis', () => {
  const server = useRedis('redis');
  let fields;

  beforeAll(() => {
    for (const entry of plantedSecrets) server.set(...entry);
    server.set(guid(1), 'Language', 'ja');
    server.set(guid(1), 'User_表 +%41', Buffer.from(awkward, 'hex').toString().repeat(1000) + '\0\\x41');
    fields = server.rows().length;
    server.run(Array.from({ length: 500 }, (_, at) => `HSET other:${at} password planted`).join('\n'));
    server.command('RPUSH', 'Pleasanter:DataProtection-Keys', 'planted-ring');
  });

  it.each(platforms)(
    'gives on %s every field, and settings with comments, but no secret',
    async (platform) => {
      const parameters = scratchPath('Parameters');
      cpSync(join(samples, 'redis/Parameters'), parameters, { recursive: true });
      writeFileSync(
        join(parameters, 'Security.json'),
        `{ // "PrivilegedUsers": ["nobody"],
        "privilegedusers": ["管理者", "a//b",], /* old */
        "AspNetCoreDataProtection": { "XmlAesKey": "planted-key", "KeyValueStoreConnectionString": "h,password=planted" }, }`,
      );
      const folder = exported({ targets: ['redis'], port: server.port }, parameters, platform);
      expect(readdirSync(folder).sort()).toEqual(['Parameters', 'redis.aof']);
      const [collected, dumped] = [await contentOf([folder]), await contentOf([server.dump(), parameters])];
      expect(collected.entries).toHaveLength(fields);
      // A TTL is read a moment after the clock.
      for (const entry of dumped.entries) entry.expiresAt = expect.closeTo(entry.expiresAt, -3);
      expect(collected).toEqual(dumped);
      await expectNoSecret(folder, 'redis');
    },
  );

  it.each(platforms)(
    'logs in on %s, finds another database, and leaves no file if refused',
    async (platform) => {
      server.run(`ACL SETUSER reader on >pw ~* +@all\nSELECT 3\nHSET @77 View_items/1 {}`);
      const order = { targets: ['redis'], port: server.port, user: 'reader', platforms: [platform] };
      const [block] = guide(order).steps[0].commands;
      const file = join(awkwardFolder(), 'pleasanter-export/redis.aof');
      const run = (password) => runBlock(block, join(file, '../..'), { password });
      run('pw');
      expect(readFileSync(file, 'utf8')).toMatch(/SELECT\s+\$1\s+3\s[^#]+@77/);
      server.run('SELECT 3\nFLUSHDB\nACL SETUSER reader -eval');
      expect(() => run('pw')).toThrow(/redis-cli failed/);
      expect(existsSync(file)).toBe(false);
    },
  );

  it('still scripts the removal of a key whose secret was left out', async () => {
    const folder = exported({ targets: ['redis'], port: server.port }, join(samples, 'redis/Parameters'));
    const { remedy } = await opened([folder], { 'Session.UseKeyValueStore': false });
    server.run((await remedy('switched-backend')).script);
    expect(server.command('EXISTS', '@AspNetCoreDataProtectionKeys', 'SmtpOAuthToken')).toBe('0');
  });
});

describe('the collect command', () => {
  it('asks bcp for a form that is read: lines of JSON in UTF-16', async () => {
    const row = {
      SessionGuid: '@2',
      Key: 'View',
      Page: '',
      Value: '表😀\r\n',
      ReadOnce: false,
      UserArea: null,
    };
    const lines = ['09:00:00.123', '09:00:00'].map((time, index) =>
      JSON.stringify({ ...row, Page: `items/${index}`, UpdatedTime: `2026-10-06T${time}` }).replaceAll(
        '/',
        '\\/',
      ),
    );
    const file = fileOf('Sessions.jsonl', Buffer.from(`\ufeff${lines.join('\r\n')}\r\n`, 'utf16le'));
    expect((await contentOf([file])).entries).toMatchObject([
      { page: 'items/0', value: row.Value, updatedTime: Date.UTC(2026, 9, 6, 9, 0, 0, 123) },
      { page: 'items/1', value: row.Value, updatedTime: Date.UTC(2026, 9, 6, 9) },
    ]);
  });

  it.each(['postgresql', 'mysql', 'sqlserver', 'redis'])('never redirects in PowerShell for %s', (target) => {
    const { steps } = guide({ targets: [target], platforms: ['windows'] });
    for (const { commands } of steps) {
      expect(commands[0].text).not.toMatch(/Out-File|[^\n -~]/);
      expect(commands[0].text.replace(/@'\n.*?\n'@|'[^']*'/gs, '')).not.toContain('>');
    }
  });

  it.skipIf(process.platform === 'win32').each(platforms)(
    'hands bcp on %s each query whole, with the secrets cut out',
    (platform) => {
      const [block] = guide({ targets: ['sqlserver'], platforms: [platform] }).steps[0].commands;
      const cwd = awkwardFolder();
      writeFileSync(join(cwd, 'bcp'), '#!/bin/sh\nprintf %s "$1" > "$3"\n', { mode: 0o755 });
      runBlock(block, cwd, { programs: cwd });
      expect(readFileSync(join(cwd, 'pleasanter-export/Sessions.jsonl'), 'utf8')).toMatch(
        /^SELECT \(SELECT .*CASE WHEN \[SessionGuid\] NOT IN \('@AspNet.* ELSE '\(withheld\)' END AS \[Value\],.* FROM \[dbo\]\.\[Sessions\]$/,
      );
    },
  );

  it('writes the message to a new file that Windows reads as UTF-8', async () => {
    const [args, out] = [['collect', '--dbms', 'mysql', '--lang', 'ja'], scratchPath('依頼.txt')];
    const [printed, saved] = await Promise.all([loupe(args), loupe([...args, '--out', out])]);
    expect(saved).toMatchObject({ status: 0, stdout: expect.stringContaining('依頼.txt') });
    expect(readFileSync(out, 'utf8')).toBe(`\ufeff${printed.stdout}`);
  });

  it('prints a message with both systems, and says to capture now', async () => {
    const { stdout } = await loupe(['collect', '--dbms', 'sqlserver,redis', '--days', '3', '--json']);
    const { steps, message } = JSON.parse(stdout);
    expect(steps.map(({ id }) => id)).toEqual(['sqlserver', 'redis', 'parameters']);
    expect(message).toMatch(/capture now.*PowerShell.*DATEADD\(day, -3,.*bash/s);
  });

  it.each([
    ['usage', ['--dbms', 'oracle']],
    ['usage', ['--dbms', 'mysql', '--days', '0']],
    ['file-exists', ['--dbms', 'mysql', '--out', fileOf('kept.txt', 'kept')]],
    ['file-access', ['--dbms', 'mysql', '--out', join(scratchPath('none'), 'message.txt')]],
    ['bad-export-name', ['--dbms', 'mysql', '--database', "it's"]],
  ])('refuses with %s: %j', async (code, args) => {
    expect(await loupe(['collect', ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`[${code}]`),
    });
  });
});
