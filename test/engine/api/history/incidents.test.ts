import { join } from 'node:path';
import { expect, test } from 'vitest';
import { leaksIn } from '../../../support/leaks.ts';
import { formats, reportOf, share } from '../../../support/reports.ts';
import { installation, root } from '../../../support/samples.ts';
import { all, opened, week } from './weeks.ts';

const sum = (rows) => rows.reduce((total, { incidents }) => total + incidents, 0);

test('groups hold every incident once, the preventable first and by people affected', async () => {
  const { ask } = await opened(week('redis-outage').inputs);
  const { groups, incidents } = await ask('incidentGroups');
  expect(sum(groups)).toBe(incidents);
  const preventable = groups.filter(({ kind }) => kind === 'preventable');
  expect(groups.slice(0, preventable.length)).toEqual(preventable);
  expect(preventable.toSorted((a, b) => b.people - a.people)).toEqual(preventable);
  const lost = preventable.find(({ cause }) => cause === 'store-lost');
  expect(lost.title).toMatch(/at about 2026-11-12 14:\d\d cost \d+ people their filters and logins/);
  expect(lost.preventions).toEqual([expect.stringContaining('AOF')]);
  for (const group of groups) {
    const people = await ask('affectedPeople', { group: group.id, ...all });
    expect([people.total, sum(people.rows)]).toEqual([group.people, group.incidents]);
    const { rows } = await ask('incidents', { group: group.id, ...all });
    for (const { cause, preventable: isPreventable } of rows)
      expect([cause, isPreventable]).toEqual([group.cause, group.preventions.length > 0]);
  }
});

test('nodes that are restarted one after another make one group', async () => {
  const { ask } = await opened(week('two-nodes').inputs);
  const { groups } = await ask('incidentGroups');
  const restarts = groups.filter(({ cause, kind }) => cause === 'restart' && kind === 'preventable');
  expect(restarts.map(({ title }) => /at (\S+ \S+)/.exec(title)[1]).sort()).toEqual([
    '2026-11-10 03:13',
    '2026-11-13 14:32',
  ]);
});

test.each(['ordinary', 'redis-outage'])('an incident of %s opens a verdict with its cause', async (name) => {
  const { ask } = await opened(week(name).inputs);
  const { rows } = await ask('incidents', all);
  const differing = [];
  for (const incident of rows) {
    const { verdict } = await ask('explain', incident.question);
    if (verdict.cause !== incident.cause) differing.push([incident.question, incident.cause, verdict.cause]);
  }
  expect(rows.length).toBeGreaterThan(100);
  expect(differing.length, JSON.stringify(differing)).toBeLessThan(rows.length / 20);
});

test('a filter keeps one person, symptom and span; a date is its whole day', async () => {
  const { ask, refused } = await opened(week('short-retention').inputs);
  const { rows } = await ask('incidents', all);
  const [day, symptom] = ['2026-11-12', 'logged-out'];
  const { userId, user, time } = rows.find((each) => each.time.startsWith(day) && each.symptom === symptom);
  expect((await ask('incidents', { user, symptom, from: day, until: '11/12', ...all })).rows).toEqual(
    rows.filter((each) => each.userId === userId && each.symptom === symptom && each.time.startsWith(day)),
  );
  expect((await ask('incidents', { from: time, until: time, ...all })).total).toBe(1);
  expect((await ask('incidentGroups', { from: '2027-01-01' })).summary).toMatch(/no request in that span/);
  expect((await refused('incidents', { from: 'Tuesday', ...all })).code).toBe('bad-time');
  expect((await refused('incidents', { symptom: 'constructor', ...all })).code).toBe('no-such-symptom');
});

test('the export from the administration screen gives names without ids', async () => {
  const { ask } = await opened([week('ordinary').path('export-en.csv.gz')]);
  const { rows } = await ask('incidents', all, { audience: 'outside' });
  expect(new Set(rows.map(({ userId }) => userId))).toEqual(new Set([null]));
  expect(rows[0].user).toMatch(/^person-\d+$/);
  expect(await ask('reconciliation')).toBeNull();
});

test('a case without a log has no history, and says what to add', async () => {
  const { ask, refused } = await opened(installation('redis').inputs.filter((path) => path.endsWith('.rdb')));
  expect(await ask('reconciliation')).toBeNull();
  expect((await refused('incidents', all)).wayOut).toContain('SysLogs');
  expect((await refused('pastStore', { asOf: '2026-10-05' })).code).toBe('no-log');
  expect(JSON.parse(await reportOf(ask, 'json'))).not.toHaveProperty('incidents');
});

test.each([
  ['sessions-exported-earlier', 'exports-differ', /two exports do not end together/],
  ['sessions-of-one-person', 'filtered-export', /looks filtered/],
])('the reconciliation of %s suggests %s, also in the report', async (name, id, words) => {
  const { ask } = await opened([join(root, 'test/samples/awkward', name)]);
  expect((await ask('reconciliation')).suggests).toEqual([id]);
  for (const format of formats) expect(await reportOf(ask, format)).toMatch(words);
});

test('nothing secret or personal leaves with the history', async () => {
  const { inputs, secret, personal, observed } = week('redis-outage');
  const { ask } = await opened(inputs);
  const told = async (audience, form) => {
    const asked = (name, request) => ask(name, request, { audience, form });
    const filter = { asOf: observed.snapshots[5].time };
    return JSON.stringify([
      await asked('reconciliation'),
      await asked('incidentGroups'),
      await asked('incidents', all),
      await asked('affectedPeople', all),
      await asked('records', { filter, after: 0 }),
    ]);
  };
  expect(leaksIn(await told('outside', 'text'), [...secret, ...personal])).toEqual([]);
  expect(leaksIn(await told('window', 'rich'), secret)).toEqual([]);
  expect(leaksIn(await told('revealed', 'text'), secret)).not.toEqual([]);
  expect(leaksIn(await reportOf(ask, 'json'), [...secret, ...personal])).toEqual([]);
  expect(leaksIn(await reportOf(ask, 'html', { withNames: true }), secret)).toEqual([]);
});

test('a shareable case tells the same incidents', async () => {
  const { ask } = await opened(week('ordinary').inputs);
  const groups = () => ask('incidentGroups', {}, { audience: 'outside' });
  const original = await groups();
  await ask('open', { inputs: [await share(ask)] });
  expect(await groups()).toEqual(original);
});
