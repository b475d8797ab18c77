import { beforeAll, describe, expect, it } from 'vitest';
import { dumpOf, fileOf, guid, judge } from '../../../support/case.ts';
import { installation, installations } from '../../../support/samples.ts';
import { ask } from './ask.ts';

describe.each(installations)('the tickets of %s', (name) => {
  const { inputs, expected, secret, personal } = installation(name);
  let whole, alone;
  beforeAll(async () => {
    whole = await judge(inputs);
    const Sessions = whole.study.replica.rows("SELECT * FROM Sessions WHERE Store = 'rdb'");
    alone = await judge([dumpOf({ Sessions })]);
  });

  it.each(expected.tickets)('$complaint', ({ ask: question, outcome, rules }) => {
    const { verdict, steps, outside } = ask(whole, question);
    expect(verdict.outcome, verdict.summary).toBe(outcome);
    expect(verdict.rules).toEqual(expect.arrayContaining(rules));
    expect(steps.map(({ title }) => title)).toEqual(['Key', 'Owner', 'Page', 'Store', 'Lifetime']);
    expect([...secret, ...personal].filter((text) => JSON.stringify(outside).includes(text))).toEqual([]);
  });

  it.each(expected.tickets)('loses no cause to a wrong time: $complaint', ({ ask: question }) => {
    const untimed = ask(whole, { ...question, when: undefined }).verdict;
    const isCause = !['readable', 'absent', 'need-data'].includes(untimed.outcome);
    const hidden = ['7:00', '9:30', '10:20', '11:00', '14:00', '10/2 17:00', '9/1 9:00'].filter((when) => {
      const { outcome, label } = ask(whole, { ...question, when }).verdict;
      return (
        ['readable', 'absent', 'need-data'].includes(outcome) &&
        !/\((earlier|later): /.test(label) &&
        label !== untimed.label
      );
    });
    expect(isCause ? hidden : []).toEqual([]);
  });

  it.each(expected.tickets)('on Sessions alone: $complaint', ({ ask: question, outcome, rules }) => {
    const user = whole.study.directory.userByLogin(question.user).id;
    const { verdict } = ask(alone, { ...question, user });
    const needsNoLog = rules.includes('duplicate-key') || rules.includes('held-lock');
    expect(needsNoLog ? [outcome] : [outcome, 'need-data'], verdict.summary).toContain(verdict.outcome);
  });
});

it('does not blame Redis expiry for a filter that was set before the move to Redis', async () => {
  const moved = await judge(installation('redis').inputs);
  const { verdict } = ask(moved, { symptom: 'filter-lost', user: 'y.takahashi', site: 1 });
  expect([verdict.outcome, verdict.rules]).toEqual(['other-store', ['switched-backend']]);
});

it('does not take the GUID under which a session’s start is stamped for an unlogged browser', async () => {
  const judged = await judge(installation('guid-cookie').inputs);
  const { verdict } = ask(judged, { symptom: 'filter-lost', user: 8, site: 1 });
  expect(verdict.summary).toMatch(/after it has been closed\.$/);
});

it('does not judge a view that its export cut', async () => {
  const view = JSON.stringify({ Id: 0, Search: 'x'.repeat(300) }).slice(0, 256);
  const times = '2026-10-06 09:00:00,2026-10-06 09:00:00';
  const csv = `SessionGuid,Key,Page,Value,ReadOnce,UserArea,Creator,Updator,CreatedTime,UpdatedTime
${guid(1)},LastAccessTime,,2026/10/06 9:00:00,0,0,2,2,${times}
${guid(1)},View,items/5,"${view.replaceAll('"', '""')}",0,0,2,2,${times}\n`;
  const log = dumpOf({
    SysLogs: [{ SessionGuid: guid(1), Creator: 2, Url: '/items/5/index', RequestData: 'ControlId=x' }],
    Sites: [{ SiteId: 5 }],
  });
  const { verdict } = ask(await judge([fileOf('Sessions.csv', csv), log]), {
    symptom: 'filter-stuck',
    user: 2,
    site: 5,
  });
  expect([verdict.outcome, verdict.summary]).toEqual(['need-data', expect.stringContaining('does not cut')]);
});
