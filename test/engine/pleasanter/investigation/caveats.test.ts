import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { dumpOf, inWords, judge, rdbOf } from '../../../support/case.ts';
import { installation, samples } from '../../../support/samples.ts';
import { ask } from './ask.ts';
import { lived } from './lived.ts';

const login = { op: 'login', userId: 2 };
const list = { op: 'open-list', siteId: 5 };
const filter = { op: 'filter', siteId: 5, search: 'word' };
const minutes = (count) => ({ op: 'wait', seconds: count * 60 });
const lostFilter = (life, more) => ask(life, { symptom: 'filter-lost', user: 2, site: 5, ...more });

it('tells of an earlier loss, in the verdict and the reply, when the filter was set again', async () => {
  const life = await lived([login, filter, { op: 'logout' }, login, list, minutes(20), filter, list]);
  const { outcome, summary, reply } = lostFilter(life).verdict;
  expect(outcome).toBe('readable');
  for (const text of [summary, reply]) expect(text).toMatch(/still stored.*earlier incident.*logout/);
  expect(lostFilter(await lived([login, filter, list])).verdict.summary).not.toMatch(/earlier|switches/);
});

it('judges the trouble just after a rounded time, and tells of one after an exact time', async () => {
  const life = await lived([
    login,
    filter,
    list,
    minutes(28),
    list,
    minutes(9),
    { op: 'logout' },
    login,
    list,
  ]);
  const at = (when) => lostFilter(life, { when }).verdict;
  for (const when of ['9:30', '9時半', '2026-10-05 09:35']) expect(at(when).outcome, when).toBe('removed');
  for (const when of ['9:05', '9:31', '9時31分', '2026-10-05T09:30:10+00:00'])
    expect(at(when), when).toMatchObject({
      outcome: 'readable',
      reply: expect.stringMatching(/still there to be read at .*later incident.*logout/),
    });
});

it('judges the trouble just before a rounded time, and tells of one before a later time', async () => {
  const life = await lived([
    login,
    filter,
    { op: 'logout' },
    minutes(60),
    login,
    list,
    minutes(6),
    filter,
    minutes(60),
    list,
  ]);
  const at = (when) => lostFilter(life, { when }).verdict;
  for (const when of ['10:08', '10:10']) expect(at(when).outcome, when).toBe('removed');
  for (const when of ['10:12', '10:30'])
    expect(at(when), when).toMatchObject({
      label: 'Stored and in effect (earlier: Removed)',
      reply: expect.stringMatching(/earlier incident.*logout[^]*view save type/),
    });
});

it('gives the remedy of a later incident, not the advice to check what they did', async () => {
  const life = await lived([login, list, minutes(30), filter, minutes(30), { op: 'logout' }, login, list]);
  const { outcome, reply } = lostFilter(life, { when: '9:10' }).verdict;
  expect(outcome).toBe('absent');
  expect(reply).toMatch(/later incident.*logout[^]*set it again/);
  expect(reply).not.toMatch(/Please check that/);
});

it('does not deny a value that was set after the time given', async () => {
  const other = { op: 'login', userId: 3, browser: 'B' };
  const life = await lived([other, minutes(60), login, list, minutes(60), filter, list]);
  const at = (when) => lostFilter(life, { when }).verdict;
  expect(at('10:30')).toMatchObject({
    label: 'Not set yet (later: Stored and in effect)',
    summary: expect.stringMatching(/^The log, .* shows nothing set before .* is still stored/),
  });
  expect(at('9:20')).toMatchObject({
    outcome: 'readable',
    summary: expect.stringContaining('no such request'),
  });
  expect(at('9:20').summary).toContain('around 2026-10-05 09:20.');
  expect(at('10/6 9:00').summary).toMatch(/captured at .* before the time asked/);
});

it('asks for an older log only if the log begins after the time given', async () => {
  const other = { op: 'login', userId: 3, browser: 'B' };
  const life = await lived([other, minutes(120), login, filter, { op: 'logout' }, login, list]);
  const at = (when) => lostFilter(life, { when }).verdict;
  expect(at('9:30')).toMatchObject({
    outcome: 'removed',
    summary: expect.stringContaining('no such request'),
  });
  expect(at('9:30').reply).not.toMatch(/SysLogs/);
  expect(at('7:00').outcome).toBe('need-data');
  expect(at('7:00').reply).toMatch(/The log begins at.*later incident[^]*collect the SysLogs/);
});

it('blames a lock only for the time in which it held', async () => {
  const job = [
    { op: 'context', page: 'items/5', userId: 3 },
    { op: 'lock', job: 'Import', siteId: 5 },
  ];
  const setup = { settings: { 'General.BlockSiteTaskWhileRunning': true } };
  const at = (life, when) => ask(life, { symptom: 'task-blocked', user: 2, site: 5, when }).verdict;
  const running = await lived([login, minutes(64), ...job, list], setup);
  expect(at(running, '9:10').label).toBe('No lock known (later: Locked by a job)');
  for (const when of ['10:00', '10:05']) expect(at(running, when).label, when).toBe('Locked by a job');
  const crashed = await lived([login, minutes(64), ...job, minutes(60), list], setup);
  expect(at(crashed, '10:05').label).toBe('Was locked by a job');
  expect(at(crashed, '10:05').reply).not.toMatch(/wait until/);
});

