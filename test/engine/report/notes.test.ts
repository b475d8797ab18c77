import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { disclose } from '../../../src/engine/report/disclose.ts';
import { fileNameVetter, vetFreeTexts } from '../../../src/engine/report/free-text.ts';
import { dumpOf, dumpText, fileOf, scratchPath } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { leaksIn } from '../../support/leaks.ts';
import { everyOutput, reportOf } from '../../support/reports.ts';
import { installation } from '../../support/samples.ts';

const outside = (message) =>
  disclose(message, { language: 'en', audience: 'outside-with-names', form: 'text' }, 'k');
const vetted = (text) => outside(vetFreeTexts([text], [])[0]);

test.each([
  ['mail to Taro.Y@example.co.jp today', 'Taro.Y'],
  ['ｔａｒｏ＠ｅｘａｍｐｌｅ．ｃｏｍです', 'ｔａｒｏ'],
  ['guid 0960e845-bdf2-479a-aa14-3c762159c36a', '0960e845'],
  ['from 10.20.30.40 or fe80::1ff:fe23', '30.40'],
  ['from fe80::1ff:fe23', 'fe23'],
  ['see https://crm.customer.example/items/5?ApiKey=abc', 'customer'],
  ['see /items/5?Search=hush', 'hush'],
  ['Server=db;UID=sa;PWD=hush;', 'hush'],
  ['in C:\\Users\\taro\\dump.bak', 'taro'],
  ['<key id="1"><value>hush</value></key>', 'hush'],
  ['ticket BQAAAAdDb29raWVzAQAAAAVGb3Jtcw', 'AAAdDb'],
])('%s loses %s, whatever the case holds', (note, hidden) => {
  expect(vetted(note)).not.toContain(hidden);
});

test('leaves alone what an engineer says of the product', () => {
  const note = `1.5.3.0 では TableExclusive_SiteId=112（{ロック}）と View_Results_Destination15 が残ります。
See /items/5/trashboxgridrows, Security.AspNetCoreDataProtection.KeyValueStoreConnectionString, 2026-10-06 10:07:03.`;
  expect(vetted(note)).toBe(note);
});

test('a note may speak of the administrator, though that is a login', async () => {
  const { ask } = engineForTest();
  await ask('open', { inputs: installation('bad-day').inputs });
  await ask('jot', { note: 'Ask the administrator to call h.sato.' });
  expect(JSON.parse(await reportOf(ask, 'json')).notes).toEqual([
    expect.stringMatching(/^Ask the administrator to call user-\d+\.$/),
  ]);
});

test('a file name is kept, but for an identifier in it', () => {
  expect(outside(fileNameVetter([])('pleasanter_20261006.dump'))).toBe('pleasanter_20261006.dump');
  expect(outside(fileNameVetter([])('from taro@example.com (2).sql'))).toMatch(
    /^from mail-\w{6} \(2\)\.sql$/,
  );
});

test('a user’s name or a site’s title in the name of a folder or file leaves in no output', async () => {
  const folder = scratchPath('佐藤様_h.sato_高橋様_Ito-san_顧客台帳');
  mkdirSync(folder);
  copyFileSync(installation('bad-day').inputs[0], join(folder, '佐藤花子.dump'));
  const { ask } = engineForTest();
  await ask('open', { inputs: [folder] });
  const { name } = await ask('report', { format: 'md', language: 'en' });
  for (const [output, content] of Object.entries({ name, ...(await everyOutput(ask)) }))
    expect(String(content), output).not.toMatch(/佐藤|sato|高橋|Ito-|顧客台帳/);
  expect(await reportOf(ask, 'md', { withNames: true })).toContain('佐藤花子.dump');
});

test('nor in the report of a comparison, whichever capture knows the user and whichever is cut', async () => {
  const Sessions = [{ SessionGuid: '@7', Key: 'View', Page: 'items/5', Value: '{}' }];
  const whole = dumpText({ Users: [{ UserId: 7, LoginId: 'h.sato', Name: '佐藤 花子' }], Sessions });
  const cut = fileOf('佐藤様 after.sql', whole.slice(0, whole.lastIndexOf('\\.')));
  const bare = dumpOf({ Sessions }, 'h.sato before.sql');
  const { ask } = engineForTest();
  for (const [own, other] of [
    [bare, cut],
    [cut, bare],
  ]) {
    await ask('open', { inputs: [own] });
    await ask('compareWith', { inputs: [other] });
    const report = await reportOf(ask, 'md', { subject: { diff: true } });
    expect(report).toMatch(/after.* is cut or damaged/);
    expect(report).not.toMatch(/佐藤|sato/);
  }
});

test('of two keys that differ only in case, a note names the one that it spells', async () => {
  const { ask } = engineForTest();
  const Sessions = ['User_orderNo', 'User_OrderNo'].map((Key) => ({ SessionGuid: '@2', Key, Value: '1' }));
  await ask('open', { inputs: [dumpOf({ Sessions })] });
  await ask('jot', { note: 'orderNo, OrderNo, User_orderNo' });
  expect(JSON.parse(await reportOf(ask, 'json')).notes).toEqual(['User_name-2, User_name-1, User_name-2']);
});

test('a note is checked against the secrets and names of the case', async () => {
  const { inputs, entries, secret } = installation('bad-day');
  const { owner } = entries.find(({ key }) => key === 'SiteSettings');
  const pasted = entries
    .filter(({ key }) => !/Time$/.test(key))
    .map((entry) => Object.values(entry).join(' '));
  const { ask } = engineForTest();
  const note = `佐藤花子さん (H.SATO) の顧客台帳: ${owner.toLowerCase()} has syncCursor at cursor-8841-zq. 伊藤さんも。`;
  await ask('open', { inputs });
  for (const each of [note, ...pasted]) await ask('jot', { note: each });

  const firstNote = async (withNames) => JSON.parse(await reportOf(ask, 'json', { withNames })).notes[0];
  const rest = 'browser-\\d+ has User_name-\\d at ••••••\\.';
  expect(await firstNote(false)).toMatch(
    RegExp(`^(user-\\d+)さん \\(\\1\\) のsite-\\d+: ${rest} name-\\w{6}さんも。$`),
  );
  expect(await firstNote(true)).toMatch(
    RegExp(`^佐藤花子さん \\(H\\.SATO\\) の顧客台帳: ${rest} 伊藤さんも。$`),
  );
  const outputs = await everyOutput(ask, { withNames: true });
  for (const [file, content] of Object.entries(outputs)) expect(leaksIn(content, secret), file).toEqual([]);
  expect(outputs.loupe.includes('さんも')).toBe(false);
});
