import type { Phrase } from './disclosed.ts';
import { toCsv } from './formats/csv.ts';
import { toHtml } from './formats/html.ts';
import { toMarkdown } from './formats/markdown.ts';
import { outlineOf } from './outline/outline.ts';
import { reportSchema } from './schema.ts';

/** Each is also its file name's extension. */
export type ReportFormat = 'html' | 'md' | 'json' | 'csv';

const writers = { html: toHtml, md: toMarkdown, csv: toCsv };

/** `disclosed` has had its masks; the schema then drops all that a report does not hold. `noteSpans` tells where the notes were masked. */
export function render(
  disclosed: unknown,
  format: ReportFormat,
  noteSpans: Phrase[] = [],
): { name: string; text: string } {
  const report = reportSchema.parse(disclosed);
  const text =
    format === 'json'
      ? `${JSON.stringify(report, null, 2)}\n`
      : writers[format](outlineOf(report, noteSpans));
  return { name: report.case.name, text };
}
