import { extname } from 'node:path';
import { Option } from 'commander';
import type { Request } from '../../engine/api/protocol.ts';
import type { Ask } from './engine.ts';
import { language, say } from './language.ts';
import { letterheadIn, type Letterhead } from './letterhead.ts';
import type { CommonOptions } from './options.ts';
import { Refused } from './refusal.ts';

type ReportRequest = Request<'report'>;

export interface OutOptions extends CommonOptions, Letterhead {
  out?: string;
  force?: boolean;
}

const formats = new Map<string, ReportRequest['format']>([
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.md', 'md'],
  ['.json', 'json'],
  ['.csv', 'csv'],
]);

export function formatOf(path: string): ReportRequest['format'] {
  const format = formats.get(extname(path).toLowerCase());
  if (format) return format;
  throw new Refused({
    code: 'unknown-report-format',
    file: path,
    cause: say({ en: 'The name does not tell the format.', ja: 'ファイル名から形式を判断できません。' }),
    wayOut: say({
      en: 'End it in .html, .md, .json or .csv; or, with `report`, in .loupe for a shareable case.',
      ja: '拡張子を .html、.md、.json、.csv のいずれかにしてください。report では .loupe（共有用ケース）も指定できます。',
    }),
  });
}

/** A name of no known format is refused before any input is read. */
export const outOption = () =>
  new Option(
    '--out <file>',
    say({
      en: 'also write a report: .html, .md, .json or .csv',
      ja: 'レポートも保存します（.html、.md、.json、.csv）',
    }),
  ).argParser((path) => {
    formatOf(path);
    return path;
  });

export const forceOption = () =>
  new Option('--force', say({ en: 'replace an earlier report', ja: '以前のレポートを上書きします' }));

/** Writes the report that `--out` asks for, if any. */
export async function writeReport(
  ask: Ask,
  { out, force, withNames, ...rest }: OutOptions,
  content: Pick<ReportRequest, 'subject' | 'sections'>,
): Promise<void> {
  if (out === undefined) return;
  await ask('writeReport', {
    ...content,
    cover: letterheadIn(rest),
    path: out,
    replace: force,
    format: formatOf(out),
    language,
    withNames,
  });
}
