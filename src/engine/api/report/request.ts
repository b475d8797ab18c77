import type { ReportSection } from '../../../../resources/texts/report.ts';
import type { Letterhead } from '../../model/letterhead.ts';
import type { Language } from '../../model/message.ts';
import type { ReportFormat } from '../../report/render.ts';
import type { Question } from '../investigation/explain.ts';
import type { TypedChange } from '../rehearsal/preflight.ts';

export type Rehearsed = TypedChange & { recommend?: boolean | undefined };

/** What a command found, for a report of its own. `diff` is the comparison that is open. */
export type ReportSubject = { explain: Question } | { preflight: Rehearsed } | { diff: true };

export interface ReportRequest {
  /** By default, the whole case. */
  subject?: ReportSubject;
  cover?: Letterhead;
  format: ReportFormat;
  language: Language;
  /** Keeps logins, names and site titles. */
  withNames?: boolean;
  /** Of the whole case; by default all. */
  sections?: ReportSection[];
  /** A rehearsal to add to the report of the whole case. */
  rehearsed?: Rehearsed | undefined;
}
