import { z } from 'zod';
import { severities } from '../model/finding.ts';
import { languages } from '../model/message.ts';
import { incidents, reconciliation } from './history-schema.ts';
import { preflight } from './rehearsal-schema.ts';

const text = z.string();
const count = z.number().nonnegative();
const rule = text.describe('The id of a rule, such as duplicate-key.');
const evidence = z
  .array(
    z.object({
      summary: text,
      file: text.optional().describe('A file of an ASP.NET site, relative to its folder.'),
      line: count.optional(),
      correction: text.optional().describe('The setting or code as it should read.'),
    }),
  )
  .meta({ id: 'evidence' });

const finding = z
  .object({
    rule,
    severity: z.enum(severities),
    name: text,
    title: text,
    reason: text,
    remedy: text,
    count: count.describe('How many items of evidence there are in all.'),
    symptoms: z.array(z.object({ id: text, title: text })),
    assumed: z.array(text).describe('Settings that the finding rests on, and that were only assumed.'),
    advice: z.literal(true).optional().describe('It holds for any installation that has kept the defaults.'),
    evidence,
  })
  .meta({ id: 'finding' });

const investigation = z.object({
  title: text,
  steps: z.array(
    z.object({
      title: text,
      result: text,
      points: z
        .array(text)
        .optional()
        .describe('The sentences of result, where each is about another cause.'),
      basis: z.enum(['observed', 'inferred', 'assumed']),
      decisive: z.boolean(),
      evidence,
      suppositions: z
        .array(
          z.object({
            name: text,
            label: text,
            value: text.nullable(),
            options: z.array(z.object({ value: text, label: text })),
            role: z
              .enum(['question', 'choice'])
              .optional()
              .describe('A question is one that only a person can answer; a choice says what was asked.'),
          }),
        )
        .describe('The questions that the step rests on, each with the answer in force.'),
    }),
  ),
  verdict: z.object({
    outcome: text.describe('Such as expired or other-owner.'),
    since: text.nullable().optional().describe('For a site-wide symptom, when it began.'),
    cause: text
      .nullable()
      .describe('Such as restart or clean-up. Null where nothing was lost, or the data does not show why.'),
    whatIf: z
      .literal(true)
      .optional()
      .describe(
        'Set where it follows from an answer that the data contradicts, and so is not what happened.',
      ),
    label: text,
    rules: z.array(rule),
    summary: text,
    userRemedy: text,
    adminRemedy: text,
    fixedIn: text.nullable(),
  }),
});

const notChecked = z.array(z.object({ rule, name: text, needs: text })).meta({ id: 'notChecked' });

const activity = z.object({
  days: z
    .array(
      z.object({
        day: text,
        requests: count,
        logins: count,
        forcedLogins: count,
        errors: count,
        people: count,
        medianMs: count.nullable(),
        p95Ms: count.nullable(),
        entries: count,
      }),
    )
    .describe('The last 31 of the log. people, medianMs, p95Ms and entries are those of the highest hour.'),
  events: z
    .array(z.object({ time: text, kind: text, basis: z.enum(['observed', 'inferred']), summary: text }))
    .describe('The last 50 restarts, releases, nodes, keys and changes to the store.'),
  eventCount: count,
});

const shares = z.array(z.object({ label: text, entries: count, bytes: count })).meta({ id: 'shares' });

const source = z.object({
  name: text,
  format: text.nullable(),
  size: count.nullable(),
  sha256: text.nullable().describe('Null where no one file was hashed, as for a folder or a live store.'),
  read: count,
  loaded: count,
  skipped: count,
  rejected: count,
  state: z.enum(['whole', 'excerpt', 'partial', 'unused']),
  remarks: z.array(text),
});

const setting = z.object({
  name: text,
  label: text,
  value: z.union([text, z.number(), z.boolean(), z.array(text), z.null()]),
  display: text,
  origin: z.enum(['given', 'file', 'inferred', 'default']),
  basis: text.nullable(),
});

const headline = z.object({ label: text, display: text, assumed: z.boolean() });

const capture = z
  .object({ name: text, capturedAt: text.nullable(), entries: count, partial: z.boolean() })
  .meta({ id: 'capture' });

