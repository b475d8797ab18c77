import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { pleasanter } from '../../../../src/engine/pleasanter/index.ts';
import { searchCatalog } from '../../../../src/engine/api/views/catalog.ts';
import { fold } from '../../../../src/engine/api/words/fold.ts';
import { symptomsIn } from '../../../../src/engine/api/words/symptoms.ts';
import { applications } from '../../../../src/engine/applications.ts';
import { root } from '../../../support/samples.ts';

const idsFor = (text, id = 'pleasanter') =>
  symptomsIn(
    applications.find((each) => each.id === id),
    text,
  ).fits.map((fit) => fit.id);

it.each([
  ['tuning', 0.8, 0.95],
  ['held-out', 0.8, 0.95],
  ['indirect', 0.7, 0.9],
])('finds the symptom of most mails, and none in most others (%s)', (name, first, firstThree) => {
  const mails = JSON.parse(readFileSync(join(root, `test/samples/mails/${name}.json`), 'utf8'));
  const read = mails.map((mail) => ({ ...mail, ids: idsFor(mail.text, mail.application) }));
  const share = (some, test) => some.filter(test).length / some.length;
  const complaints = read.filter(({ symptom }) => symptom !== null);
  const others = read.filter(({ symptom }) => symptom === null);
  expect(share(complaints, ({ ids, symptom }) => ids[0] === symptom)).toBeGreaterThanOrEqual(first);
  expect(share(complaints, ({ ids, symptom }) => ids.slice(0, 3).includes(symptom))).toBeGreaterThanOrEqual(
    firstThree,
  );
  expect(share(others, ({ ids }) => ids.length === 0)).toBeGreaterThan(0.6);
});

it.each([
  ['ﾌｨﾙﾀｰが消える', 'filter-lost'],
  ['ふぃるたが消える', 'filter-lost'],
  ['絞り込みが外\nれてしまいます', 'filter-lost'],
  ['下記の件、お願いします。\n\n> 絞り込みが外れます', 'filter-lost'],
  ['今度はメールが届きません。\n\n> フィルタが消えて、全件が表示されます', 'mail-fails'],
  ['予定の一覧で、条件がきえてしまいます', 'filter-lost'],
  ['passk', 'passkey-fails'],
  ['filter-stuck', 'filter-stuck'],
])('takes %j for %s', (text, id) => {
  expect(idsFor(text)[0]).toBe(id);
});

it.each([
  'How much does the search cost?',
  'ご返信が遅くなり申し訳ございません。資料を添付いたします。\n\niPhoneから送信',
  'レビューの日程を決めるため、ご都合をお知らせください。',
])('offers nothing for %j', (text) => {
  expect(idsFor(text)).toEqual([]);
});

it.each([
  ['会員ページに知らない方の住所が出ています', 'wrong-session'],
  ['CSV を出力している間、ほかの画面が開きません', 'requests-slow'],
  ['決済から戻ると、申し込みがはじめからになります', 'session-lost'],
])('takes %j for %s of ASP.NET', (text, id) => {
  expect(idsFor(text, 'aspnet')[0]).toBe(id);
});

it('keeps phrases only for keys that exist', () => {
  for (const { catalog, phrasebook } of applications)
    expect(catalog.keys.map(({ kind }) => kind.text)).toEqual(
      expect.arrayContaining(Object.keys(phrasebook.keys)),
    );
});

it('has no phrase that folds to a mere ending', () => {
  const phrases = applications.flatMap(({ phrasebook }) =>
    Object.values(phrasebook.symptoms).flat(2).join(',').split(','),
  );
  expect(phrases.filter((phrase) => /^[ぁ-ん¬]?$/.test(fold(phrase).text))).toEqual([]);
});

it.each([
  ['フィルタが消える', 'view'],
  ['フィルター', 'view'],
  ['勝手にログアウトされる', 'ticket'],
  ['セッション切れ', 'ticket'],
  ['添付ファイルが開けない', 'temp-file'],
  ['「別のタスクが処理中です」と出ます', 'lock'],
  ['「認証できませんでした」', 'ticket'],
  ['context.UserData', 'user-area'],
  ['　OAuthTokenRefreshBufferTime ', 'smtp-token'],
  ['TableExclusive_SiteId=5', 'lock'],
  ['スマホ', 'responsive'],
])('finds the key for %j', (text, kind) => {
  expect(searchCatalog(text, pleasanter).keys[0].kind.text).toBe(kind);
});