it('tells that a switch does not show the filter, and offers that browser', async () => {
  const life = await lived([
    login,
    filter,
    { op: 'login', userId: 1, browser: 'B' },
    { op: 'switch-user', userId: 2, browser: 'B', as: 1 },
    { ...list, browser: 'B', as: 2 },
  ]);
  const { verdict, browsers } = lostFilter(life);
  expect([verdict.outcome, verdict.summary]).toEqual(['readable', expect.stringContaining('who switches')]);
  const { owner } = browsers.find(({ label }) => label.includes('administrator switched'));
  expect(lostFilter(life, { owner }).verdict.outcome).toBe('other-owner');
});

it('points to the table on which it did happen', async () => {
  const life = await lived([login, filter, { op: 'logout' }, login, list, { ...list, siteId: 6 }]);
  expect(lostFilter(life, { site: 6 }).verdict).toMatchObject({
    outcome: 'absent',
    summary: expect.stringMatching(/Table 6.*another table.*Table 5.*logout/),
  });
  expect(lostFilter(life).verdict.summary).not.toContain('another table');
  const kept = await lived([login, filter, { ...list, siteId: 6 }]);
  expect(lostFilter(kept, { site: 6 }).verdict.summary).toMatch(
    /set on another table.*Table 5.*still stored/,
  );

  const { inputs } = installation('bad-day');
  const { summary } = ask(await judge(inputs), { symptom: 'site-error', user: 'k.ito', site: 1 }).verdict;
  expect(summary).toMatch(/another table.*stored twice/);
});

it('tells how long a filter that is still stored will last', async () => {
  const perUser = { op: 'configure-site', siteId: 5, saveType: 'user' };
  const advice = async (...life) => lostFilter(await lived(...life)).verdict.userRemedy;
  expect(await advice([login, filter])).toMatch(/a logout ends.*lost after 1 day/);
  expect(await advice([perUser, login, filter])).toMatch(/after a logout and in other browsers\. If/);
  expect(await advice([perUser, login, filter], { backend: 'redis' })).toMatch(/other browsers.*lost after/);
});

it.each(['rdb', 'redis'])('counts a switched browser as the administrator’s in %s', async (backend) => {
  const asAdmin = [
    { op: 'login', userId: 1 },
    { op: 'switch-user', userId: 2, as: 1 },
    { ...filter, as: 2 },
  ];
  const { replica } = (await lived(asAdmin, { backend })).study;
  const [{ owner }] = [...replica.entries({ keyKinds: ['switch-login'] })];
  expect(replica.owner(owner).userId).toBe(1);
});

it('asks only for what would settle an unknown setting', async () => {
  const life = await judge([join(samples, 'redis/pleasanter.dump')]);
  const { verdict } = ask(life, { key: 'User_cart', user: 'h.sato' });
  expect(verdict.outcome).toBe('need-data');
  expect(verdict.reply).toMatch(/without the Parameters folder\./);
  expect(verdict.reply).not.toContain('SysLogs');
});

it('asks for the URL again if it leads to nothing in the installation', async () => {
  const life = await lived([login, filter, list]);
  const at = (url) => lostFilter(life, { site: undefined, url }).verdict;
  for (const url of ['/items/999/index', '/item/5/index'])
    expect(at(url)).toMatchObject({
      outcome: 'need-data',
      lacksFiles: false,
      summary: expect.stringContaining('mistyped'),
    });
  expect(at('/items/105/edit').outcome).toBe('readable');
});

