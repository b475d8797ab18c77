import { z } from 'zod';
import { cookieEvents, cookieReasons, cookieRoles, logEventKinds } from '../../model/recording.ts';
import { recordingsOf } from '../recordings/index.ts';
import type { Replica } from '../replica.ts';
import { altered } from './refusals.ts';
import { LAST_DATE } from './rows.ts';

const [count, flag, role] = [z.number().nonnegative(), z.boolean(), z.enum(cookieRoles)];
const time = z.number().min(-LAST_DATE).max(LAST_DATE);
const digest = z.string().regex(/^[\da-f]{12}$/);

const visit = z.strictObject({
  ...{
    number: count,
    time,
    wait: count,
    status: count,
    isHttps: flag,
    isAsset: flag,
    issues: flag,
    asksLogin: flag,
  },
  method: z.string().regex(/^[A-Z]{3,6}$/),
  isBare: flag,
  host: z.string(),
  path: z.string(),
  sent: z.partialRecord(role, count),
  sets: z.array(role),
  mishaps: z.array(
    z.strictObject({
      role,
      event: z.enum(cookieEvents),
      reason: z.enum(cookieReasons),
      isSure: flag,
      since: count.optional(),
    }),
  ),
});

const event = z.strictObject({
  ...{ line: count, node: count, time: time.nullable(), subject: digest.optional() },
  kind: z.enum(logEventKinds),
});

const recording = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('har'),
    ...{ isWhole: flag, showsCookies: flag, hasConsentCookie: flag, hasAffinityCookie: flag },
    visits: z.array(visit),
    stacks: z.array(z.enum(['core', 'framework'])),
    keys: z.array(digest),
  }),
  z.strictObject({
    kind: z.literal('log'),
    ...{ isWhole: flag, isZoned: flag, events: z.array(event), span: z.tuple([time, time]).nullable() },
  }),
]);

/** Call it after `vetRows`, which shows that they parse. */
export function vetRecordings(replica: Replica): void {
  if (!z.array(recording).safeParse(recordingsOf(replica)).success) throw altered('recordings');
}
