import { IANAZone } from 'luxon';
import { expect, it } from 'vitest';
import { partsOf } from '../../../../src/engine/model/mail-body.ts';
import { wallIso } from '../../../../src/engine/model/wall-time.ts';
import { peopleIn } from '../../../../src/engine/pleasanter/mail/people.ts';
import { addressIn, tablesIn } from '../../../../src/engine/pleasanter/mail/places.ts';
import { timesIn } from '../../../../src/engine/pleasanter/mail/times.ts';

const users = [
  ['admin', 'Administrator'],
  ['m.ogawa', '小川 真'],
  ['h.sato', '佐藤 花子'],
  ['k.sato', '佐藤　健'],
  ['y.takahashi', '髙橋陽子'],
  ['d.hara', '原 大輔'],
  ['jsmith', 'Jane Smith'],
].map(([login, name], id) => ({ id, login, name, disabled: 0, lockout: 0 }));

it.each([
  ['小川さんの画面です', ['m.ogawa']],
  ['総務の佐藤です。弊社小川より連絡がありました。\n\nよろしくお願いします。\n佐藤 花子', ['m.ogawa']],
  ['小川様\n\n佐藤です。消えます。\nよろしくお願いします。\n佐藤 健', ['k.sato']],
  ['佐藤さんが困っています', ['h.sato', 'k.sato']],
  ['佐藤です。消えます。\nよろしくお願いします。\n佐藤 一郎', []],
  ['高橋さんです', ['y.takahashi']],
  ['藤原さんの件、原因は何でしょうか', []],
  ['消えます。\nMail: d.hara@example.jp', ['d.hara']],
  ['Our admin says that Jane has lost it', ['jsmith']],
])('finds the person of %j', (text, logins) => {
  expect(peopleIn(partsOf(text), users).map((id) => users[id].login)).toEqual(logins);
});

// A Thursday.
const captured = Date.parse('2026-12-03T15:00Z');

it.each([
  ['昨日 13時', '2026-12-02T13:00'],
  ['今朝９時頃', '2026-12-03T09:00'],
  ['12/2(水) 午後1時半ごろ', '2026-12-02T13:30'],
  ['12/2', '2026-12-02T00:00 2026-12-02T23:59'],
  ['一昨日の夕方', '2026-12-01T16:00 2026-12-01T23:59'],
  ['11月30日のことです。10:05 に消えました', '2026-11-30T10:05'],
  ['先週の金曜 9時', '2026-11-27T09:00'],
  ['昨日17時に設定し、今朝8時50分には消えていました', '2026-12-03T08:50'],
  ['16時ごろ', '2026-12-02T16:00'],
  ['Date: Tue, 1 Dec 2026 10:00:00 +0900\n\nyesterday at 2 pm', '2026-11-30T14:00'],
  ['Date: Mon, 30 Nov 2026 23:30:00 +0000\n\n昨日 14時', '2026-11-30T14:00'],
  ['1時間ほどで、https://example.com/items/5/12 が消えます', undefined],
  ['2/30', undefined],
])('finds the time of %j', (text, expected) => {
  const [time] = timesIn(partsOf(text), captured, IANAZone.create('Asia/Tokyo'));
  const walls = time && (time.at === undefined ? [time.from, time.until] : [time.at]);
  expect(walls?.map((wall) => wallIso(wall).slice(0, 16)).join(' ')).toBe(expected);
});

it('finds a table by its longest title or its address, and never a folder', () => {
  const sites = [
    { id: 1, title: '顧客', referenceType: 'Results' },
    { id: 2, title: '顧客台帳', referenceType: 'Results' },
    { id: 3, title: '営業本部の資料', referenceType: 'Sites' },
  ];
  expect(tablesIn('営業本部の資料にある顧客台帳で', sites)).toEqual([2]);
  expect(addressIn('（https://example.com/base/Items/12/Edit?word=secret）です')).toBe('/items/12/edit');
});
