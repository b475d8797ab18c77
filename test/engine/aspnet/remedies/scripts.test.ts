import { join } from 'node:path';
import { expect, it } from 'vitest';
import { idOf, sessionsCsv } from '../../../support/aspnet-blobs.ts';
import { share } from '../../../support/reports.ts';
import { root } from '../../../support/samples.ts';
import { limitedTo, opened } from './opened.ts';

const rows = [{ locked: '01:30' }, { locked: '02:40' }, { locked: '03:00' }, { expires: '02:00' }];

it('guards each statement for SQL Server by the row as captured, and by the server’s clock', async () => {
  const { script } = await opened([sessionsCsv(rows), limitedTo(3600, 'SQLServer')]);
  const change = async (rule) => (await script(rule)).split('2. 変更')[1].replaceAll("''", "'");
  const lock = (number, time, seconds) =>
    `SET Locked = 0 WHERE Locked = 1 AND LockDate <= DATEADD(second, -${seconds}, GETUTCDATE()) AND (
  (SessionId = '${idOf(number)}0000abcd' AND LockCookie = 1 AND LockDate = '2026-09-15T${time}:00.000'));`;
  expect(await change('stale-session-lock')).toContain(lock(0, '01:30', 3600));
  expect(await change('held-session-lock')).toContain(lock(1, '02:40', 110));
  expect(await change('undeleted-session')).toMatch(
    /DELETE TOP \(1000\) .* Expires < '2026-09-15T02:00:01.000'\s+AND Expires < DATEADD\(minute, -5, GETUTCDATE\(\)\)/,
  );
  for (const rule of ['stale-session-lock', 'held-session-lock', 'undeleted-session'])
    expect(await script(rule, true)).not.toMatch(/UPDATE|DELETE/);
});

it('masks a script that names sessions, and writes none such from a shareable case', async () => {
  const { ask } = await opened([sessionsCsv(rows)]);
  const order = { rule: 'stale-session-lock', language: 'en' };
  expect(JSON.stringify(await ask('remedy', order))).not.toContain(idOf(0));
  const shared = await opened([await share(ask)]);
  expect(await shared.refused('remedy', order)).toMatchObject({ code: 'redacted-case' });
  expect(await shared.script('undeleted-session')).toContain('DELETE TOP');
});

it('grants a role nothing but the procedures that ASP.NET calls', async () => {
  const { script } = await opened([join(root, 'test/samples/aspnet/sites/bad-sqlserver')]);
  const grants = (await script('privileged-login')).match(/^GRANT.*/gm);
  expect(grants).toHaveLength(15);
  for (const grant of grants)
    expect(grant).toMatch(/^GRANT EXECUTE ON OBJECT::dbo\.(Temp\w+|GetMajorVersion) TO/);
  expect(await script('privileged-login', true)).not.toMatch(/GRANT|CREATE|ALTER/);
});
