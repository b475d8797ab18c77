import * as fc from 'fast-check';
import { expect } from 'vitest';
import { lived } from '../lived.ts';
import { holdsFor } from './property.ts';
import { colleague, list, login, minutes, page, setups, someOf, theirs } from './steps.ts';

const save = (siteId) => theirs({ op: 'save-record', siteId });

/** A step that may take the notice says with which `causes`. */
const afterSaving = [
  [list(5)],
  [list(6)],
  [theirs({ op: 'open-record', siteId: 7 })],
  [{ ...list(6), browser: 'B' }],
  [colleague],
  [minutes(2)],
  [minutes(90)],
  [theirs({ op: 'request', url: '/items/6/gridrows', causes: ['consumed'] })],
  [{ op: 'request', url: '/api/items/5/get', causes: ['consumed'] }],
  [{ op: 'logout', causes: ['logout', 'consumed'] }],
  [{ op: 'restart', causes: ['restart', 'key-ring'] }],
  // Only a later request shows that a browser was closed.
  [{ op: 'close-browser', causes: ['browser-closed', 'no-cookie'] }, list(6)],
  [{ op: 'night', nights: 2, causes: ['idle', 'clean-up', 'login-expired', 'key-ring'] }, colleague],
];

holdsFor(
  'message-misplaced',
  fc.record({
    before: someOf([[list(5)], [save(6), list(6)], [minutes(30)], [colleague]], 3),
    siteId: fc.constantFrom(5, 6),
    after: someOf(afterSaving, 4),
    setup: setups,
  }),
  async ({ before, siteId, after, setup }, expectVerdict) => {
    const bare = after.map((step) => ({ ...step, causes: undefined }));
    const life = await lived([login, ...before, save(siteId), ...bare], setup);
    const shown = life.diary.slice(before.length + 2).find(({ result }) => result?.message);
    if (shown) {
      const truth = { outcome: 'readable', summary: expect.stringContaining(`Table ${shown.siteId}`) };
      for (const when of [undefined, shown.at]) expectVerdict(life, { user: 2, when }, truth);
    } else if (life.next(page('/')).message) {
      expectVerdict(life, { user: 2 }, { outcome: 'readable', summary: expect.stringContaining('waiting') });
    } else {
      expectVerdict(
        life,
        { user: 2 },
        { cause: expect.toBeOneOf(after.flatMap(({ causes = [] }) => causes)) },
      );
    }
  },
  { runs: 40 },
);