describe('with Redis and the database copied at different times', () => {
  const sessions = [
    { op: 'login', userId: 1, browser: 'B' },
    { ...list, browser: 'B' },
    login,
    list,
    { op: 'login', userId: 3, browser: 'C' },
    { ...list, browser: 'C' },
  ];
  const later = [...sessions, minutes(15), filter, { ...list, browser: 'C' }];
  async function mixed(inRedis, inLog, rename = (hash) => hash) {
    const [{ remains: redis }, { remains: log }] = [
      await lived(inRedis, { backend: 'redis' }),
      await lived(inLog, { backend: 'redis' }),
    ];
    const inputs = [
      dumpOf({ Sessions: [], SysLogs: log.SysLogs, Sites: [{ SiteId: 5, Title: 'Table 5' }] }),
      rdbOf(
        [...redis.hashes.values()].map((each) => ({ ...each, hash: rename(each.hash) })),
        redis.capturedAt,
      ),
    ];
    return judge(inputs, {
      'Session.UseKeyValueStore': true,
      'Session.RetentionPeriod': 1440,
      'Rds.Dbms': 'PostgreSQL',
    });
  }

  it('does not take the gap for a time zone', async () => {
    for (const [inRedis, inLog] of [
      [sessions, later],
      [later, sessions],
    ]) {
      const { study } = await mixed(inRedis, inLog);
      expect(study.settings.zone.value).toBe('UTC');
    }
  });

  it('doubts the capture time, unless they were copied together', async () => {
    const doubts = async (...both) => (await mixed(...both)).study.settings.capturedAt.doubtful;
    expect([await doubts(sessions, later), await doubts(later, sessions)]).toEqual([true, true]);
    expect(await doubts(later, later)).toBeUndefined();
  });

  it('tells when Redis is of another installation, and concludes nothing from what it lacks', async () => {
    const whole = [...later, { op: 'login', userId: 3, browser: 'D' }];
    const life = await mixed(whole, whole, (hash) =>
      hash.replace(/^[\dA-F]{32}/, (guid) => [...guid].reverse().join('')),
    );
    expect(inWords(life.study.settings.capturedAt.basis)).toContain('same installation');
    expect(lostFilter(life).verdict).toMatchObject({
      outcome: 'need-data',
      summary: expect.stringContaining('different installations'),
    });
  });

  it('does not vouch for a filter that may have gone after the copy of Redis', async () => {
    const { verdict } = lostFilter(await mixed([login, filter], [login, filter, minutes(3000), login, list]));
    expect([verdict.outcome, verdict.summary]).toEqual([
      'expired',
      expect.stringContaining('expired from Redis'),
    ]);
  });

  it('does not tell expiry from a logout after the log ends', async () => {
    const whole = [login, filter, minutes(3000), { op: 'login', userId: 3, browser: 'C' }];
    const { verdict } = lostFilter(await mixed(whole, [login, filter]));
    expect([verdict.outcome, verdict.summary]).toEqual(['need-data', expect.stringContaining('log ends')]);
    expect(lostFilter(await mixed(whole, whole)).verdict.outcome).toBe('expired');
  });

  it('takes a ticket that is still stored for proof of its expiry', async () => {
    const { remains } = await lived([login, list], { backend: 'redis' });
    const hashes = [...remains.hashes.values()].map((each) => ({
      ...each,
      expiresAt: '2026-10-09T09:00:00Z',
    }));
    const life = await judge(
      [
        dumpOf({ Sessions: [], SysLogs: remains.SysLogs, Users: [{ UserId: 2, LoginId: 'user2' }] }),
        rdbOf(hashes, '2026-10-08T09:00:00Z'),
      ],
      { 'Session.UseKeyValueStore': true, 'Session.RetentionPeriod': 1440, zone: 'UTC' },
    );
    expect(ask(life, { symptom: 'logged-out', user: 2 }).verdict.outcome).toBe('expired');
  });

  it('does not deny a filter that was set after the copy of Redis', async () => {
    const { verdict } = lostFilter(await mixed(sessions, later));
    expect([verdict.outcome, verdict.summary]).toEqual([
      'readable',
      expect.stringContaining('rests on the log alone'),
    ]);
  });
});

it('recognises a search word that the page sent again after a saved view was picked', async () => {
  const views = { op: 'configure-site', siteId: 5, saveType: 'session' };
  const pick = { ...list, view: { Id: 1, Incomplete: true } };
  const stuck = async (step) =>
    ask(await lived([views, login, filter, pick, step, list]), { symptom: 'filter-stuck', user: 2, site: 5 })
      .verdict;
  const typed = { RequestData: 'ViewFilters_Search=word&ControlId=ViewFilters_Search' };
  expect((await stuck({ ...filter, sort: 'Title' })).summary).toContain('sent it again');
  expect((await stuck({ ...filter, log: typed })).summary).not.toContain('sent it again');
});

it('asks for the table, and not for the log, about an error on one that the person never opened', async () => {
  const { verdict } = ask(await lived([login, list]), { symptom: 'site-error', user: 2, site: 6 });
  expect(verdict.outcome).toBe('need-data');
  expect(`${verdict.summary} ${verdict.remedy}`).not.toMatch(/send[^.]*SysLogs/i);
});

it('asks for the save type before advising Reset, which does not cure a table that saves no views', async () => {
  const onSessionsAlone = async (steps) =>
    ask(await (await lived(steps)).sessionsAlone(), { symptom: 'filter-stuck', user: 2, site: 5 }).verdict;
  // A view that their last request wrote shows that the table saves views.
  expect((await onSessionsAlone([login, filter, list])).userRemedy).toContain('Reset');
  const savesNone = { op: 'configure-site', siteId: 5, saveType: 'none' };
  const verdict = await onSessionsAlone([login, filter, savesNone, minutes(5), list]);
  expect([verdict.outcome, verdict.summary]).toEqual(['need-data', expect.stringMatching(/save type/)]);
});
