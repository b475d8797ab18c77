import { Option, type Command } from 'commander';
import type { Request } from '../../engine/api/protocol.ts';
import { say } from './language.ts';

export type Letterhead = Omit<NonNullable<Request<'explain'>['letter']>, 'inReplyTo'>;

export const letterheadIn = ({
  addressee,
  author,
  company,
  ticket,
  date,
  signature,
}: Letterhead): Letterhead => ({
  ...{ addressee, author, company, ticket, date, signature },
});

/** What stays the same from one ticket to the next can be left in the environment. */
export function addLetterhead(command: Command): void {
  const option = (flags: string, en: string, ja: string) => new Option(flags, say({ en, ja }));
  command
    .addOption(option('--addressee <name>', 'to whom it is written', '宛名'))
    .addOption(option('--author <name>', 'your name', '作成者の氏名').env('LOUPE_AUTHOR'))
    .addOption(option('--company <name>', 'your company', '作成者の会社名').env('LOUPE_COMPANY'))
    .addOption(option('--ticket <number>', "the ticket's number", '受付番号'))
    .addOption(option('--date <text>', "the date on the report's cover", 'レポートの表紙に記載する日付'));
}
