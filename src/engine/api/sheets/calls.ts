import type { EntryFilter } from '../../model/entry-filter.ts';
import type { Language } from '../../model/message.ts';
import { plain, type Plain } from '../../model/tagged.ts';
import { disclose } from '../../report/disclose.ts';
import type { CaseHolder } from '../case-holder.ts';
import type { Answers, CallContext } from '../feature.ts';
import { caseAsOf } from '../history/past.ts';
import type { LoginFilter } from '../logins/list.ts';
import { audienceOf } from '../report/sources.ts';
import { entrySheet, loginSheet } from './columns.ts';

export type SheetSubject = { entries: EntryFilter } | { logins: LoginFilter };

export interface SheetCalls {
  /**
   * One part of a list as CSV, masked for someone outside whatever the reader's audience. Begin with `after` 0,
   * and pass `next` until it is null.
   */
  sheet(request: {
    subject: SheetSubject;
    language: Language;
    withNames?: boolean;
    after: number;
  }): Promise<{ text: Plain; rows: number; next: number | null }>;
}

function caseFor(holder: CaseHolder, subject: SheetSubject) {
  if ('logins' in subject) return holder.withHistory();
  return subject.entries.asOf === undefined ? holder.case : caseAsOf(holder, subject.entries.asOf);
}

export const sheetCalls = ({ holder }: CallContext): Answers<SheetCalls> => ({
  async sheet({ subject, language, withNames, after }) {
    const { csvOf } = await import('../../report/formats/csv.ts');
    const open = await caseFor(holder, subject);
    const { titles, rows, next } =
      'logins' in subject
        ? loginSheet(open, subject.logins, after)
        : entrySheet(open, subject.entries, after);
    const reader = { language, audience: audienceOf(withNames), form: 'text' } as const;
    const cells = disclose(after === 0 ? [titles, ...rows] : rows, reader, open.aliasKey);
    const texts = cells.map((row) => row.map((cell) => String(cell ?? '')));
    return { text: plain(csvOf(texts, after === 0)), rows: rows.length, next };
  },
});
