import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { ask } from './ask.ts';
import { lived } from './lived.ts';

const mostly = (usual, rare) => fc.constantFrom(usual, usual, usual, rare);
const request = (step) =>
  fc
    .record({ browser: mostly('A', 'B'), node: mostly('1', '2') })
    .map((client) => ({ ...step, ...client, orLogIn: 2 }));
const saves = fc
  .constantFrom('session', 'session', 'user', 'none')
  .map((saveType) => ({ op: 'configure-site', siteId: 5, saveType }));
const filter = request({ op: 'filter', siteId: 5, search: 'word' });
const list = request({ op: 'open-list', siteId: 5 });

const event = fc.oneof(
  filter,
  list,
  saves,
  request({ op: 'filter', siteId: 5, search: '' }),
  request({ op: 'filter', siteId: 5, own: true }),
  request({ op: 'filter', siteId: 5, search: 'word', trashbox: true }),
  request({ op: 'open-list', siteId: 6 }),
  request({ op: 'open-record', siteId: 5 }),
  request({ op: 'reset-filter', siteId: 5 }),
  request({ op: 'logout' }),
  fc.constantFrom({ op: 'restart' }, { op: 'close-browser' }),
  fc.constantFrom({ op: 'night' }, { op: 'wait', seconds: 13 * 3600 }, { op: 'night', nights: 2 }),
  fc.constant({ op: 'request', url: '/users/login', kind: 'page', browser: 'Z', node: '1' }),
);
const story = fc.tuple(saves, filter, fc.array(event, { maxLength: 6 }), list).map((parts) => parts.flat());
const setup = fc.record({
  backend: fc.constantFrom('rdb', 'redis'),
  pleasanter: fc.constantFrom('1.5.3.0', '1.5.9.0'),
});

const isFiltered = (view) => /"(?:Search|Own)"/.test(view.text);
const question = { symptom: 'filter-lost', user: 2, site: 5 };

/** Under None a filter from before may still be read, but the one that they set last was not saved. */
function lastWasUnsaved(steps) {
  const set = steps.findLastIndex(({ search, own }) => search || own);
  return steps.slice(0, set).findLast(({ saveType }) => saveType).saveType === 'none';
}

it('calls a filter readable exactly when the simulated list got it, and replays what it says', async () => {
  const outcomes = new Set();
  const check = async (steps, given) => {
    const life = await lived(steps, given);
    const setAgain = await lived([...steps, { ...steps.at(-1), op: 'filter', search: 'again' }], given);
    const answers = [
      ask(life, question),
      ask(setAgain, { ...question, when: life.lastRequestAt }),
      ...(given.backend === 'rdb' ? [ask(await life.sessionsAlone(), question)] : []),
    ];
    for (const { verdict, replayed } of answers) {
      const { outcome, summary } = verdict;
      outcomes.add(outcome);
      if (outcome === 'need-data') continue;
      if (outcome !== 'not-saved' || !lastWasUnsaved(steps))
        expect(outcome === 'readable', summary).toBe(isFiltered(life.result.view));
      const { view, values } = replayed.steps(replayed.length - 1, 1, false)[0].result;
      // A filter that is still stored is replayed as a Get of the case's own entries.
      if (values) expect(outcome).toBe('readable');
      else expect(isFiltered(view), `replay of: ${summary}`).toBe(outcome === 'readable');
    }
  };
  await fc.assert(fc.asyncProperty(story, setup, check), { seed: 5, numRuns: 30, endOnFailure: true });
  expect([...outcomes]).toEqual(expect.arrayContaining(['readable', 'other-owner', 'not-saved']));
}, 300_000);
