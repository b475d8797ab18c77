import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { blob, hex, idOf, join as bytes, str } from '../../../support/aspnet-blobs.ts';
import { loupe, testFolder } from '../../../support/cli.ts';
import { engineForTest } from '../../../support/engine.ts';
import { root } from '../../../support/samples.ts';
import { awkwardFolder, platforms, runBlock } from '../../../support/shells.ts';

const order = { system: 'aspnet', platforms: ['windows'] };

describe('what to ask the owner of an ASP.NET site for', () => {
  it('names the store and the site, and nothing of Pleasanter', async () => {
    const { ask, refused } = engineForTest();
    for (const targets of [['sqlserver'], ['redis'], []]) {
      const { steps, message } = await ask('collect', { ...order, targets });
      expect(steps.map(({ id }) => id)).toEqual([...targets, 'site']);
      expect(message.join()).not.toMatch(/pleasanter/i);
    }
    expect(await refused('collect', { ...order, targets: ['mysql'] })).toMatchObject({
      code: 'bad-export-store',
    });
  });

  it.runIf(platforms.includes('windows')).each(['bad-sqlserver', 'bad-stateserver', 'mixed-redis'])(
    'copies the site %s with the same findings, but without its keys and passwords',
    async (name) => {
      const [source, cwd] = [awkwardFolder(), awkwardFolder()];
      cpSync(join(root, 'test/samples/aspnet/sites', name), source, { recursive: true });
      const secrets = `<!-- 設定 --><machineKey validationKey="planted" decryptionKey='planted' />
        <machineKey validationKey="AutoGenerate,IsolateApps" /><identity password="planted" />
        <add key="Mail:ApiKey" value="planted" /><add accessKey="\${Key}" requireToken="true" />
        <add connectionString="Server=db;Password=&quot;a;planted&quot;;Pwd=a&amp;planted;User Id=sa" />
        <add connectionString="host:6379,password=planted,ssl=true" />
        <add connectionString='Server=db,1433;Password=a,planted' name="x" />`;
      writeFileSync(join(source, 'secrets.config'), secrets);
      writeFileSync(join(source, 'wide.config'), `\ufeff${secrets}`, 'utf16le');
      for (const file of ['Logout.cshtml', 'frames.htm', 'data.mdf']) writeFileSync(join(source, file), '');
      const [block] = (await engineForTest().ask('collect', { ...order, targets: [] })).steps[0].commands;
      runBlock(block, cwd, { source });

      const copy = join(cwd, 'aspnet-export/site');
      expect(readdirSync(source).filter((file) => !existsSync(join(copy, file)))).toEqual(['data.mdf']);
      const masked = secrets.replace(/&quot;.*&quot;|(a&amp;|a,)?planted/g, 'xxxx');
      expect(readFileSync(join(copy, 'secrets.config'), 'utf8')).toBe(masked);
      expect(readFileSync(join(copy, 'wide.config'), 'utf16le')).toBe(`\ufeff${masked}`);
      const findingsIn = async (folder) =>
        JSON.parse((await loupe(['check', folder, '--json'])).stdout).findings.map(({ rule, count }) => [
          rule,
          count,
        ]);
      expect(await findingsIn(copy)).toEqual(await findingsIn(source));
    },
  );

  it('opens a folder laid out as the commands leave it', async () => {
    const folder = testFolder();
    const time = '2026-09-15T03:00:00.123';
    const tables = {
      ASPStateTempSessions: {
        SessionId: `${idOf(1)}0000abcd`,
        ...{ Created: time, Expires: '2026-09-15T03:20:00', LockDate: time, LockDateLocal: time },
        ...{ LockCookie: 1, Timeout: 20, Locked: true, SessionItemShort: null },
        SessionItemLong: hex(blob({ name: bytes(1, str('value')) })),
        Flags: 0,
      },
      ASPStateTempApplications: { AppId: 0xabcd, AppName: '/lm/w3svc/1/root' },
    };
    for (const [name, row] of Object.entries(tables))
      writeFileSync(join(folder, `${name}.jsonl`), `\uFEFF${JSON.stringify(row)}\r\n`, 'utf16le');
    cpSync(join(root, 'test/samples/aspnet/sites/bad-sqlserver'), join(folder, 'site'), { recursive: true });

    const sessions = await loupe(['entries', folder, '--sessions', '--json', '--reveal']);
    expect(JSON.parse(sessions.stdout)).toMatchObject({
      application: '/lm/w3svc/1/root',
      items: 1,
      locked: true,
    });
    const { findings } = JSON.parse((await loupe(['check', folder, '--json'])).stdout);
    expect(findings.map(({ rule }) => rule)).toContain('read-only-write');
  });
});
