import { expect, it } from 'vitest';
import { pleasanter } from '../../../../src/engine/pleasanter/index.ts';
import { day, hour, minute, second, wallIso } from '../../../../src/engine/model/wall-time.ts';
import { dumpOf, guid, inWords, judge } from '../../../support/case.ts';
import { ask } from '../investigation/ask.ts';
import { lived } from '../investigation/lived.ts';
import { describeRule, onlySessions, times } from '../rules/examples.ts';

const start = Date.UTC(2026, 9, 5, 8);

const request = (after, more = {}, user = 2) => ({
  ...{
    CreatedTime: wallIso(start + after),
    Url: 'http://host/items/5/index',
    MachineName: 'web1',
    Elapsed: 20,
  },
  ...{ Creator: user, Updator: user, SessionGuid: guid(user), ...more },
});

/** Ten hours with a request each minute, by three people. */
const workday = (change = () => ({})) =>
  times(600, (at) => request((at - 1) * minute, change(at - 1), 2 + (at % 3)));

const judged = (SysLogs) => judge([dumpOf({ SysLogs })], { zone: 'UTC' });
const slowIn = async (log) => ask(await judged(log), { symptom: 'slow' }).verdict;

it('counts each hour, with the silent ones but not the years up to a stray row', async () => {
  const { study } = await judged([
    ...times(20, (at) => request(at * second, { Elapsed: at * 10 }, 2 + (at % 2))),
    request(minute, { Method: 'index:OnException', SysLogType: 90, Elapsed: null }),
    request(2 * hour, { Elapsed: 0 }),
    request(-4000 * day),
  ]);
  expect(pleasanter.historian.activity(study, 'whole').hours.slice(1)).toMatchObject([
    { hour: start, requests: 20, people: 2, errors: 1, medianMs: 100, p95Ms: 190 },
    { hour: start + hour, requests: 0, people: 0, medianMs: null },
    { hour: start + 2 * hour, requests: 1, medianMs: null, p95Ms: null },
  ]);
});

it.each([
  [
    'a quarter of an hour across the turn of one',
    (at) => ({ Elapsed: at >= 112 && at < 127 ? 900 : 20 }),
    112,
  ],
  ['a spell on a site that is never quick', (at) => ({ Elapsed: at >= 300 && at < 340 ? 2500 : 400 }), 300],
  [
    'a spell with quick requests in it',
    (at) => ({ Elapsed: at >= 200 && at < 260 && at % 4 < 3 ? 900 : 20 }),
    200,
  ],
  ['a site that is always slow', () => ({ Elapsed: 5000 }), 0],
  [
    'the worst spell, not a slight one before it',
    (at) => ({ Elapsed: at < 6 ? 300 : at > 500 ? 2000 : 20 }),
    501,
  ],
])('finds %s', async (_, change, at) => {
  expect((await slowIn(workday(change))).since).toBe(wallIso(start + at * minute));
});

it.each([
  ['scattered heavy requests', (at) => ({ Elapsed: at % 20 === 0 ? 8000 : 20 })],
  ['a rise that nobody would notice', (at) => ({ Elapsed: at > 500 ? 150 : 5 })],
  ['an action that always takes longer', (at) => (at % 60 < 10 ? { Method: 'export', Elapsed: 1500 } : {})],
  [
    'the first requests after a start',
    (at) =>
      at === 90
        ? { Method: 'Application_Start' }
        : { Method: `m${at % 8}`, Elapsed: at > 90 && at < 99 ? 900 : 20 },
  ],
])('does not take %s for a slow site', async (_, change) => {
  expect(await slowIn(workday(change))).toMatchObject({ since: null, label: 'Nothing was slow' });
});

it('blames a large store only if the site has not been quick with it', async () => {
  const Sessions = times(12_000, (at) => ({
    SessionGuid: guid(100 + at),
    Key: 'StartTime',
    UpdatedTime: wallIso(start + hour),
  }));
  const label = async (isSlow) => {
    const SysLogs = workday((at) => ({ Elapsed: isSlow(at) ? 900 : 20 }));
    return ask(
      await judge([dumpOf({ Sessions, SysLogs })], { zone: 'UTC', 'Session.UseKeyValueStore': false }),
      { symptom: 'slow' },
    ).verdict.label;
  };
  expect(await label((at) => at >= 420)).toBe('Slow with a large store');
  expect(await label((at) => at >= 120 && at < 180)).toBe('Slow, but not by the store');
});

it('blames a RetentionPeriod of five minutes, with or without the log', async () => {
  const work = (userId) => ({ op: 'open-list', siteId: 5, browser: `B${userId}`, orLogIn: userId });
  const round = [work(2), work(3), { op: 'wait', seconds: 900 }];
  const life = await lived([...round, ...round, ...round], {
    retentionMinutes: 5,
    settings: { 'Session.RetentionPeriod': 5 },
  });
  for (const each of [life, await life.sessionsAlone()])
    expect(ask(each, { symptom: 'everyone-logged-out' }).verdict).toMatchObject({
      cause: 'login-expired',
      summary: expect.stringContaining('only 5 min'),
    });
});

it('tells from the log alone that a key came before its time', async () => {
  const key = (after) => ({
    CreatedTime: wallIso(start + after),
    Method: ':AspNetCoreKeyManagementXmlRepository_StoreElement',
  });
  const causeAfter = async (gap) =>
    ask(await judged([key(2 * hour - gap), ...workday(), key(2 * hour)]), { symptom: 'everyone-logged-out' })
      .verdict.cause;
  expect(await causeAfter(2 * day)).toBe('key-ring');
  expect(await causeAfter(88 * day)).toBeNull();
});

it('marks a person’s incident with its cause and its question', async () => {
  const [login, list] = [
    { op: 'login', userId: 2 },
    { op: 'open-list', siteId: 5 },
  ];
  const life = await lived([login, { op: 'filter', siteId: 5, search: 'word' }, { op: 'restart' }, list]);
  const { events } = pleasanter.timeline.build(life.study, { user: 2 });
  const [incident, ...others] = events.filter(({ kind }) => kind === 'incident');
  const { summary, question } = inWords(incident.describe());
  expect(others).toEqual([]);
  expect(summary).toMatch(/Filter lost on .*Table 5.*A restart/);
  expect(incident.lane).toBe(events.findLast(({ kind }) => kind === 'request').lane);
  expect(ask(life, question).verdict.cause).toBe('restart');
});

const onNodes = (nodeAt, pleasanter = '1.5.3.0') => ({
  SysLogs: times(8, (at) => request(at * minute, { MachineName: `web${nodeAt(at)}` })),
  settings: { pleasanter },
});

describeRule('several-nodes', {
  fires: {
    'a browser that hops': [onNodes((at) => at % 2), 'warning 2', '3 came from'],
    'hopping on a release that bears it': [onNodes((at) => at % 2, '1.5.4.0'), 'info 2', 'web1 answered 4'],
    'one move, as at a deployment': [onNodes((at) => Number(at > 4)), 'info 2', 'web0 answered 4'],
  },
  passes: { 'one node': onNodes(() => 1) },
  needs: { 'without a log': [onlySessions, 'SysLogs'] },
});
