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
  ['総務(03-1234-5678)に電話済み', '1234'],
  ['TEL:０９０ー１２３４ー５６７８', '１２３４'],
  ['Tel.(048) 000-2141 / FAX 0480002142', '214'],
  ['call +81 3 1234 5678', '1234'],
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
  await ask('editNotebook', { note: 'Ask the administrator to call h.sato.' });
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
  await ask('editNotebook', { note: 'orderNo, OrderNo, User_orderNo' });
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
  for (const each of [note, ...pasted]) await ask('editNotebook', { note: each });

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
  expect(outputs.loupe.includes('さんも')).toBe(true);
});

async function notesIn(tables, notes) {
  const { ask } = engineForTest();
  await ask('open', { inputs: [dumpOf({ Sessions: [{ Key: 'Language', Value: 'ja' }], ...tables })] });
  for (const note of notes) await ask('editNotebook', { note });
  const { text, masked } = await ask('report', { format: 'json', language: 'ja' });
  return { ask, masked, notes: JSON.parse(text).notes.map((note) => note.replace(/-[\da-f]{6}/g, '')) };
}

test('a search word that only the log or a default view holds leaves in no output', async () => {
  const encoded = encodeURIComponent;
  const SysLogs = [
    { RequestData: `ControlId=ViewFilters_Search&ViewFilters_Search=${encoded('東海精機')}+NTT` },
    { RequestData: `ViewFilters__ClassA=${encoded('["極秘案件","100"]')}&ViewFilters__CheckA=true` },
    { RequestData: 'ViewFiltersOnGridHeader__Title=丸山商事&DropDownSearchText=Zebra%' },
    { RequestData: { ApiKey: '*', View: { Search: 'Quokka', ColumnFilterHash: { ClassB: '["林"]' } } } },
    { Url: `https://host/items/5/index?View=${encoded('{"Search":"納期遅れ"}')}` },
    { Url: `https://host/items/search?text=${encoded('契約更新')}` },
  ];
  const SiteSettings = { GridView: 1, Views: [{ Id: 1, Search: '役員報酬' }] };
  const words = '東海精機 ntt 極秘案件 丸山商事 Zebra% Quokka 林 納期遅れ 契約更新 役員報酬'.split(' ');
  const { ask, notes } = await notesIn({ SysLogs, Sites: [{ SiteId: 5, SiteSettings }] }, [
    words.map((word) => `「${word}」で検索`).join(''),
    'Search is true for 100 rows',
  ]);
  expect(notes).toEqual(['「text」で検索'.repeat(words.length), 'Search is true for 100 rows']);
  for (const [file, content] of Object.entries(await everyOutput(ask, { withNames: true })))
    expect(leaksIn(content, ['東海精機', '極秘案件', 'Quokka', '納期遅れ', '役員報酬']), file).toEqual([]);
});

const Users = ['原 誠', '田中 けん', 'タナカ タロウ', 'Ren Ito'].map((Name, index) => ({
  UserId: index + 2,
  Name,
}));

test('names are masked as words, and the words that merely hold them are kept', async () => {
  const expected = {
    '誠に申し訳ございません。原因は原則として誠実に調べます。': undefined,
    '山田中学校のけんさくで、René の editor': undefined,
    '原さんと誠さん、原が田中に': 'nameさんとnameさん、nameがnameに',
    '誠に確認し、誠にも伝えた。誠にありがとうございます':
      'nameに確認し、nameにも伝えた。誠にありがとうございます',
    '原誠様、タナカタロウです': 'user-2様、user-4です',
    '営業部原さん、上原様、けんさん': '営業nameさん、name様、nameさん',
    'ito_memo と Ren様': 'name_memo と name様',
  };
  const { notes } = await notesIn({ Users }, Object.keys(expected));
  expect(notes).toEqual(Object.entries(expected).map(([typed, masked]) => masked ?? typed));
});

test('a report tells what it masked', async () => {
  const { ask, masked } = await notesIn({ Users }, ['原因は<b>、原誠さんの 10.1.2.3。', '原誠さん']);
  expect(masked).toEqual([
    { typed: '原誠', leavesAs: 'user-2' },
    { typed: '10.1.2.3', leavesAs: expect.stringMatching(/^address-/) },
  ]);
  expect(await reportOf(ask, 'html')).toContain('原因は&lt;b&gt;、<mark>user-2</mark>さんの <mark>address-');
});
