import * as fc from 'fast-check';
import { expect } from 'vitest';
import { lived } from '../lived.ts';
import { holdsFor } from './property.ts';
import { minutes, mostly, page } from './steps.ts';

const everybody = [1, 2, 3].map((userId) => page('/', { browser: `P${userId}`, orLogIn: userId }));

holdsFor(
  'everyone-logged-out',
  fc.record({
    rounds: fc.array(
      fc.record({ pause: fc.constantFrom(20, 100, 300, 690, 1000, 1900), restarts: mostly(false, true) }),
      { minLength: 1, maxLength: 6, size: 'max' },
    ),
    retentionMinutes: mostly(1440, 60),
    backend: fc.constantFrom('rdb', 'redis'),
    pleasanter: fc.constantFrom('1.5.3.0', '1.5.9.0'),
  }),
  async ({ rounds, ...setup }, expectVerdict) => {
    const steps = rounds.flatMap(({ pause, restarts }) => [
      minutes(pause),
      ...(restarts ? [{ op: 'restart' }] : []),
      ...everybody,
    ]);
    const settings = { 'Session.RetentionPeriod': setup.retentionMinutes };
    const life = await lived([...everybody, ...steps], { ...setup, settings });
    const visits = life.diary.filter(({ op }) => op === 'request').slice(everybody.length);
    const newKeys = life.remains.SysLogs.filter(({ Class }) => Class.includes('KeyManagement')).slice(1);
    if (newKeys.length === 0 && !visits.some(({ metLogin }) => metLogin)) {
      // Nobody has been logged out, but the next start will do that if the keys have left the store.
      life.next({ op: 'restart' });
      const isSafe = life.next(page('/', { browser: 'P1' })).status === 200;
      expectVerdict(life, {}, { outcome: isSafe ? 'readable' : 'expired', since: null });
    }

    for (const [at, { pause }] of rounds.entries()) {
      const round = visits.slice(at * everybody.length, (at + 1) * everybody.length);
      if (!round.every(({ metLogin }) => metLogin)) continue;
      const when = round[0].at;
      const key = newKeys.find(
        ({ CreatedTime }) => CreatedTime <= when && Date.parse(when) - Date.parse(CreatedTime) < 60_000,
      );
      // A ticket has at least half of its time left after any request.
      const mayHaveRunOut = pause > setup.retentionMinutes / 2;
      if (key && !mayHaveRunOut)
        expectVerdict(life, { when }, { outcome: 'expired', cause: 'key-ring', since: key.CreatedTime });
      else if (!key && setup.retentionMinutes < pause && pause < 8 * 60)
        expectVerdict(life, { when }, { outcome: 'expired', cause: 'login-expired' });
      // A login that runs out overnight is no fault, and may be called normal.
      else
        expectVerdict(
          life,
          { when },
          { cause: expect.toBeOneOf([key ? 'key-ring' : null, 'login-expired']) },
        );
    }
  },
);
