import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { loupe, testFolder } from '../../../support/cli.ts';
import { engineForTest } from '../../../support/engine.ts';
import { installation, root } from '../../../support/samples.ts';
import { week } from '../../pleasanter/history/weeks.ts';

async function opened(inputs) {
  const { ask } = engineForTest();
  await ask('open', { inputs });
  return ask;
}

it('puts first what happened to the person, and takes the rest of the question from the log', async () => {
  const { backup, others } = week('ordinary');
  const ask = await opened([backup, ...others]);
  const first = async (text) => (await ask('readMail', { text }))[0]?.question;
  expect(await first('前田さんの絞り込みが、本日14時頃に外れました')).toEqual({
    ...{ symptom: 'filter-lost', user: 15, site: 21 },
    when: '2026-11-16T13:58:02.972',
  });
  expect((await first('11/12の夕方、森さんの絞り込みが消えました')).when).toMatch(/^2026-11-12T/);
  const vague = (time) => `藤田さんの画面が、今日の${time}ごろおかしくなりました`;
  expect(await first(vague('16時25分'))).toMatchObject({ symptom: 'logged-out', user: 14 });
  expect(await first(vague('16時55分'))).toMatchObject({ symptom: 'message-missing', site: 16 });
  expect(await first('藤田です。今日の16時25分に全員がログアウトされました')).toEqual({
    symptom: 'everyone-logged-out',
    when: '2026-11-16T16:25',
  });
  expect(await first('藤田です。本日16時半の打ち合わせの資料をお送りします。')).toBeUndefined();
}, 60_000);

it('finds a person with a table, a pasted URL and a symptom', async () => {
  const ask = await opened(installation('lost-filters').inputs);
  const link = async (text) => (await ask('suggest', { text }, { form: 'rich' }))[0].value.link;
  for (const text of ['高橋　 顧客台帳 ', '顧客 髙橋 陽子', '高橋さんの顧客台帳'])
    expect(await link(text), text).toEqual({ to: 'user', user: 6, site: 1 });
  expect(await link('https://example.test/base/Items/12/Edit?back=1')).toEqual({ to: 'site', site: 11 });
  expect(await link('勝手にログアウトされる')).toEqual({ to: 'symptom', symptom: 'logged-out' });
});

it('finds an ASP.NET session by its id with the suffix of its application', async () => {
  const ask = await opened([join(root, 'test/samples/aspnet/ASPStateTempSessions.csv')]);
  const found = (text) => ask('suggest', { text, kinds: ['owner'] }, { audience: 'revealed' });
  const [session] = await found('session-1');
  expect(await found(` ${session.value}2014c0f1`)).toEqual([session]);
});

it('lists the symptoms that fit, and none where none does', async () => {
  const listed = async (...words) => JSON.parse((await loupe(['symptoms', ...words, '--json'])).stdout);
  expect((await listed('filter', 'gone'))[0]).toEqual({
    id: 'filter-lost',
    title: 'A filter or sort order disappears',
  });
  expect(await listed('見積書をお送りください。')).toEqual([]);
}, 60_000);

it('explains a mail in Shift_JIS without repeating its names, and refuses one that names nobody', async () => {
  const file = join(testFolder(), 'mail.txt');
  const explain = (text, ...more) => {
    writeFileSync(file, iconv.encode(text, 'shift_jis'));
    return loupe(['explain', ...installation('lost-filters').inputs, '--mail', file, '--json', ...more]);
  };
  const { stdout } = await explain('高橋さんの顧客台帳で、絞り込みが消えてしまいます。');
  const { mail, verdict } = JSON.parse(stdout);
  expect([mail.symptom, mail.people, mail.tables, verdict.outcome]).toEqual([
    'filter-lost',
    ['user-6'],
    ['site-1'],
    'expired',
  ]);
  expect(await explain('顧客台帳の絞り込みが消えます。')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Add --user.'),
  });
  expect(
    JSON.parse((await explain('顧客台帳の絞り込みが消えます。', '--user', '6')).stdout).verdict.outcome,
  ).toBe('expired');
}, 90_000);
