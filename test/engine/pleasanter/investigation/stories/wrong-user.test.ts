import * as fc from 'fast-check';
import { expect } from 'vitest';
import { lived } from '../lived.ts';
import { holdsFor } from './property.ts';
import { page, passingTime, someOf } from './steps.ts';

const admin = (step) => ({ browser: 'M', orLogIn: 1, ...step });
const switchTo = (userId) => [admin({ op: 'switch-user', userId }), admin(page('/'))];

holdsFor(
  'wrong-user',
  fc.record({
    first: fc.constantFrom(switchTo(2), switchTo(2), switchTo(3), []),
    events: someOf(
      [
        switchTo(2),
        switchTo(3),
        [admin({ op: 'end-switch' })],
        [admin({ op: 'end-switch' }), admin(page('/'))],
        [admin(page('/'))],
        [{ op: 'logout', browser: 'M' }],
        [{ op: 'close-browser', browser: 'M' }, admin(page('/'))],
        [page('/', { orLogIn: 2 })],
        ...passingTime,
      ],
      4,
    ),
    setup: fc.record({
      backend: fc.constantFrom('rdb', 'redis'),
      pleasanter: fc.constantFrom('1.4.20.0', '1.5.3.0', '1.5.9.0'),
    }),
  }),
  async ({ first, events, setup }, expectVerdict) => {
    const life = await lived([{ op: 'login', userId: 2 }, admin(page('/')), ...first, ...events], setup);
    // Someone who may not switch is not shown the button.
    fc.pre(life.diary.every(({ result }) => result?.status !== 403));
    const acted = life.diary.find(({ browser, result }) => browser === 'M' && result?.userId === 2);
    const stillActs = life.next(page('/', { browser: 'M' })).userId === 2;
    const over = expect.toBeOneOf(['removed', 'expired', 'overwritten', 'other-owner']);
    expectVerdict(life, { user: 2 }, { outcome: stillActs ? 'readable' : acted ? over : 'not-session' });
    if (acted)
      expectVerdict(
        life,
        { user: 2, when: acted.at },
        { summary: expect.stringMatching(/Person 1.* to .*2/) },
      );
  },
  { runs: 40 },
);
