import { common } from '../../../../resources/texts/common.ts';
import type { Disclosed, PeekRows, Result } from '../../../engine/api/protocol.ts';
import { aside, type Block } from '../../../engine/report/outline/blocks.ts';
import { argument, defineCommand, option } from '../command.ts';
import { withEngine, type Ask } from '../engine.ts';
import { count, t } from '../language.ts';
import { revealOption, type CommonOptions } from '../options.ts';
import { failWith } from '../refusal.ts';
import { print, remark } from '../terminal/output.ts';
import { show } from '../terminal/show.ts';
import { jsonLine, jsonLines } from '../terminal/text.ts';

interface PeekOptions extends CommonOptions {
  table?: string;
}

type Rows = Disclosed<PeekRows, 'text'>;

function rowLines({ columns, numeric, rows }: Rows): string[] {
  // A masked cell is no number, and stays as it is.
  const typed = (cell: unknown, column = '') =>
    typeof cell === 'string' && numeric.includes(column) && Number.isFinite(Number(cell))
      ? Number(cell)
      : cell;
  return rows.map((row) => {
    const cells = row.map((cell, index) => [
      columns[index] ?? String(index + 1),
      Array.isArray(cell) ? Object.fromEntries(cell) : typed(cell, columns[index]),
    ]);
    return jsonLine(Object.fromEntries(cells));
  });
}

const contentsOf = ({
  format,
  compression,
  serverVersion,
  redisKeys,
  tables,
}: Result<'peek', 'text'>): Block[] => [
  t.facts([
    [common.format, format],
    [{ en: 'Compression', ja: '圧縮' }, compression],
    [{ en: 'Server', ja: 'サーバ' }, serverVersion],
    [{ en: 'Redis keys', ja: 'Redis のキー数' }, redisKeys > 0 ? count(redisKeys) : null],
  ]),
  t.table(tables, [
    [{ en: 'Rows', ja: '行数' }, 'rows', 'number'],
    [{ en: 'Table', ja: 'テーブル' }, 'name'],
    ['', ({ schema }) => [aside(schema ?? '')]],
  ]),
];

function peek(input: string, options: PeekOptions): Promise<void> {
  const { table, encoding } = options;
  const outputFailure = new AbortController();

  async function work(ask: Ask): Promise<void> {
    const failed = new Promise<never>((_resolve, reject) => {
      outputFailure.signal.addEventListener('abort', () => {
        reject(outputFailure.signal.reason as Error);
      });
    });
    const result = await Promise.race([ask('peek', { input, table, encoding }), failed]);
    if (table === undefined) await (options.json ? print(jsonLines(result)) : show(...contentsOf(result)));
    for (const notice of result.notices) remark(notice);
    if (result.problem) failWith(result.problem);
  }

  return withEngine(options, work, (rows) =>
    print(rowLines(rows)).catch((error: unknown) => {
      outputFailure.abort(error);
    }),
  );
}

export const addPeek = defineCommand(
  'peek',
  { en: 'tell what a file is and holds', ja: 'ファイルの形式と内容を表示します' },
  [
    argument('<file>', 'a backup or Redis dump, or -', 'バックアップ、Redis のダンプ、-（標準入力）'),
    option(
      '--table <name>',
      "print this table's rows, a JSON object a line; a Redis file's table is keys",
      'このテーブルの行を 1 行ずつ JSON で出力します（Redis のファイルでは keys）',
    ),
    revealOption(),
  ],
  peek,
);
