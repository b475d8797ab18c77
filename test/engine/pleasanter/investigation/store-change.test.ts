import { describe, expect, it } from 'vitest';
import { ask } from './ask.ts';
import { lived } from './lived.ts';

const login = { op: 'login', userId: 2 };
const list = { op: 'open-list', siteId: 5 };
const filter = { op: 'filter', siteId: 5, search: 'word' };
const hours = (count) => ({ op: 'wait', seconds: count * 3600 });
const colleague = { op: 'login', userId: 3, browser: 'C' };
const switchUser = [
  { op: 'login', userId: 1, browser: 'B' },
  { op: 'switch-user', userId: 2, browser: 'B', as: 1 },
  { ...list, browser: 'B', as: 2 },
];

describe.each([
  ['rdb', 'redis', 'went to the database', 'without a request'],
  ['redis', 'rdb', 'went to Redis', 'expired from Redis'],
])('after a change from %s to %s', (from, to, wentToOldStore, agedInOldStore) => {
  /** A colleague works until the change. By the capture, only their values are left in the old store. */
  async function changed(before, after, start) {
    const { remains } = await lived([...before, colleague], { backend: from });
    const theirs = remains.SysLogs.at(-1).SessionGuid;
    const earlier = {
      ...remains,
      Sessions: remains.Sessions.filter(({ SessionGuid }) => SessionGuid === theirs),
      hashes: [...remains.hashes].filter(([hash]) => hash === theirs),
    };
    const life = await lived([{ op: 'restart' }, ...after], { backend: to, start, earlier });
    return (symptom, more) => ask(life, { symptom, user: 2, site: 5, ...more });
  }
  const days = (count) => Array.from({ length: count }, () => [hours(24), colleague]).flat();
  const told = ({ verdict }) => [verdict.outcome, verdict.summary];

  it.each([
    ['filter-lost', [login, filter], [...days(3), login, list]],
    ['filter-lost', [login, filter], [login, list]],
    ['message-missing', [login, { op: 'save-record', siteId: 5 }], days(3)],
    ['wrong-user', switchUser, days(3)],
  ])('blames the change for %s', async (symptom, before, after) => {
    const explain = await changed([...before, hours(1)], after, '2026-10-05T11:00:00');
    expect(told(explain(symptom))).toEqual(['other-store', expect.stringContaining(wentToOldStore)]);
  });

  it('blames the change for a login that had time left', async () => {
    const explain = await changed([login, list, hours(1)], days(3), '2026-10-05T11:00:00');
    expect(told(explain('logged-out'))).toEqual(['other-store', expect.stringContaining('was changed')]);
  });

  it('blames the old store’s ageing for what had gone before the change', async () => {
    const explain = await changed([login, filter, ...days(3)], [login, list], '2026-10-08T11:00:00');
    expect(told(explain('filter-lost'))).toEqual(['expired', expect.stringContaining(agedInOldStore)]);
    expect(explain('logged-out', { when: '2026-10-08 10:00' }).verdict.outcome).toBe('expired');
  });

  it('judges a moment before the change by the store of that time', async () => {
    const explain = await changed([login, filter, list, hours(1)], days(3), '2026-10-05T11:00:00');
    const { verdict, steps } = explain('filter-lost', { when: '2026-10-05 09:01' });
    expect([verdict.outcome, steps[3].basis]).toEqual(['readable', 'inferred']);
  });

  it('does not blame the change for a login screen that came before it', async () => {
    const screen = {
      op: 'request',
      url: '/users/login',
      kind: 'page',
      anonymous: true,
      log: { SessionGuid: 'F'.repeat(32) },
    };
    const explain = await changed(
      [login, list, hours(1), screen, hours(5)],
      [colleague],
      '2026-10-05T17:00:00',
    );
    const asked = explain('logged-out', { when: '2026-10-05 10:01' });
    expect(asked.verdict.outcome).toBe('removed');
    expect(told(explain('logged-out'))[0]).toBe(asked.verdict.outcome);
  });
});

it.each(['2026-10-05T20:00:00', '2026-10-06T14:00:00'])(
  'takes no stray row of %s for a change',
  async (time) => {
    const stray = { SessionGuid: 'E'.repeat(32), Key: 'LastAccessTime', Value: 'x', UpdatedTime: time };
    const life = await lived([login, filter, list, hours(30), login, list], {
      backend: 'redis',
      tables: { Sessions: [stray] },
    });
    const { verdict } = ask(life, { symptom: 'filter-lost', user: 2, site: 5 });
    expect(verdict.summary).toContain('expired from Redis');
  },
);

it('invents no change when the other back end is supposed', async () => {
  const life = await lived([login, filter, list, hours(30), login, list], { backend: 'redis' });
  const suppose = { 'Session.UseKeyValueStore': 'false' };
  const { verdict } = ask(life, { symptom: 'filter-lost', user: 2, site: 5, suppose });
  expect(verdict.summary).toContain('without a request');
});
