import * as fc from 'fast-check';
import { expect } from 'vitest';
import { lived } from '../lived.ts';
import { holdsFor } from './property.ts';
import { page, passingTime, setups, someOf } from './steps.ts';

const inBrowser = (browser) => [
  ...[true, false].map((remember) => [
    { op: 'logout', browser },
    { op: 'login', userId: 2, remember, browser },
  ]),
  [page('/', { browser, orLogIn: 2 })],
  [{ op: 'logout', browser }],
  // Only a later request shows that a browser was closed.
  [{ op: 'close-browser', browser }, page('/', { browser, orLogIn: 2 })],
];

holdsFor(
  'still-logged-in',
  fc.record({
    remember: fc.boolean(),
    events: someOf([...inBrowser('A'), ...inBrowser('B'), ...passingTime], 6),
    setup: setups,
  }),
  async ({ remember, events, setup }, expectVerdict) => {
    const life = await lived([{ op: 'login', userId: 2, remember, browser: 'A' }, ...events], setup);
    const held = ['A', 'B'].filter((browser) => life.next(page('/', { browser })).userId === 2);
    const lastLoginIn = (browser) =>
      life.diary.findLast((step) => step.browser === browser && (step.op === 'login' || step.metLogin));
    const words = held.some((browser) => lastLoginIn(browser).remember) ? 'is persistent' : 'is valid until';
    expectVerdict(
      life,
      { user: 2 },
      held.length > 0
        ? { outcome: 'readable', summary: expect.stringContaining(words) }
        : { outcome: 'absent' },
    );
  },
);