const differences = z
  .array(
    z.object({
      store: z.enum(['rdb', 'redis']),
      owner: text,
      movedFrom: text.nullable(),
      user: text.nullable(),
      key: text,
      page: text,
      summary: text,
      fields: z.array(z.object({ name: text, before: text.nullable(), after: text.nullable() })),
      fieldCount: count,
    }),
  )
  .meta({ id: 'differences', description: 'The first 500; `counts` has the totals.' });

const diff = z.object({
  earlier: capture,
  later: capture,
  counts: z.object({
    added: count,
    removed: count,
    changed: count,
    moved: count,
    renewed: count,
    same: count,
  }),
  notices: z.array(text),
  added: differences,
  removed: differences,
  changed: differences,
  moved: differences,
});

const logins = z.object({
  total: count,
  people: count,
  limits: z.array(text).describe('What the list cannot show.'),
  rows: z
    .array(
      z.object({
        userId: count.nullable(),
        user: text,
        since: text.nullable(),
        lastRequest: text.nullable(),
        expires: text.nullable(),
        address: text.nullable(),
        browser: text.nullable(),
        switchedTo: text.nullable(),
        certain: z.boolean().describe('Whether both the ticket and the log show the login.'),
        basisLabel: text,
        notes: z.array(text),
      }),
    )
    .describe('The newest 500.'),
});

/** Parsing drops whatever is not named here, so this is also the list of what may leave. */
export const reportSchema = z
  .object({
    generator: text.describe('The product and its release.'),
    version: z.literal(1),
    kind: z.enum(['case', 'explain', 'preflight', 'diff']),
    language: z.enum(languages),
    withNames: z.boolean().describe('Whether logins, names and site titles were kept.'),
    cover: z
      .object({ addressee: text, author: text, company: text, ticket: text, date: text })
      .partial()
      .optional()
      .describe('What the author gave for the cover.'),
    case: z.object({
      name: text,
      partial: z.boolean().describe('Whether an input was cut or damaged.'),
      redacted: z.boolean().describe('Whether the report was made from a shareable case.'),
      items: z
        .literal(true)
        .optional()
        .describe('Set where the entries are the items of whole sessions, as in ASP.NET.'),
      terms: z
        .object({
          ...{ owner: text, keyAndPage: text, byKey: text, byOwnerKind: text },
          ...{ examined: text, glossary: text, masked: text, named: text },
        })
        .describe('The titles and sentences that each application words in its own way.'),
      requestsAlone: z
        .int()
        .nonnegative()
        .optional()
        .describe('Set where the data is a log without a store: its requests.'),
      limits: z.array(text).optional().describe('What the inputs cannot show.'),
      headline: z.array(headline).describe('The settings that most conclusions rest on.'),
    }),
    summary: z
      .object({
        entries: count,
        owners: count,
        bytes: count,
        error: count,
        warning: count,
        info: count,
        passed: count,
        notChecked: count,
      })
      .optional(),
    preflight: preflight(finding, notChecked).optional(),
    diff: diff.optional(),
    actions: z
      .array(z.object({ priority: z.enum(['now', 'soon', 'optional']), who: text, what: text, about: text }))
      .optional(),
    notes: z.array(text).optional(),
    noteTimes: z
      .array(text.nullable())
      .optional()
      .describe('When each note was written, with its offset. Null where the case does not tell.'),
    investigations: z.array(investigation).optional(),
    findings: z.array(finding).optional(),
    incidents: incidents.optional(),
    reconciliation: reconciliation.optional(),
    passed: z.array(z.object({ rule, name: text })).optional(),
    notChecked: notChecked.optional(),
    activity: activity.optional(),
    logins: logins.optional(),
    charts: z.object({ byKey: shares, byOwnerKind: shares, byAge: shares }).optional(),
    settings: z.array(setting).optional(),
    sources: z.array(source).optional(),
  })
  .meta({ title: 'Session Loupe report', description: 'A section that was not chosen is absent.' });

/** The one redacted model that every format is written from. */
export type Report = z.infer<typeof reportSchema>;
export type ReportFinding = z.infer<typeof finding>;
