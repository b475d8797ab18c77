import { z } from 'zod';

const text = z.string();
const count = z.number().nonnegative();

export const reconciliation = z
  .object({
    explained: count.describe('Entries that are both in the store and at the end of the replay.'),
    unexplained: count.describe('Only in the store.'),
    missing: count.describe('Only in the replay.'),
    older: count.describe('Last written before the first request that was replayed.'),
    summary: text,
    suggests: z.array(text).describe('Such as exports-differ, filtered-export or store-lost.'),
    suggestions: z.array(z.object({ id: text, meaning: text, remedy: text })),
  })
  .describe('The last ten days of the log against the store. Absent unless the data has both.');

export const incidents = z
  .object({
    summary: text,
    incidents: count,
    groups: z.array(
      z.object({
        kind: z.enum(['preventable', 'other', 'expected']),
        cause: text.nullable(),
        title: text,
        extent: text,
        people: count,
        incidents: count,
        certain: count,
        preventions: z.array(text),
        affected: z
          .array(z.object({ user: text, incidents: count }))
          .describe('The 50 people who were hit most often; `people` has the total.'),
      }),
    ),
  })
  .describe('Every loss in the log, by cause. Absent if the data has no log.');
