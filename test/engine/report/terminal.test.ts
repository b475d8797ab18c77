import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { terminalOn } from '../../../src/engine/report/formats/terminal.ts';

const plain = (width) => terminalOn({ width, paint: (_styles, text) => text });

const table = (kinds, rows, title) => ({
  kind: 'table',
  title,
  columns: kinds.map((kind, at) => ({ title: title ?? `c${at}`, kind })),
  rows,
});

/** Every kind of block, with `text` in every place that takes one. */
const everyBlock = (text) => [
  { kind: 'text', text, tone: 'warning' },
  { kind: 'quote', text },
  {
    kind: 'facts',
    facts: [
      [text, text],
      [text, [text, text]],
    ],
  },
  { kind: 'card', title: text, id: text, badge: text, tone: 'error', lead: text, facts: [[text, text]] },
  {
    kind: 'chart',
    title: text,
    columns: [text, text, text],
    bars: [{ label: text, entries: 1, size: text }],
  },
  table(
    [undefined, 'code', 'number', undefined],
    [[[text, text], text, text, [text, { text, tone: 'plain' }]]],
    text,
  ),
  table([undefined, 'code', 'number', 'prose'], [[text, text, text, [text, { text, tone: 'info' }]]], text),
];

it.each([30, Infinity])(
  'lets no text drive the terminal or begin a line of its own, at width %s',
  (width) => {
    const text = 'a\x1b]0;title\x07\x9b2J\u202e\r\n\u2028b';
    const blocks = everyBlock(text);
    const lines = plain(width).lines([...blocks, { title: text, blocks }]);
    expect(lines.filter((line) => /[\p{Cc}\p{Zl}\p{Bidi_Control}]/u.test(line))).toEqual([]);
    expect(lines[0]).toContain('a\\u001b]0;title');
  },
);

it('wraps sentences by their width on the screen, and loses none of their words', () => {
  const text = '保存値は、ブラウザを閉じると見えなくなります。 Then the filter is gone. '.repeat(3).trim();
  const blocks = [
    {
      kind: 'card',
      title: text,
      id: 'a-rule-with-a-long-id',
      badge: '警告',
      tone: 'warning',
      facts: [['理由', [text]]],
    },
    table([undefined, 'number', 'prose'], [[text, '12', text]]),
  ];
  const [wrapped, whole] = [50, Infinity].map((width) => plain(width).lines([{ title: '結論', blocks }]));
  expect(wrapped.filter((line) => stringWidth(line) > 50 || /^ *[、。]/.test(line))).toEqual([]);
  expect(wrapped.join('').replaceAll(' ', '')).toBe(whole.join('').replaceAll(' ', ''));
});

it('wraps each cell within its column, with a row’s note beneath it', () => {
  const rows = [
    [
      'Logged out',
      'The login’s expiry after RetentionPeriod',
      '36',
      'user-1, user-2, user-3, user-4, user-5',
    ],
    ['フィルタ', 'テーブルの管理の保存種別 (保存しない)', '4', ''],
  ];
  expect(plain(44).lines([table([undefined, undefined, 'number', 'note'], rows)])).toEqual([
    'c0          c1                            c2',
    'Logged out  The login’s expiry after      36',
    '            RetentionPeriod',
    '            user-1, user-2, user-3, user-4,',
    '            user-5',
    'フィルタ    テーブルの管理の保存種別 (保   4',
    '            存しない)',
  ]);
});

it('gives each row lines of its own where the columns cannot fit', () => {
  const lines = plain(30).lines([table([undefined, 'code', 'number'], [['Name', 'x'.repeat(28), '1']])]);
  expect(lines).toEqual(['Name', 'x'.repeat(28), 'c2: 1']);
});

it('draws a table that comes in pages under one row of titles, in columns that only widen', () => {
  const draw = plain(Infinity).pages();
  const page = (...rows) => draw(table([undefined, 'number', undefined], rows));
  expect([page(), page(['顧客台帳', '1', 'x']), page(['', '1,000', ['y', 'z']])]).toEqual([
    [],
    ['c0        c1  c2', '顧客台帳   1  x'],
    ['-         1,000  y', '                 z'],
  ]);
});

it('leaves out what is empty', () => {
  const empty = [table([undefined], []), { kind: 'facts', facts: [] }];
  expect(plain(80).lines([...empty, { title: 'Nothing', blocks: empty }])).toEqual([]);
});
