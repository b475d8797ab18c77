import { extname } from 'node:path';
import type { Request } from '../../engine/api/protocol.ts';
import { option } from './command.ts';
import type { Ask } from './engine.ts';
import { language, say } from './language.ts';
import type { CommonOptions } from './options.ts';
import { Refused } from './refusal.ts';

type ReportRequest = Request<'report'>;
type Letterhead = Omit<NonNullable<Request<'explain'>['letter']>, 'inReplyTo'>;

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

export const forceOption = () =>
  option('--force', 'replace an earlier report', '以前のレポートを上書きします');

/** A name of no known format is refused before any input is read. */
export const outOptions = () => [
  option(
    '--out <file>',
    'also write a report: .html, .md, .json or .csv',
    'レポートも保存します（.html、.md、.json、.csv）',
  ).argParser((path) => {
    formatOf(path);
    return path;
  }),
  forceOption(),
];

/** What stays the same from one ticket to the next can be left in the environment. */
export const letterheadOptions = () => [
  option('--addressee <name>', 'to whom it is written', '宛名'),
  option('--author <name>', 'your name', '作成者の氏名').env('LOUPE_AUTHOR'),
  option('--company <name>', 'your company', '作成者の会社名').env('LOUPE_COMPANY'),
  option('--ticket <number>', "the ticket's number", '受付番号'),
  option('--date <text>', "the date on the report's cover", 'レポートの表紙に記載する日付'),
];

export function letterheadIn({
  addressee,
  author,
  company,
  ticket,
  date,
  signature,
}: Letterhead): Letterhead {
  return { addressee, author, company, ticket, date, signature };
}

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
