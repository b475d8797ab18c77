import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dumpOf, guid } from '../../support/dumps.ts';
import { engineForTest } from '../../support/engine.ts';
import { share } from '../../support/reports.ts';
import { samples } from '../../support/samples.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const wall = (minutes) =>
  new Date(Date.UTC(2026, 8, 1, 0, minutes)).toISOString().replace(/[TZ]/g, ' ').trim();

/** Thirty days, whose findings rest on the first hour: a write race, and a monitor that left sessions behind. */
function month() {
  const request = (minutes, owner, more) => ({
    CreatedTime: wall(minutes),
    SessionGuid: guid(owner),
    Url: 'http://host/items/7/edit',
    UserAgent: 'Mozilla/5.0 Chrome/120',
    ErrMessage: null,
    ...more,
  });
  const race = "Duplicate entry 'x' for key 'Sessions.PRIMARY'";
  const bare = (minutes, owner) => ({
    SessionGuid: guid(owner),
    Key: 'LastAccessTime',
    Value: wall(minutes).slice(0, 19).replaceAll('-', '/'),
    CreatedTime: wall(minutes),
    UpdatedTime: wall(minutes),
  });
  return dumpOf({
    Sessions: [...times(40, (at) => bare(at, 100 + at)), bare(43_259, 1)],
    Users: [{ UserId: 2, LoginId: 'hayato' }],
    Sites: [{ SiteId: 5 }],
    Items: times(60_000, (at) => ({ ReferenceId: 6 + at, SiteId: 5 })),
    SysLogs: [
      ...times(40, (at) => request(at, 100 + at, { UserAgent: 'curl/8.0' })),
      request(50, 2, { SysLogType: 90, ErrMessage: race }),
      request(51, 3),
      ...times(43_200, (at) => request(60 + at, 1, { Creator: 2, Updator: 2 })),
    ],
  });
}

test('a long log is cut to the days that fit, with the same findings', async () => {
  const { ask } = engineForTest();
  await ask('open', { inputs: [month()] });
  const judged = async () => (await ask('findings', {}, { audience: 'outside' })).findings;
  const original = await judged();
  expect(original.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['write-race', 'guid-churn']));
  const maxBytes = 3_000_000;
  const path = await share(ask, { maxBytes });
  const { history } = await ask('lastShared');
  expect(history).toMatch(/only the history from 2026-09-\d\d 00:00:00 to 2026-10-01 00:59:00/);
  expect(statSync(path).size).toBeLessThan(maxBytes);
  expect(statSync(await share(ask, { allHistory: true })).size).toBeGreaterThan(maxBytes);
  expect((await ask('lastShared')).history).toMatch(/whole history, from 2026-09-01 00:00:00/);

  expect((await ask('open', { inputs: [path] })).notices).toContain(history);
  expect(await judged()).toEqual(original);
  const { verdict } = await ask('explain', { symptom: 'filter-lost', user: 2, url: '/items/50000' });
  expect(verdict).toMatchObject({ outcome: 'need-data', summary: expect.stringContaining('Items table') });
  await share(ask, { allHistory: true });
  expect((await ask('lastShared')).history).toBe(history);
}, 120_000);

test('a case that lacks days asks for them, and tells no other story of the rest', async () => {
  const { ask, refused } = engineForTest();
  await ask('open', {
    inputs: ['pleasanter.dump', 'Parameters'].map((name) => join(samples, 'weeks/ordinary', name)),
  });
  const incidents = async () => (await ask('incidents', { offset: 0, limit: 500 })).rows;
  const told = ({ time, userId, symptom, cause }) => ({ time, userId, symptom, cause });
  const all = await incidents();
  await ask('open', { inputs: [await share(ask, { maxBytes: 75_000 })] });
  const held = (await incidents()).filter(({ certain }) => certain);
  expect(held.length).toBeGreaterThan(0);
  expect(all.map(told)).toEqual(expect.arrayContaining(held.map(told)));

  const [{ time, question }] = all;
  expect((await ask('explain', question)).verdict).toMatchObject({
    outcome: 'need-data',
    summary: expect.stringContaining('--all-history'),
  });
  expect((await refused('incidents', { until: time, offset: 0, limit: 1 })).code).toBe('days-left-out');
}, 60_000);
