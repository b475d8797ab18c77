import type { Language } from '../../model/message.ts';
import type { ReportFormat, ReportSection } from '../../report/choices.ts';
import type { Audience } from '../../report/disclosed.ts';

export interface ReportRequest {
  format: ReportFormat;
  language: Language;
  /** Keeps logins, names and site titles. */
  withNames?: boolean;
  /** By default, all that suit the subject. */
  sections?: ReportSection[];
}

/** Whoever asks, a report is written for someone outside. */
export const audienceOf = (withNames: boolean | undefined): Audience =>
  withNames === true ? 'outside-with-names' : 'outside';
