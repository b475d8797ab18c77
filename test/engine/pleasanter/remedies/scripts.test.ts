import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findingsPage, page } from '../../../../scripts/findings-page.js';
import { loupe } from '../../../support/cli.ts';
import { dumpOf, dumpText, fileOf, guid, rdbOf, scratchPath } from '../../../support/dumps.ts';
import { installation } from '../../../support/samples.ts';
import { opened } from './opened.ts';

const row = (SessionGuid, Key, more) => ({ SessionGuid, Key, Value: '{}', ...more });
const twins = (owner, key = 'View') => [row(owner, key), row(owner, key, { Page: 'items/5' })];

describe('a remedy script', () => {
  it.each(['bad-day', 'lost-filters', 'redis'])('says so whenever it holds a secret of %s', async (name) => {
    const { inputs, secret, personal } = installation(name);
    const { scriptable, remedy } = await opened(inputs);
    const findings = await scriptable();
    expect(findings.length).toBeGreaterThan(1);
    for (const { rule, severity } of findings) {
      const { script, holdsSecrets } = await remedy(rule, { severity });
      expect(script.includes('CONFIDENTIAL')).toBe(holdsSecrets);
      const outside = (await remedy(rule, { severity }, 'outside')).script;
      expect(outside === script).toBe(!holdsSecrets);
      expect([...secret, ...personal].filter((text) => outside.includes(text))).toEqual([]);
    }
  });

  it('writes T-SQL in which no stored text can reach sqlcmd', async () => {
    const key = "'\nGO\n:!! $(x)表";
    const { remedy } = await opened([dumpOf({ Sessions: twins('@2', key) })], { 'Rds.Dbms': 'SQLServer' });
    const { script } = await remedy('duplicate-key');
    expect(script).toContain(
      `[Key] = CONVERT(nvarchar(256), 0x${Buffer.from(key, 'utf16le').toString('hex')})`,
    );
    expect(script).toMatch(/BEGIN TRANSACTION;\nDELETE FROM \[dbo\]\.\[Sessions\] WHERE[^;]+;\nCOMMIT;/);
    expect(script).toContain('sqlcmd -S SERVER -E -C -d Implem.Pleasanter');
    expect(script).not.toMatch(/^GO|\$\(|:!!/m);
  });

  it('is refused where a guessed setting would decide what is deleted', async () => {
    const Sessions = [row(guid(1), 'Language', { UpdatedTime: '2026-01-01 00:00:00' }), ...twins(guid(2))];
    expect(await (await opened([dumpOf({ Sessions })])).refusal('stalled-cleanup')).toBe(
      'unconfirmed-setting',
    );
  });

  it('names the overdue rows one by one if the table was not read whole', async () => {
    const Sessions = [
      row(guid(1), 'Language', { UpdatedTime: '2026-01-01 00:00:00' }),
      ...twins(guid(2)),
      row(guid(3), 'Cut'),
    ];
    const text = dumpText({ Sessions });
    const cut = fileOf('cut.sql', text.slice(0, text.indexOf('Cut')));
    const { remedy } = await opened([cut], { 'Session.RetentionPeriod': '1440' });
    expect((await remedy('stalled-cleanup')).script).toContain(guid(1));
  });

  it('spares Sessions API values in an export that lacks the UserArea column', async () => {
    const rows = fileOf('rows.csv', 'SessionGuid,Key,Page,Value\n@2,View,items/5,{}\n@2,User_cart,,1\n');
    const { remedy } = await opened([rows], { 'Session.UseKeyValueStore': true });
    const { script } = await remedy('switched-backend');
    expect(script).toContain("'View'");
    expect(script).not.toContain('User_cart');
  });

  it('deletes a lock dated in the future, and not one that is held', async () => {
    const lock = (site, UpdatedTime) =>
      row('SessionExclusive', `TableExclusive_SiteId=${site}`, { Value: { SiteId: site, UpdatedTime } });
    const Sessions = [lock(5, '2026-10-06T09:59:30Z'), lock(6, '2026-10-06T12:00:00Z')];
    const { remedy } = await opened([dumpOf({ Sessions })], { capturedAt: '2026-10-06T10:00:00Z' });
    expect((await remedy('held-lock', { lookOnly: true })).script.match(/SiteId=\d/g)).toEqual(['SiteId=6']);
  });

  it('spares a list of mail addresses, whose loss would erase them', async () => {
    const fields = { 'MailAddresses_users/2': '[]', 'TitleColumns_items/5': '[]', Language: 'ja' };
    const dump = rdbOf([{ hash: guid(1), fields, expiresAt: '2026-10-07T00:00:00Z' }]);
    const { script } = await (await opened([dump], { pleasanter: '1.4.16.0' })).remedy('missed-removal');
    expect(script).toContain('TitleColumns_items/5');
    expect(script).not.toMatch(/MailAddresses|Language/);
  });
});

describe('the remedy command', () => {
  const input = dumpOf({ Sessions: twins(guid(1)) });

  it('scripts a shareable case only where it needs no stand-in', async () => {
    const shared = scratchPath('shared.loupe');
    await loupe(['report', ...installation('bad-day').inputs, '--out', shared]);
    const [plain, secret] = await Promise.all(
      ['duplicate-key', 'bad-ticket'].map((rule) => loupe(['remedy', shared, '--rule', rule])),
    );
    expect(plain.stdout).toMatch(
      /'@3' AND "Key" = 'View' AND "Page" = ''\s+AND "UpdatedTime" = '2026-10-06T10:07:03.347'\)/,
    );
    expect(secret).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('[redacted-case]'),
    });
  });

  it('saves to a private file what it would print', async () => {
    const out = scratchPath('fix.sql');
    const args = ['remedy', input, '--rule', 'duplicate-key'];
    const [printed, saved] = await Promise.all([loupe(args), loupe([...args, '--out', out])]);
    expect(printed.stdout).toContain(guid(1));
    expect(printed.stderr).toContain('real session GUIDs');
    expect(saved.stdout).not.toContain(guid(1));
    expect(readFileSync(out, 'utf8')).toBe(printed.stdout);
    if (process.platform !== 'win32') expect(statSync(out).mode & 0o077).toBe(0);
  });

  it.each([
    ['script-exists', ['--rule', 'duplicate-key', '--out', input]],
    ['file-access', ['--rule', 'duplicate-key', '--out', join(scratchPath('none'), 'fix.sql')]],
    ['no-script', ['--rule', 'write-race']],
    ['no-finding', ['--rule', 'stale-lock']],
  ])('refuses with %s', async (code, args) => {
    const before = readFileSync(input);
    expect(await loupe(['remedy', input, ...args])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(`[${code}]`),
    });
    expect(readFileSync(input)).toEqual(before);
  });
});

it('keeps docs/findings.md current: run node scripts/findings-page.js', async () => {
  expect(readFileSync(page, 'utf8').replaceAll('\r\n', '\n')).toBe(await findingsPage());
});

it('keeps apart, on that page, the wordings of a rule that exclude each other', () => {
  const [longer, early] = ['longer than RetentionPeriod says', 'early, and people lose'].map((words) =>
    readFileSync(page, 'utf8')
      .split('\n')
      .filter((line) => line.includes(words)),
  );
  expect(longer).toEqual([expect.stringContaining('ahead of the application')]);
  expect(early).toEqual([expect.stringContaining('behind the application')]);
});
