import { defineMessage } from '../model/message.ts';
import type { RecordSink, Row, TableSink } from '../model/records.ts';
import { defineRefusal, Refusal } from '../model/refusal.ts';
import { GarbleWatch } from './bytes/garbling.ts';
import { ByteWindow, run } from './bytes/window.ts';
import { cellText } from './cell-text.ts';
import type { FolderContext, Format } from './format.ts';

const exportAgain = {
  en: 'Export again without > or |, and let the program write the file: pg_dump -f FILE, mysqldump --result-file=FILE, psql -o FILE or sqlcmd -u -o FILE. For the mysql client, use the > of the Command Prompt.',
  ja: '> や | を使わず、プログラム自身にファイルを書き出させてください（pg_dump -f ファイル名、mysqldump --result-file=ファイル名、psql -o ファイル名、sqlcmd -u -o ファイル名）。mysql クライアントの場合は、コマンドプロンプトの > を使ってください。',
};

const garbled = defineRefusal('garbled-by-redirection', {
  cause: {
    en: "The Japanese in this file is garbled, and rows may be broken: it was written through PowerShell's redirection (> or |), which read it in the wrong encoding. It cannot be repaired.",
    ja: 'このファイルは日本語が文字化けしており、行が壊れている場合もあります。PowerShell のリダイレクト（> や |）で書き出した際に、誤った文字コードで変換されたことが原因です。修復はできません。',
  },
  wayOut: exportAgain,
});

const rewritten = defineMessage('redirection.rewritten', {
  en: `No dump program writes UTF-16, so this file went through PowerShell's redirection (>) or an editor. If its Japanese is garbled or rows are broken, that is the cause. ${exportAgain.en}`,
  ja: `ダンプのプログラムは UTF-16 で出力しないため、このファイルは PowerShell のリダイレクト（>）かエディタを経由しています。文字化けや壊れた行がある場合は、それが原因です。${exportAgain.ja}`,
});

/** The last byte of a character may take the quote after it along. */
function holdsBrokenJson(row: Row): boolean {
  return [...row.starts.keys()].some((at) => {
    const text = cellText(row, at) ?? '';
    if (!/^[[{].*[^\0-\x7f]/s.test(text)) return false;
    try {
      JSON.parse(text);
      return false;
    } catch {
      return true;
    }
  });
}

/** A value that garbling broke is no fault of the database. */
function markingBroken(rows: TableSink, watch: GarbleWatch): TableSink {
  return {
    columns: rows.columns,
    reject: rows.reject.bind(rows),
    end: rows.end.bind(rows),
    row(row) {
      rows.row(watch.isGarbled && holdsBrokenJson(row) ? { ...row, cut: true } : row);
    },
  };
}

const isDump = ({ name }: Format<FolderContext>) => name === 'pg_dump-plain' || name === 'mysqldump';

/** PowerShell ends lines with CRLF, and up to version 5.1 begins with a byte order mark. */
export const mayBeRedirected = (format: Format<FolderContext>, head: string, isMarked: boolean): boolean =>
  format.kind === 'text' && (isMarked || (isDump(format) && /^[^\n]*\r\n/.test(head)));

/** Reads a text that may have gone through PowerShell. If that garbled it, no other fault of the file is told. */
export async function readRedirected(
  format: Format<FolderContext>,
  stored: ByteWindow,
  context: FolderContext,
  wasUtf16: boolean,
): Promise<void> {
  const watch = new GarbleWatch();
  const window = new ByteWindow(watch.over(stored.rest()));
  window.countLines();
  // A format begins with the file's head in memory.
  await run(window.fill(stored.left));
  const found = { isWanted: false };
  const outer = context.sink;
  const sink: RecordSink = {
    shapes: outer.shapes,
    describe: outer.describe.bind(outer),
    notice: outer.notice.bind(outer),
    redisKey: outer.redisKey.bind(outer),
    ...(outer.isWhole && { isWhole: outer.isWhole.bind(outer) }),
    table(header) {
      const rows = outer.table(header);
      found.isWanted ||= rows !== undefined;
      return rows && markingBroken(rows, watch);
    },
  };
  const isSpoilt = () => watch.isGarbled && (found.isWanted || format.name !== 'text');
  try {
    await run(format.read(window, { ...context, sink }));
    await run(window.finish());
  } catch (error) {
    if (!(error instanceof Refusal && isSpoilt()) || error.problem.code.text === 'cancelled') throw error;
  } finally {
    if (wasUtf16 && isDump(format) && !isSpoilt()) outer.notice(rewritten());
  }
  if (isSpoilt()) throw garbled();
}
