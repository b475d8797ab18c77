/** In the order of the report. */
export const reportSections = [
  'summary',
  'actions',
  'notes',
  'investigations',
  'findings',
  'incidents',
  'reconciliation',
  'passed',
  'notChecked',
  'activity',
  'logins',
  'charts',
  'settings',
  'sources',
] as const;
export type ReportSection = (typeof reportSections)[number];

/** Each is also its file name's extension. */
export type ReportFormat = 'html' | 'md' | 'json' | 'csv';
