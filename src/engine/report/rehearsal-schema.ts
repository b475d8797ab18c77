import { z } from 'zod';
import { moveTargets } from '../model/change.ts';

const text = z.string();
const count = z.number().nonnegative();

const shifts = z.array(
  z.object({
    ...{ symptom: text, cause: text.nullable(), what: text, why: text },
    ...{ count, certain: count, people: count, users: z.array(text) },
  }),
);

const parameters = z.array(z.object({ text, file: text.nullable(), lines: text.nullable() }));

const rehearsal = z.object({
  summary: z.array(text),
  totals: z.array(z.object({ symptom: text, what: text, today: count, after: count })),
  addedBy: shifts,
  avoidedBy: shifts,
  peakEntries: count,
  peakBytes: count,
  size: text,
  assumptions: z.array(text),
});

const recommendation = z.object({
  summary: text,
  tried: z.array(z.object({ label: text, incidents: count, fewer: z.number(), best: z.boolean() })),
  parameters,
});

/** In a report of its own, its findings and what was not checked are the report's. */
export const preflight = <Finding extends z.ZodType, NotChecked extends z.ZodType>(
  finding: Finding,
  notChecked: NotChecked,
) =>
  z.object({
    label: text,
    to: z.enum(moveTargets).nullable().describe('Where the stored entries were tried, if they were.'),
    ...{ tried: count, affected: count, users: count },
    notes: z.array(text),
    parameters,
    rehearsal: rehearsal.nullable(),
    recommendation: recommendation.nullable(),
    findings: z.array(finding).optional(),
    notChecked: notChecked.optional(),
  });
