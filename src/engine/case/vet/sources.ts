import { z } from 'zod';
import type { Replica } from '../replica.ts';
import { altered } from './refusals.ts';
import { LAST_DATE } from './rows.ts';

// Whatever is shown unmasked must have its expected shape. A field that is not listed here is never shown.
const word = z.string().regex(/^[\w.-]{1,31}$/);
const count = z.int().nonnegative();
const plainText = z.strictObject({ tag: z.literal('plain'), text: z.string().max(1000) });
const reading = z.strictObject({
  clock: z.enum(['utc', 'local']),
  time: z.number().min(-LAST_DATE).max(LAST_DATE),
});

const param: z.ZodType = z.lazy(() =>
  z.union([
    z.number(),
    z.string(),
    z.array(param),
    message,
    z.strictObject({ tag: z.enum(['bytes', 'duration']), amount: z.number() }),
    z.object({ tag: z.enum(['plain', 'shown', 'personal', 'secret']), text: z.string() }),
  ]),
);

const message = z.strictObject({
  tag: z.literal('message'),
  id: z.string().regex(/^[a-z][\w.-]{0,80}$/),
  params: z.record(z.string(), param),
});

const problem = z.strictObject({
  code: z.strictObject({ tag: z.literal('plain'), text: word }),
  file: plainText.optional(),
  place: message.optional(),
  cause: message,
  wayOut: message,
  choices: z.array(plainText).optional(),
});

const source = z.object({
  name: z.string().max(70_000),
  size: count.nullable(),
  sha256: z.hash('sha256').nullable(),
  named: z.boolean(),
  store: z.enum(['rdb', 'redis']).nullable(),
  storeComplete: z.boolean(),
  loaded: count,
  skipped: count,
  rejected: count,
  context: z.array(z.strictObject({ table: word, rows: count, complete: z.boolean() })),
  doubted: z.array(word).optional(),
  state: z.enum(['whole', 'partial', 'unused']),
  problem: problem.nullable(),
  notices: z.array(message),
  format: word.optional(),
  compression: word.optional(),
  dbms: z.enum(['PostgreSQL', 'MySQL', 'SQLServer']).optional(),
  serverVersion: word.optional(),
  capturedAt: reading.optional(),
  logsFrom: reading.optional(),
  excerpt: z.boolean().optional(),
  live: z.boolean().optional(),
  schema: z.string().optional(),
  utcOffset: z.number().min(-1440).max(1440).optional(),
});

/** Call it after `vetRows`, which limits their depth. */
export function vetSources({ sources }: Replica): void {
  if (!z.array(source).safeParse(sources).success) throw altered('sources');
}
