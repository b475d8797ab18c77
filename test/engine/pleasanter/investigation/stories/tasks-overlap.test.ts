import * as fc from 'fast-check';
import { expect } from 'vitest';
import { lived } from '../lived.ts';
import { holdsFor } from './property.ts';
import { login, mostly, now, pass, setups } from './steps.ts';

const begin = (job, { userId, siteId, seconds }) => [
  now({ op: 'request', url: `/items/${siteId}/import`, browser: job, log: { Elapsed: seconds * 1000 } }),
  now({ op: 'context', page: `items/${siteId}`, userId }),
  now({ op: 'lock', job, siteId }),
];

holdsFor(
  'tasks-overlap',
  fc.record({
    first: fc.record({
      userId: fc.constant(3),
      siteId: mostly(5, 6),
      seconds: fc.integer({ min: 20, max: 900 }),
    }),
    gap: fc.integer({ min: 5, max: 400 }),
    // A job renews its lock from its loop, which one long statement holds up.
    stalls: fc.boolean(),
    locks: mostly(true, false),
    setup: setups,
  }),
  async ({ first, gap, stalls, locks, setup }, expectVerdict) => {
    const isRunning = gap + 2 < first.seconds;
    const meanwhile = isRunning
      ? [pass(gap), ...(stalls ? [] : [now({ op: 'refresh', job: 'B' })])]
      : [pass(first.seconds), now({ op: 'unlock', job: 'B' }), pass(gap)];
    const steps = [
      { ...login, browser: 'A' },
      { ...login, userId: 3, browser: 'B' },
      ...begin('B', first),
      ...meanwhile,
      ...begin('A', { userId: 2, siteId: 5, seconds: 2 }),
      pass(2),
      now({ op: 'unlock', job: 'A' }),
      ...(isRunning ? [pass(first.seconds - gap - 2), now({ op: 'unlock', job: 'B' })] : []),
    ];
    const settings = { 'General.BlockSiteTaskWhileRunning': locks };
    const life = await lived(steps, { ...setup, locks, settings });
    const { result, at } = life.diary.findLast(({ op }) => op === 'lock');
    const overlapped = isRunning && first.siteId === 5 && result.granted;
    const withLocks = overlapped ? 'expired' : expect.toBeOneOf(['readable', 'absent', 'not-session']);
    const outcome = !locks ? 'not-saved' : setup.backend === 'redis' ? 'split' : withLocks;
    for (const when of [undefined, at]) expectVerdict(life, { site: 5, when }, { outcome });
  },
  // Under the database, the log does not show whether a job renewed its lock.
  { undecided: 0.75 },
);
