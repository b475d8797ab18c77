import { beforeAll, expect, test } from 'vitest';
import { privateTexts } from '../../../../src/engine/pleasanter/sharing/private-texts.ts';
import { dumpOf, inWords, studyOf } from '../../../support/case.ts';
import { entryOf } from './examples.ts';

const Columns = [
  {
    ColumnName: 'Status',
    LabelText: '商談段階',
    ChoicesText: '100,引き合い,引\r\n\r\n 200,見積\\,提案 \n100,重複',
  },
  { ColumnName: 'ClassA', LabelText: '地域', ChoicesText: '東京\n[[7]]' },
  { ColumnName: 'ClassB', ChoicesText: '[[Users*,ShowDeptName]]' },
  { ColumnName: 'ClassC', ChoicesText: '[\n{"SiteId": 7, "Priority": 1}\n]' },
  { ColumnName: 'ClassD', ChoicesText: '[[Depts]]' },
  { ColumnName: 'ClassE', ChoicesText: '[{"TableName": "Groups"}]' },
  { ColumnName: 'ClassF', ChoicesText: '[[7]]\n[[2]]' },
  { ColumnName: 'NumA', LabelText: 5, ChoicesText: null },
];

let study;
beforeAll(async () => {
  const Sites = [
    { SiteId: 1, SiteSettings: { Columns } },
    { SiteId: 2, SiteSettings: { Columns: [{ ColumnName: 'Status', LabelText: '進み具合' }] } },
    { SiteId: 7, Title: '取引先', SiteSettings: { Columns: [{ ColumnName: 'Title', LabelText: '会社名' }] } },
  ];
  const Users = [{ UserId: 3, LoginId: 'k.ito', Name: '伊藤 健' }];
  study = await studyOf([dumpOf({ Sites, Users, SysLogs: [{}] })]);
});

function decode(site, filters, { key = 'View', sorters } = {}) {
  const hash = Object.entries(filters).map(([column, values]) => [column, JSON.stringify(values)]);
  const text = JSON.stringify({ ColumnFilterHash: Object.fromEntries(hash), ColumnSorterHash: sorters });
  return study.decode(entryOf(key, text, { page: `items/${site}` }), text);
}

test.each([
  [1, { Status: ['100', '200', '900', '\t'] }, '商談段階 = 引き合い、見積,提案、900、(未設定)'],
  [
    1,
    { ClassA: ['東京', 'constructor'], ClassC: ['3'], NumA: ['1,2'] },
    '地域 = 東京、constructor、分類C = 取引先のレコード ID 3、数値A = 1,2',
  ],
  [1, { Owner: ['3', '4'], ClassB: ['3'] }, '担当者 = 伊藤 健、4、分類B = 伊藤 健'],
  [1, { ClassD: ['3'], ClassE: ['4'], ClassF: ['5'] }, '分類D = 組織 ID 3、分類E = グループ ID 4、分類F = 5'],
  [1, { 'ClassA~7,Title': ['x'] }, '会社名 = x'],
  [2, { Status: ['100', '200'] }, '進み具合 = 未着手、実施中'],
  [9, { Status: ['100', '200'] }, '状況 = 100、200'],
])('words a filter of site %i as its table does: %j', (site, filters, words) => {
  expect(inWords(decode(site, filters).summary, 'ja')).toBe(`フィルタ: ${words}`);
});

test('sorts a link table by the labels of the linked site', () => {
  const { summary } = decode(1, {}, { key: 'View_Results_Source7', sorters: { Title: 'asc' } });
  expect(inWords(summary, 'ja')).toContain('会社名（昇順）');
});

test('keeps what is stored beside each label in the detail', () => {
  expect(inWords(decode(1, { Status: ['100'] }).groups[0].fields, 'ja')).toMatchObject([
    { label: '商談段階（Status）', value: '引き合い（100）' },
  ]);
});

test.each(['outside', 'outside-with-names'])('lets no label leave (%s)', (audience) => {
  const filters = { Status: ['100'], ClassA: ['東京'], ClassC: ['3'], ClassD: ['3'], Owner: ['3'] };
  expect(inWords(decode(1, filters), 'ja', audience)).toEqual(inWords(decode(9, filters), 'ja', audience));
});

test('counts labels among what notes must not carry out', () => {
  expect([...privateTexts(study)].map(({ text }) => text)).toEqual(
    expect.arrayContaining(['商談段階', '引き合い']),
  );
});
