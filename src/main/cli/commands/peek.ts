import type { Command } from 'commander';
import type { Disclosed, PeekRows } from '../../../engine/api/protocol.ts';
import { withEngine, type Ask } from '../engine.ts';
import { say } from '../language.ts';
import { revealOption, type CommonOptions } from '../options.ts';
import { failWith } from '../refusal.ts';
import { print, remark } from '../terminal/output.ts';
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
    if (table === undefined) {
      await print(options.json ? jsonLines(result) : (await import('../views/peek.ts')).peekView(result));
    }
    for (const notice of result.notices) remark(notice);
    if (result.problem) failWith(result.problem);
  }

  return withEngine(options, work, (rows) =>
    print(rowLines(rows)).catch((error: unknown) => {
      outputFailure.abort(error);
    }),
  );
}

export function addPeek(program: Command): void {
  const tableHelp = say({
    en: "print this table's rows, a JSON object a line; a Redis file's table is keys",
    ja: 'このテーブルの行を 1 行ずつ JSON で出力します（Redis のファイルでは keys）',
  });
  const command = program
    .command('peek')
    .description(say({ en: 'tell what a file is and holds', ja: 'ファイルの形式と内容を表示します' }))
    .argument(
      '<file>',
      say({ en: 'a backup or Redis dump, or -', ja: 'バックアップ、Redis のダンプ、-（標準入力）' }),
    )
    .option('--table <name>', tableHelp)
    .addOption(revealOption())
    .action((input: string): Promise<void> => peek(input, command.optsWithGlobals()));
}
