import * as fc from 'fast-check';
import { lived } from '../lived.ts';
import { holdsFor } from './property.ts';
import { now, pass, setups } from './steps.ts';

const requestTaking = (milliseconds) =>
  fc.record({
    userId: fc.constantFrom(1, 2, 3),
    siteId: fc.constantFrom(5, 6),
    Elapsed: fc.integer(milliseconds),
    pause: fc.integer({ min: 20, max: 240 }),
  });
const stretch = (milliseconds, minLength, maxLength) =>
  fc.array(requestTaking(milliseconds), { minLength, maxLength, size: 'max' });
const [quick, slow] = [
  { min: 30, max: 140 },
  { min: 3000, max: 20_000 },
];

holdsFor(
  'slow',
  fc.record({
    before: stretch(quick, 15, 40),
    // One or two heavy queries are no slow site.
    middle: fc.oneof(stretch(slow, 8, 16), stretch(slow, 0, 2)),
    after: stretch(quick, 0, 30),
    setup: setups,
  }),
  async ({ before, middle, after, setup }, expectVerdict) => {
    const logins = [1, 2, 3].map((userId) => ({ op: 'login', userId, browser: `P${userId}` }));
    const requests = [...before, ...middle, ...after].flatMap(({ userId, siteId, Elapsed, pause }) => [
      pass(pause),
      now({ op: 'open-list', siteId, browser: `P${userId}`, log: { Elapsed } }),
    ]);
    const life = await lived([...logins, ...requests], setup);
    const times = life.diary.filter(({ log }) => log?.Elapsed >= slow.min).map(({ at }) => at);
    // So small a store slows nothing.
    const truth = { outcome: 'not-session', since: times.length > 2 ? times[0] : null };
    for (const when of [undefined, times.at(-1)]) expectVerdict(life, { when }, truth);
  },
);
