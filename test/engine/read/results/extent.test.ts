import { describe, expect, test } from 'vitest';
import { fileOf } from '../../../support/case.ts';
import { engineForTest } from '../../../support/engine.ts';
import { sample } from '../collect.ts';
import { csvOf, header, inSqlServer, padded, readResult, sessions } from './rows.ts';

const firstLines = (text, count) => `${text.toString().split('\n').slice(0, count).join('\n')}\n`;
const simple = sessions.filter(({ Key }) => Key === 'LastAccessTime').slice(0, 5);
const bars = (cells) => `| ${cells.join(' | ')} |\n`;
const body = simple.map((row) => bars(Object.values(row))).join('');
const rule = `+${header.map(() => '-----').join('+')}+\n`;
const vertical = simple
  .map((row, at) => [
    `${'*'.repeat(27)} ${at + 1}. row ${'*'.repeat(27)}`,
    ...Object.entries(row).map(([name, value]) => `${name.padStart(11)}: ${value}`),
  ])
  .flat()
  .join('\n');

describe.each([
  ['psql', sample('healthy/forms/psql-aligned.txt').toString(), /\(\d+ rows\)\s*$/],
  ['psql -A -F,', sample('healthy/forms/psql-unaligned.csv').toString(), /\(\d+ rows\)\s*$/],
  ['SSMS', padded(inSqlServer(simple)), /\(\d+ rows affected\)[^]*/],
  ['mysql -t', rule + bars(header) + rule + body + rule, /\+[-+]+\n$/],
  ['mysql \\G', `mysql> SELECT * FROM Sessions\\G\n${vertical}\n5 rows in set (0.00 sec)\n`, /5 rows in.*\n/],
])('a result of %s', (_, text, foot) => {
  test('is whole with its last line', async () => {
    expect(await readResult(text)).toMatchObject({ ended: true, notices: [] });
  });

  test.each([
    ['alone', ''],
    ['in a code fence', '```\n'],
  ])('may be cut without it, %s', async (_, after) => {
    const { ended, notices } = await readResult(text.replace(foot, after));
    expect([ended, notices]).toEqual([false, [expect.stringContaining('without the count of rows')]]);
  });
});

test.each([
  ['Markdown', bars(header) + bars(header.map(() => '---')) + body],
  ['CSV', csvOf(sessions)],
  ['NOCOUNT', `SET NOCOUNT ON\r\n${padded(inSqlServer(simple)).replace(/\(5 rows[^]*/, '')}`],
])('%s has no last line to miss', async (_, text) => {
  expect(await readResult(text)).toMatchObject({ ended: true, notices: [] });
});

const hundred = csvOf(Array.from({ length: 100 }, (_, at) => ({ ...simple[0], Page: `items/${at}` })));
const cut = firstLines(sample('healthy/forms/psql-aligned.txt'), 20);

test.each([
  ['the first lines of a result', cut],
  ['a table of 100 rows', hundred],
])('%s is only a part, until the user says otherwise', async (_, text) => {
  const { ask } = engineForTest();
  const inputs = [fileOf('result.txt', text)];
  const unchecked = async () => (await ask('findings')).notChecked.length;
  expect((await ask('open', { inputs })).sources).toMatchObject([
    { state: 'excerpt', doubted: ['Sessions'] },
  ]);
  const before = await unchecked();
  const { sources } = await ask('open', { inputs, whole: ['sessions'] });
  expect(sources).toMatchObject([{ state: 'whole', notices: [expect.stringContaining('as you said')] }]);
  expect(await unchecked()).toBeLessThan(before);
});

test('a result whose own count disagrees cannot be called whole', async () => {
  const { ask } = engineForTest();
  const inputs = [fileOf('result.txt', `${cut}(580 rows)\n`)];
  const { sources } = await ask('open', { inputs, whole: ['Sessions'] });
  expect(sources).toMatchObject([{ state: 'excerpt', doubted: [] }]);
});
