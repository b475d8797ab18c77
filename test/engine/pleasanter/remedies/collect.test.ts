import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { application } from '../../../../src/engine/api.ts';
import { shapesOf } from '../../../../src/engine/case/load/shapes.ts';
import { available, findProgram } from '../../../support/available.ts';
import { fileOf, inWords, judge, scratchPath, studyOf } from '../../../support/case.ts';
import { loupe } from '../../../support/cli.ts';
import { useMariadb, usePostgres, useRedis } from '../../../support/loaded-servers.ts';
import { samples } from '../../../support/samples.ts';
import { installed } from '../../../support/servers.ts';

const guide = (order) => inWords(application.remedies.exportGuide(order, shapesOf(application)));
const hasShell = available(
  'bash and python3',
  findProgram('bash') && findProgram('python3'),
  'the export commands',
);

/** Runs the Linux commands as a customer would, and gives the folder that they make. */
function exported(order, parameters) {
  const folder = scratchPath('pleasanter-export');
  for (const { commands } of guide({ host: '127.0.0.1', platforms: ['linux'], ...order }).steps) {
    const text = commands[0].text.replace(/^source=.*/m, `source='${parameters}'`);
    execFileSync('bash', ['-c', text], { cwd: dirname(folder), input: '\n', stdio: 'pipe' });
  }
  return folder;
}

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
    entries: entries.map(({ id, ...entry }) => ({ ...entry, value: replica.value(id) })),
    context: ['users', 'sites', 'items'].map((table) => replica.rows(`SELECT * FROM ${table} ORDER BY 1`)),
    calls: replica.rows(
      `SELECT time, user_id, nullif(tool, ''), client, address FROM mcp_calls ORDER BY time`,
    ),
    requests: replica.rows('SELECT time, path, fault, error, details FROM requests ORDER BY time, log_id'),
    settings: replica.settings('file'),
    findings: findings.map(({ rule, severity, count }) => [rule, severity, count]),
    problems: replica.sources.flatMap(({ problem }) => problem ?? []),
  };
}

function describeDatabase(target, server, sample, { quote, long, capturedAt }) {
  const parameters = join(samples, sample, 'Parameters');
  const order = () => ({ targets: [target], port: server.port });
  const table = (name) => server.table.replace('Sessions', name);

  it('gives the case that a backup gives, long and awkward values included', async () => {
    const key = `${quote('Key')} = 'ViewMode'`;
    server.run(`UPDATE ${server.table} SET ${quote('Value')} = ${long} WHERE ${key}`);
    const collected = await contentOf([exported({ ...order(), days: 30 }, parameters)], { capturedAt });
    expect(Math.max(...collected.entries.map(({ size }) => size))).toBeGreaterThan(200_000);
    expect(collected).toEqual(await contentOf([server.dump(), parameters], { capturedAt }));
  });

  it('leaves out password hashes, API keys, connection strings and old log rows', () => {
    server.run(`UPDATE ${table('Users')} SET ${quote('Password')} = 'planted-hash', ${quote('ApiKey')} = CONCAT('planted-key', ${quote('UserId')});
      UPDATE ${table('SysLogs')} SET ${quote('CreatedTime')} = '2026-01-01', ${quote('Url')} = 'planted-old' WHERE ${quote('SysLogId')} < 5`);
    const text = everythingIn(exported(order(), parameters));
    expect(text).toContain('Administrator');
    expect(text).not.toMatch(/planted-|PWD=/);
  });
}

const awkward = Buffer.from('表😀"\',\\\t\r\n\\.\nNULL').toString('hex');

describe.runIf(hasShell && available('PostgreSQL', installed.postgres, 'collecting from PostgreSQL'))(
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
      expect((await studyOf([folder])).replica.count({})).toBe(577);
    });
  },
);

describe.runIf(hasShell && available('MariaDB', installed.mariadb, 'collecting from MariaDB'))(
  'MariaDB',
  () => {
    describeDatabase('mysql', useMariadb('mysql-container'), 'mysql-container', {
      quote: (name) => `\`${name}\``,
      long: `repeat(_utf8mb4 X'${awkward}', 10000)`,
      capturedAt: '2026-10-08T12:00:00+09:00',
    });
  },
);

describe.runIf(hasShell && available('Redis', installed.redis, 'collecting from Redis'))('Redis', () => {
  const server = useRedis('redis');

  it('gives every field, and the settings of files with comments, but none of their secrets', async () => {
    const parameters = scratchPath('Parameters');
    cpSync(join(samples, 'redis/Parameters'), parameters, { recursive: true });
    writeFileSync(
      join(parameters, 'Security.json'),
      `{ // "PrivilegedUsers": ["nobody"],
        "privilegedusers": ["管理者", "a//b",], /* old */
        "AspNetCoreDataProtection": { "XmlAesKey": "planted-key", "KeyValueStoreConnectionString": "h,password=planted" }, }`,
    );
    server.command('CONFIG', 'SET', 'repl-diskless-sync-delay', '0');
    const folder = exported({ targets: ['redis'], port: server.port }, parameters);
    const collected = await contentOf([folder]);
    expect(collected.entries).toHaveLength(server.rows().length);
    expect(collected).toEqual(await contentOf([server.dump(), parameters]));
    expect(everythingIn(folder)).not.toMatch(/planted|PWD=|abortConnect/);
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
    for (const { commands } of steps) expect(commands[0].text).not.toMatch(/>(?!=)|Out-File|[^\n -~]/);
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
    ['bad-export-name', ['--dbms', 'mysql', '--database', "it's"]],
  ])('refuses with %s: %j', async (code, args) => {
    expect(await loupe(['collect', ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`[${code}]`),
    });
  });
});
