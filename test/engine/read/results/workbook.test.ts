import { expect, test } from 'vitest';
import { zipOf } from '../../../support/archives.ts';
import { header, readResult, sessions } from './rows.ts';
import { workbookOf, workbookParts } from './workbook.ts';

const sheet = 'xl/worksheets/sheet1.xml';
const links = 'xl/_rels/workbook.xml.rels';
const names = ['SessionGuid', 'Key', 'Page', 'Value', 'UpdatedTime'];

/** Reads a workbook of these rows after changing its parts. */
function readChanged(rows, changes) {
  const parts = workbookParts(rows);
  for (const [name, change] of Object.entries(changes)) parts[name] = change(parts[name]);
  return readResult(zipOf(Object.entries(parts)));
}

const withValue = (cell, more = {}) =>
  readChanged([names, ['@1', 'View', '', 'here', 46_301.5]], {
    [sheet]: (xml) => xml.replace(/<c r="D2".*?<\/c>/, cell),
    ...more,
  });

test('reads shared texts as Excel writes them: in runs, escaped, and with their reading in kana', async () => {
  const { rows } = await withValue('<c r="D2" t="s"><v>1</v></c>', {
    [links]: (xml) => xml.replace(/styles" Target="styles/, 'sharedStrings" Target="/xl/texts'),
    'xl/texts.xml': () =>
      '<sst><si><t/></si><si><r><t>顧客</t></r>\n<r><t>台帳_x000D_\r\n_x005F_x0041_</t></r><rPh><t>コキャク</t></rPh></si></sst>',
  });
  expect(rows).toMatchObject([{ Value: '顧客台帳\r\n_x0041_' }]);
});

test.each([
  ['<c r="D2" t="str"><f>A1&amp;B1</f><v>a&lt;b</v></c>', 'a<b'],
  ['<c r="D2" t="inlineStr"><is><t><![CDATA[<a>]]>\x01</t></is></c>', '<a>\x01'],
  ['<c r="C2"/><c><v>1.50</v></c>', '1.5'],
  ['<x:c r="D2" t="b"><x:v>0</x:v></x:c>', 'false'],
])('reads the cell %j', async (cell, Value) => {
  expect((await withValue(cell)).rows).toMatchObject([{ Value }]);
});

test('tells a value that the spreadsheet took for a formula', async () => {
  const { notices } = await withValue('<c r="D2" t="e"><f>abc</f><v>#NAME?</v></c>');
  expect(notices).toContainEqual(expect.stringContaining('formula error'));
});

test('counts days from 1904 where the workbook does', async () => {
  const { rows } = await withValue('$&', {
    'xl/workbook.xml': (xml) => xml.replace('<sheets>', '<workbookPr date1904="1"/>$&'),
  });
  expect(rows).toMatchObject([{ UpdatedTime: '2030-10-07T12:00:00.000' }]);
});

test('takes a value of 256 characters for cut only if no later one is longer', async () => {
  const read = (...lengths) => {
    const [first, last] = lengths.map((length) => ({ ...sessions[0], Value: 'x'.repeat(length) }));
    const between = Array(2500).fill({ ...sessions[0], Value: 'x' });
    return readResult(workbookOf([header, ...[first, ...between, last].map(Object.values)]));
  };
  expect((await read(256, 257)).notices).toEqual([]);
  expect((await read(256, 255)).notices).toEqual([expect.stringContaining('exactly 256 characters')]);
});

test.each(['r="K((((((((((((9"', 'r="&#75;9"', 'r = "ZZZZZZZZ9"', 'r="A1"'])(
  'refuses a workbook with a cell at %s',
  async (address) => {
    const { problem } = await readChanged([header], { [sheet]: (xml) => xml.replace('r="B1"', address) });
    expect(problem.code).toBe('damaged-file');
  },
);

test('refuses a sheet that is cut short, and counts its cells', async () => {
  const cutAfter = async (cell) =>
    (await readChanged([header], { [sheet]: () => `<worksheet><sheetData><row r="1">${cell}</row>` }))
      .problem;
  expect((await cutAfter('<c r="A1"/>')).code).toBe('damaged-file');
  expect((await cutAfter('<c r="ZZZZZZZ1"/>')).code).toBe('workbook-too-large');
});
